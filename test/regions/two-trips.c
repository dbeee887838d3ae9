// LLVM counts to two with a truth value. Such a loop is modelled like any other.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=sweeps' %compare clang -O3 -fno-unroll-loops %s 2>&1 | FileCheck %s
// RUN: clang -O3 -fno-unroll-loops -I %S/../Inputs -S -emit-llvm -fno-vectorize -fno-slp-vectorize %s -o - | FileCheck %s --check-prefix=IR

// CHECK:     'sweeps' optimized: {{.*}}vector inner loop
// CHECK:     lory: ran sweeps
// IR:        phi i1

#include "harness.h"

enum { N = 40 };

KERNEL void sweeps(int n, double (*u)[N], double (*weights)[N]) {
  for (int t = 0; t < n; t++)
    for (int half = 0; half < 2; half++)
      for (int j = 0; j < n; j++) u[t][j] = u[t][j] * weights[half][j] + half;
}

PLAIN int main(void) {
  static double u[N][N], weights[2][N];
  FILL(u), FILL(weights);
  sweeps(N, u, weights);
  SHOW(u);
}
