// A copy of a total for each outer iteration must not take memory out of proportion to the data.
// RUN: env LORY_OPTIONS=-polly-parallel %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK:     lory: ran total
// CHECK:     many
// CHECK-NOT: lory: ran

#include "harness.h"

KERNEL unsigned long total(long n, long m, const unsigned *weights) {
  unsigned long sum = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      sum += weights[j] * (unsigned)i >> 7;
  return sum;
}

PLAIN int main(void) {
  static const unsigned weights[64] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  printf("%lu\n", total(10000, 64, weights));
  mark("many"), printf("%lu\n", total(3000000, 64, weights));
}
