// A program's own function means nothing by its name: not a root, not `exp`, not the end of a lifetime.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -w %s 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: 'powers' optimized: regenerated in source order; it writes 'A', 'hash'
// CHECK: 'roots' optimized: regenerated in source order; it writes 'R', 'hash'
// CHECK: lory: ran smooth

#include "harness.h"
#include <stdlib.h>

enum { N = 1000 };
double A[N][N], B[N][N];
int R[N][N];
unsigned long hash;

__attribute__((noinline)) static double exp(double x) {
  hash = hash * 31 + (long)(x * 1000);
  return x / 2;
}

__attribute__((noinline)) static int sqrt(int x) { return hash++, x / 2; }

KERNEL void powers(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) A[i][j] += exp(B[i][j]);
}

KERNEL void roots(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 1; j < n; j++) R[i][j] = R[i][j - 1] + sqrt(i + j);
}

KERNEL void lifetime_report(const double *cells) { show(cells, sizeof A); }

KERNEL void smooth(int n) {
  double (*T)[N] = calloc(N, sizeof *T);
  for (int i = 0; i < n; i++)
    for (int j = 1; j < n - 1; j++) T[i][j] = A[i][j - 1] + A[i][j] + A[i][j + 1];
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < n - 1; j++) B[i][j] = T[i - 1][j] + T[i][j] + T[i + 1][j];
  lifetime_report(T[0]);
  free(T);
}

PLAIN int main(void) {
  FILL(A), FILL(B);
  powers(N), roots(N), smooth(N);
  SHOW(hash), SHOW(A), SHOW(B), SHOW(R);
}
