// Spellings in which an array's rows are easily misread, so that the guard would fail on every input.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^by_' %compare clang -O3 %s | FileCheck %s

// CHECK:      a count of all cells
// CHECK-NEXT: lory: ran by_rows_then_cells
// CHECK:      a count of all bytes
// CHECK-NEXT: lory: ran by_bytes_then_rows
// CHECK:      blocks of over half a row
// CHECK-NEXT: lory: ran by_blocks
// CHECK:      a diagonal as long as the next member's rows
// CHECK-NEXT: lory: ran by_members
// CHECK:      the last of some columns
// CHECK-NEXT: lory: ran by_insertion
// CHECK:      two rows back in a mirror
// CHECK-NEXT: lory: ran by_mirror

#include "harness.h"

enum { N = 42 };

KERNEL void by_rows_then_cells(int n, int m, int all, double *a, const double *b) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++) a[i * m + j] += b[j];
  for (int at = 0; at < all; at++) a[at] *= 0.5;
}

KERNEL void by_bytes_then_rows(int n, int m, size_t all, double *a, const double *b) {
  for (int step = 0; step < n; step++) {
    __builtin_memset(a, 0, all * sizeof *a);
    for (int j = 0; j < m; j++)
      for (int i = 0; i < n; i++) a[i * m + j] += b[j] * step;
  }
}

KERNEL void by_blocks(long n, double (*a)[N], double (*b)[N]) {
  for (long block = 0; block < n; block += 32)
    for (long i = 0; i < n; i++)
      for (long j = block; j < (block + 32 < n ? block + 32 : n); j++) a[i][j] += a[i][0] * b[j][i];
}

struct system {
  double lower[N][N], sides[N][N + 1];
};

KERNEL void by_members(int n, int m, struct system *s) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++)
      for (int k = 0; k < m; k++) s->sides[i][k] -= s->lower[i][j] * s->sides[j][k];
    for (int k = 0; k < m; k++) s->sides[i][k] /= s->lower[i][i];
  }
}

KERNEL void by_insertion(int n, int kept, double (*best)[N], const double *b) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += b[i + j] * b[j];
    if (sum >= best[i][kept - 1]) continue;
    int at = kept - 1;
    for (; at > 0 && sum < best[i][at - 1]; at--) best[i][at] = best[i][at - 1];
    best[i][at] = sum;
  }
}

static int mirrored(int at, int n) { return at < 0 ? -at - 1 : at >= n ? 2 * n - 1 - at : at; }

KERNEL void by_mirror(int n, int m, double (*a)[N], double (*b)[N]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) a[i][j] = b[mirrored(i - 2, n)][mirrored(j - 1, m)] + b[mirrored(i + 3, n)][j];
}

int main(void) {
  static double a[N][N], b[N][N];
  static struct system system;
  FILL(a), FILL(b), fill(system.lower[0], N * N), fill(system.sides[0], N * (N + 1));
  for (int i = 0; i < N; i++) system.lower[i][i] = N;

  mark("a count of all cells");
  by_rows_then_cells(N, N, N * N, a[0], b[0]);
  SHOW(a);
  mark("a count of all bytes");
  by_bytes_then_rows(N, N, N * N, a[0], b[0]);
  mark("blocks of over half a row");
  by_blocks(N, a, b);
  SHOW(a);
  mark("a diagonal as long as the next member's rows");
  by_members(N, N, &system);
  SHOW(system);
  mark("the last of some columns");
  by_insertion(N, 6, a, b[0]);
  SHOW(a);
  mark("two rows back in a mirror");
  by_mirror(N, N, a, b);
  SHOW(a);
}
