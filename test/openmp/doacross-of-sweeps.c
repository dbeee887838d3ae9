// Sweeps in place follow one another a block of rows apart, and fused nests take turns with their tiles.
// RUN: env LORY_OPTIONS='-polly-parallel -lory-vector-bits=256 -polly-num-threads=2' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -lory-vector-bits=256 -polly-num-threads=16' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: 'relax' optimized: {{.*}}outer loop vectorized by {{[0-9]+}}, run on threads
// CHECK: 'there_and_back' optimized: {{.*}}fused{{.*}}run on threads
// CHECK: lory: threads relax
// CHECK: lory: threads there_and_back

#include "harness.h"

enum { N = 310 };

KERNEL void relax(int steps, int n, double A[n][n]) {
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        A[i][j] = (A[i - 1][j] + A[i][j - 1] + A[i][j + 1] + A[i + 1][j]) / 4.1;
}

KERNEL void there_and_back(int n, double *y, double *t, const double *x, double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      t[i] += A[i][j] * x[j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      y[j] += A[i][j] * t[i];
}

int main(void) {
  static double A[N][N], V[3][N];
  FILL(A), FILL(V);
  relax(40, N, A), SHOW(A);
  there_and_back(N, V[0], V[1], V[2], A), SHOW(V);
}
