// Loops that their author blocked, unrolled or ordered by another cell get the plan of the plain product.
// RUN: %compare clang -O3 -march=native %s 2> %t.remarks | FileCheck %s --implicit-check-not=lory:
// RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

// REMARK: 'blocked' optimized: {{.*}} register tile
// REMARK: 'numbered' optimized: {{.*}} register tile
// REMARK: 'unrolled' optimized: {{.*}} register tile
// REMARK: 'doolittle' optimized: {{.*}} register tile
// REMARK: 'cleared' optimized: {{.*}} register tile

// CHECK:      lory: ran blocked
// CHECK-NEXT: lory: ran numbered
// CHECK-NEXT: lory: ran unrolled
// CHECK-NEXT: lory: ran doolittle
// CHECK-NEXT: lory: ran cleared

#include "harness.h"
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

enum { N = 212 };
double A[N * N], B[N * N], C[N * N];

KERNEL void blocked(int n, double *c, double *a, double *b) {
  for (int i0 = 0; i0 < n; i0 += 32)
    for (int k0 = 0; k0 < n; k0 += 32)
      for (int j0 = 0; j0 < n; j0 += 64)
        for (int i = i0; i < MIN(i0 + 32, n); i++)
          for (int k = k0; k < MIN(k0 + 32, n); k++)
            for (int j = j0; j < MIN(j0 + 64, n); j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

KERNEL void numbered(int n, double *c, double *a, double *b) {
  for (int block = 0; block < (n + 2) / 3; block++)
    for (int i = 0; i < n; i++)
      for (int j = block * 3; j < MIN((block + 1) * 3, n); j++)
        for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

KERNEL void unrolled(long n, double *restrict c, double *a, double *b) {
  for (long i = 0; i < n; i += 2)
    for (long j = 0; j < n; j++) {
      double upper = 0, lower = 0;
      for (long k = 0; k < n; k++) {
        upper += a[i * n + k] * b[j * n + k];
        lower += a[(i + 1) * n + k] * b[j * n + k];
      }
      c[i * n + j] = upper, c[(i + 1) * n + j] = lower;
    }
}

KERNEL void doolittle(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = i; j < n; j++)
      for (int k = 0; k < i; k++) a[i][j] -= a[i][k] * a[k][j];
    for (int j = i + 1; j < n; j++) {
      for (int k = 0; k < i; k++) a[j][i] -= a[j][k] * a[k][i];
      a[j][i] /= a[i][i];
    }
  }
}

KERNEL void cleared(int steps, int n, double *c, double *a, double *b) {
  for (int step = 0; step < steps; step++) {
    memset(c, 0, (size_t)n * n * sizeof *c);
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * b[k * n + j];
    a[step] = c[step];
  }
}

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(C);
  blocked(N, C, A, B), SHOW(C);
  numbered(N, C, A, B), SHOW(C);
  unrolled(N, C, A, B), SHOW(C);
  for (int i = 0; i < N; i++) A[i * N + i] += N;
  doolittle(N, (void *)A), SHOW(A);
  cleared(2, N, C, A, B), SHOW(C);
}
