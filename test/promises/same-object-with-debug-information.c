// Debug information changes no byte of the code, and neither does a second run.
// DEFINE: %{build} = env LORY_OPTIONS=-polly-parallel %lory -O3 -march=x86-64-v3 -c %s
// RUN: %{build} -o %t.first.o 2>&1 | FileCheck %s --implicit-check-not='left alone'
// RUN: %{build} -o %t.second.o
// RUN: cmp %t.first.o %t.second.o
// RUN: %{build} -g -o %t.debug.o
// RUN: llvm-objdump -dr - < %t.first.o > %t.first
// RUN: llvm-objdump -dr - < %t.debug.o | diff %t.first -

// CHECK-COUNT-3: optimized

#include "product.h"

void filter(int n, int taps, float *out, const float *in, const float *weights) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < taps; k++) sum += weights[k] * in[i + k];
    out[i] = sum;
  }
}

void sweep(int n, double A[n][n]) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < n; j++) {
      double above = A[i - 1][j], left = A[i][j - 1];
      A[i][j] = (above + left) / 3;
    }
}
