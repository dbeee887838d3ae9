// LLVM gives one value of the source several names, and the guard must still pass.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^with_' %compare clang -O3 %s | FileCheck %s

// CHECK:      a step in each arm
// CHECK-NEXT: lory: ran with_arms
// CHECK:      a start in two widths
// CHECK-NEXT: lory: ran with_remainder_loop
// CHECK:      a counter that lags from a minimum
// CHECK-NEXT: lory: ran with_lag
// CHECK:      a size from before an allocation
// CHECK-NEXT: lory: ran with_temporary
// CHECK:      a size that comes round an outer loop
// CHECK-NEXT: lory: ran with_bytes
// CHECK:      every other row of a view
// CHECK-NEXT: lory: ran with_strides
// CHECK:      a remainder of a counter that goes in fours
// CHECK-NEXT: lory: ran with_fours

#include "harness.h"
#include <stdlib.h>

enum { N = 34 };

KERNEL void with_arms(int n, int start, int other, double *work) {
  double(*a)[n] = (void *)(work + start), *c = work + other;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n - 1; j++)
      for (int k = 2 * i; k < n; k++) c[j] += a[j + 1][k], c[k] *= 0.5;
}

KERNEL void with_remainder_loop(size_t n, double a[n][n], const double *b) {
  for (size_t i = 0; i < n; i++) {
    for (size_t j = 0; j < n / 8 * 8; j++) a[i][j] += b[j];
    for (unsigned j = n / 8 * 8; j < n; j++) a[i][j] *= b[i];
  }
}

KERNEL void with_lag(size_t n, size_t m, double (*a)[N]) {
  for (size_t i = 0; i < m; i++)
    for (size_t j = i + 1 < n ? i + 1 : n; j-- > 1;) a[i][j] += a[i][(j + 1) % (n + 1)];
}

struct view {
  int n, stride, origin, strides[2];
  double *cells;
  unsigned char *marks;
};

KERNEL void with_temporary(struct view *s, int n, int (*out)[N]) {
  int *t = malloc(sizeof *t * n * s->stride);
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < n - 2; j++) t[i * s->stride + j] = s->cells[i * N + j] * 100;
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < n - 2; j++) out[i][j] = t[i * s->stride + j] ^ t[j * s->stride + i];
  free(t);
}

KERNEL void with_bytes(struct view *s) {
  for (int i = 0; i < s->stride; i++)
    for (int j = i - 1; j >= 0; j--) {
      s->cells[i * s->stride + j] = 0;
      for (int k = 0; k < s->n; k++) s->marks[i] += k, s->cells[i * s->stride + j] += k * 0.3;
    }
}

KERNEL void with_strides(int n, const struct view *s) {
#define AT(j, k, l) s->cells[s->origin + (j) * s->strides[0] + (k) * s->strides[1] + (l)]
  for (int j = 1; j < n - 1; j++)
    for (int k = 1; k < n - 1; k += 2)
      for (int l = 1; l < n - 1; l++) AT(j, k, l) = AT(j, k + 1, l) + AT(j, k - 1, l);
}

KERNEL void with_fours(long n, double (*a)[3], const double *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j += 4) a[i][j % 3] += b[j + 1];
}

int main(void) {
  static double a[N + 1][N], b[N + 1];
  static int whole[N][N];
  static unsigned char marks[N];
  struct view view = {N, N, 0, {82, 9}, a[0], marks};
  FILL(a), fill(b, N + 1);
  mark("a step in each arm"), with_arms(N, 0, N * N, a[0]), SHOW(a);
  mark("a start in two widths"), with_remainder_loop(N, a, b), SHOW(a), FILL(a);
  mark("a counter that lags from a minimum"), with_lag(N, N - 1, a), SHOW(a), FILL(a);
  mark("a size from before an allocation"), with_temporary(&view, N, whole), SHOW(whole);
  mark("a size that comes round an outer loop"), with_bytes(&view), SHOW(a), SHOW(marks);
  mark("every other row of a view"), with_strides(9, &view), SHOW(a);
  mark("a remainder of a counter that goes in fours"), with_fours(N, (void *)a, b), SHOW(a);
}
