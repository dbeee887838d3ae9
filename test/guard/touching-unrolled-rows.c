// Many accesses to one array, here from a fully unrolled loop, do not widen it into its neighbour.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s

// CHECK:      apart
// CHECK-NEXT: lory: ran add
// CHECK-NEXT: touching
// CHECK-NEXT: lory: ran add

#include "harness.h"

KERNEL void add(long n, double to[][16], double from[][16]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 16; j++)
      to[i][j] += from[i][j];
}

int main(void) {
  static double rows[50][16];
  FILL(rows);
  mark("apart"), add(20, rows, rows + 30);
  mark("touching"), add(20, rows, rows + 20);
  SHOW(rows);
}
