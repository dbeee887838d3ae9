// isl fails halfway through coalescing the iterations in which this nest returns.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 %s -lm 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: 'kernel' optimized
// CHECK: lory: ran kernel

#include "harness.h"

int results[8][8][8];

KERNEL int kernel(int n, int p, int limit) {
  for (int i = p - 1; i >= 2; i -= 4)
    for (int j = 0; j < n; j += 2)
      if (!(j < limit)) return i + 1;
  return 0;
}

PLAIN int main(void) {
  for (int n = 0; n < 8; n++)
    for (int p = 0; p < 8; p++)
      for (int limit = 0; limit < 8; limit++) results[n][p][limit] = kernel(n, p, limit);
  SHOW(results);
}
