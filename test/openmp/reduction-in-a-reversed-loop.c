// A reduction's updates may come in either order, so a doacross loop must keep both from racing.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512 -lory-cache-sizes=1,8,64 -lory-seed=815932 -polly-parallel -polly-parallel-force' \
// RUN:   %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s --implicit-check-not=race

// CHECK: lory: ran kernel

#include "harness.h"

KERNEL void kernel(int n, int A[n], int B[n][n][n], int C[n][n]) {
  for (int i = n - 1; i >= 0; i--)
    for (int j = i; j < n; j++)
      for (int k = 0; k < n; k++)
        for (int l = 0; l < n; l++) {
          int value = B[j][k][l] ^ C[i][l];
          A[l] = value < A[l] ? value : A[l];
        }
}

int A[20], B[20][20][20], C[20][20];

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(C);
  kernel(20, A, B, C);
  SHOW(A);
}
