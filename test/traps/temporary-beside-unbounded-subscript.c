// Temporaries are held in proportion to the arrays, and a non-affine subscript gives its array no size.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-tile-sizes=7,5,13 -lory-seed=151689' \
// RUN:   %compare clang -O3 %s 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: lory: ran kernel

#include "harness.h"

unsigned long cells[41][41];

KERNEL void kernel(size_t n, unsigned long (*A)[41]) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0, row = 1; j < n; j++, row = row * 3 % 41)
      for (size_t k = 0; k < n; k++) A[row][k] ^= A[row][i] + A[i][k];
}

PLAIN int main(void) {
  FILL(cells);
  kernel(40, cells);
  SHOW(cells);
}
