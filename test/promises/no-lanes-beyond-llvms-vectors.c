// LLVM's SLP vectorizer pairs scalar code too, and the other half of the register must hold copies then as well.
// Here it held the position before the first, which is negative.
// DEFINE: %{options} = LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=resample -polly-tile-sizes=7,1,5 -lory-seed=809614'
// RUN: env %{options} %compare clang -O3 -march=native %s -lm | FileCheck %s
// RUN: env %{options} clang -O3 --target=x86_64-linux-gnu -march=znver5 -DKERNEL= -fpass-plugin=%plugin -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=IR

// CHECK:  lory: ran resample
// IR:     define {{.*}}@resample.lory
// IR-NOT: fptoui <2 x float>
// IR:     fptoui <4 x float>
// IR-NOT: fptoui <2 x float>

#ifndef KERNEL
#include "harness.h"
#include <fenv.h>
#endif

KERNEL void resample(int n, float scale, float shift, float *A, float *B, float *C) {
  for (int i = 1; i < n; i++) {
    float position = i * scale + shift;
    unsigned at = (unsigned)position;
    C[i] += A[i] + (position - at) * B[at + 1];
  }
}

#ifdef FE_INVALID
int main(void) {
  static float A[184], B[949], C[184];
  FILL(A);
  FILL(B);
  feclearexcept(FE_ALL_EXCEPT);
  resample(184, 5.203125f, -5.109375f, A, B, C);
  printf("invalid: %d\n", fetestexcept(FE_INVALID) != 0);
  SHOW(C);
}
#endif
