// With swapped buffers, a row is overwritten two iterations after its last read, and two stages behind
// it. The search must not choose a doacross loop that the check of order then refuses for that.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=1,1,32 -lory-vector-bits=128 -lory-vector-registers=24 -lory-seed=6617 -polly-parallel' \
// RUN:   %compare clang -O3 -Rpass-missed=lory %s -lgomp 2>&1 | FileCheck %s --implicit-check-not=race

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 150 };

KERNEL void kernel(long n, long steps, double a, double b, double (*A)[N], double (*B)[N]) {
  for (long t = 1; t < steps; t++) {
    for (long j = 1; j < n - 1; j++)
      for (long k = 1; k < n - 1; k++)
        B[j][k] = b * (A[j][k + 1] + A[j][k - 1]);
    double (*saved)[N] = A;
    A = B, B = saved;
    for (long j = 1; j < n - 1; j++)
      for (long k = n - 2; k >= 1; k--)
        B[j][k] = a * (A[j][k - 1] + A[j - 1][k] + A[j + 1][k] + A[j][k - 1] + A[j][k + 1]);
  }
}

double A[N][N], B[N][N];

PLAIN int main(void) {
  FILL(A), FILL(B);
  kernel(N, 7, 0.2, 0.5, A, B);
  SHOW(A), SHOW(B);
}
