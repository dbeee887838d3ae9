// Within the program's own parallel region, Lory asks for no further threads.
// RUN: env OMP_MAX_ACTIVE_LEVELS=4 LORY_OPTIONS='-polly-parallel -polly-parallel-force -polly-num-threads=7' %compare clang -O3 %s -fopenmp=libomp | FileCheck %s

// CHECK: lory: ran scale
// CHECK: threads: 2
// CHECK: lory: threads scale
// CHECK: threads: 7

#include "count-threads.h"
#include "harness.h"

KERNEL void scale(int n, double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      A[i][j] *= 3;
}

PLAIN int main(void) {
  static double A[2][64][64];
  FILL(A);
#pragma omp parallel for num_threads(2)
  for (int half = 0; half < 2; half++)
    scale(64, A[half]);
  count_threads();
  scale(64, A[0]);
  count_threads();
  SHOW(A);
}
