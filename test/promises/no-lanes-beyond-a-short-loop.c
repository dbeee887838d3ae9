// LLVM would run a loop of a few iterations as one masked vector, and compute in its idle lanes as well.
// Here those lie past the end, where the position is negative.
// DEFINE: %{options} = LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=resample -lory-seed=35271'
// RUN: env %{options} %compare clang -O3 -march=native %s -lm | FileCheck %s
// RUN: env %{options} clang -O3 --target=x86_64-linux-gnu -march=znver5 -DKERNEL= -fpass-plugin=%plugin -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=IR

// CHECK:  lory: ran resample
// IR:     define {{.*}}@resample.lory
// IR-NOT: fptoui <4 x double>

#ifndef KERNEL
#include "harness.h"
#include <fenv.h>
#endif

KERNEL void resample(unsigned long n, double scale, double shift, double *A, double *B, double *C) {
  for (unsigned long i = 0; i < n; i++) {
    double value = A[i], position = i * scale + shift;
    unsigned long at = position;
    if (value <= 0.1) value += (position - at) * B[at];
    C[i] = value;
  }
}

#ifdef FE_INVALID
int main(void) {
  static double A[152], B[227], C[152];
  FILL(A), FILL(B);
  feclearexcept(FE_ALL_EXCEPT);
  resample(152, -1.5, 226.921875, A, B, C);
  printf("invalid: %d\n", fetestexcept(FE_INVALID) != 0);
  SHOW(C);
}
#endif
