// GOMP takes bounds of C's `long`, which on i386 cannot hold this loop's.
// REQUIRES: i386
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' \
// RUN:   %compare clang -O3 --target=i686-linux-gnu -msse2 -static %s -lgomp 2>&1 | FileCheck %s

// CHECK: lory: threads kernel

#include "harness.h"

int A[200][300];

KERNEL void kernel(long long n, int m) {
  for (long long i = 0; i < n; i++)
    if (i % (1 << 24) == 0)
      for (int j = 0; j < m; j++) A[i >> 24][j] += j;
}

PLAIN int main(void) {
  kernel((1LL << 31) + 5, 300);
  SHOW(A);
}
