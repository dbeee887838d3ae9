// LLVM would take the logarithm whatever the test says, and select the result.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=settle' %compare clang -O3 -fno-math-errno %s -lm | FileCheck %s

// CHECK: lory: ran settle

#include "harness.h"
#include <fenv.h>
#include <math.h>

KERNEL float settle(long n, float rate, float level, float size, float *result) {
  __asm__ volatile("");
  if (level < 1) {
    for (long i = 0; i < n; i++) size += expf(rate) / (fabsf(size) + 0.5f);
    if (level > 0) level += logf(level);
  }
  *result = size;
  return level;
}

PLAIN int main(void) {
  float size;
  feclearexcept(FE_ALL_EXCEPT);
  float level = settle(12, -1, 0, 2, &size);
  printf("%d %a %a\n", fetestexcept(FE_INVALID | FE_DIVBYZERO), level, size);
}
