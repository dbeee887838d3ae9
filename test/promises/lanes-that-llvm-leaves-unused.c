// LLVM must find no lane of a computation to be unused, or it computes there on anything. That would be so
// for a column of two `float`s in a register of four, and under a mask that turns out to be a constant.
// REQUIRES: i386
// DEFINE: %{cc} = clang -O3 --target=i686-linux-gnu -msse2 -static %s -lm
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-cache-sizes=1,8,64' %compare %{cc} | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=256 -lory-vector-registers=11' \
// RUN:   %compare %{cc} -march=native -fno-strict-aliasing | FileCheck %s

// CHECK: lory: ran eliminate
// CHECK: lory: ran substitute

#include "harness.h"
#include <fenv.h>

KERNEL void eliminate(long n, float (*a)[47]) {
  for (long i = 0; i < n; i++) {
    for (long j = i + 1; j < n; j++) a[j][i] /= a[i][i];
    for (long j = i + 1; j < n; j++)
      for (long k = i + 1; k <= j; k++) a[j][k] -= a[j][i] * a[k][i];
  }
}

KERNEL void substitute(size_t n, size_t i, double (*a)[n + 1]) {
  for (size_t j = 0; j < i; j++) {
    for (size_t k = 0; k < j; k++) a[j][i] -= a[k][i] * a[k][j];
    a[j][i] /= a[j][j];
  }
}

PLAIN int main(void) {
  static float small[2][47] = {{0, 1}, {1, 3}};
  static double large[40][41];
  FILL(large), feclearexcept(FE_ALL_EXCEPT);
  eliminate(2, small);
  printf("%d\n", fetestexcept(FE_INVALID)), SHOW(small);
  substitute(40, 39, large);
  printf("%d\n", fetestexcept(FE_INVALID)), SHOW(large);
  return 0;
}
