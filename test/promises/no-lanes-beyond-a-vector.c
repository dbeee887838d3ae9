// Beside `double`, two `float` fill half a register. The processor computes in the other half too, so that must hold
// copies: what was left there could raise a flag.
// REQUIRES: avx2
// DEFINE: %{options} = LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=settle -lory-vector-bits=128 -lory-seed=21'
// RUN: env %{options} %compare clang -O3 %s | FileCheck %s
// RUN: env %{options} clang -O3 -fpass-plugin=%plugin -I %S/../Inputs -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=IR --implicit-check-not='{{(fadd|fmul|fdiv|fcmp [a-z]+) <2 x float>}}'

// CHECK: lory: ran settle
// IR:    fmul <2 x double>

#include "harness.h"

enum { N = 50 };

KERNEL void settle(int n, const float *rates, double *levels) {
  for (int i = 0; i < n; i++) {
    double level = levels[i];
    for (float rate = rates[i]; rate > 0.01f; rate = rate / 3 * 2) level *= rate + 1;
    levels[i] = level;
  }
}

int main(void) {
  static float rates[N];
  static double levels[N];
  FILL(levels);
  for (int i = 0; i < N; i++) rates[i] = i * 0.37f;
  settle(N, rates, levels);
  SHOW(levels);
}
