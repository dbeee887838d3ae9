// The steps of a band slide: a panel that grows at one end must pack nothing at the other.
// A band is taken to be narrow, so only a drawn schedule has register tiles.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-seed=3' \
// RUN:   %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-seed=3 -lory-vector-bits=256' \
// RUN:   %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-seed=3 -lory-vector-bits=512 -lory-vector-registers=32' \
// RUN:   %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-COUNT-2: register tile
// CHECK: lory: ran band_of_columns
// CHECK: lory: ran band_of_rows

#include "harness.h"

KERNEL void band_of_columns(int n, int w, double C[n][n], double A[n][2 * n + w], double B[2 * n + w][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 2 * j; k < 2 * j + w; k++)
        C[i][j] += A[i][k] * B[k][j];
}

KERNEL void band_of_rows(int n, int w, double C[n][n], double A[n][2 * n + w], double B[n][2 * n + w]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 2 * i; k < 2 * i + w; k++)
        C[i][j] += A[i][k] * B[j][k];
}

int main(void) {
  enum { N = 300, WIDEST = 90 };
  static double A[N * (2 * N + WIDEST)], B[N * (2 * N + WIDEST)], C[N * N];
  for (int w = 0; w < WIDEST; w += 11) {
    FILL(A), FILL(B), FILL(C);
    band_of_columns(N, w, (void *)C, (void *)A, (void *)B);
    band_of_rows(N, w, (void *)C, (void *)A, (void *)B);
    SHOW(C);
  }
}
