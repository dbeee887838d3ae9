// Tiles that depend on one another run as a doacross loop, with the same bits for any number of threads.
// RUN: env LORY_OPTIONS='-polly-parallel -lory-cache-sizes=4,16,64 -polly-num-threads=2' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -lory-cache-sizes=4,16,64 -polly-num-threads=16' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=5' %compare clang -O3 %s -fopenmp 2>&1 | FileCheck %s
// RUN: env LORY_LOG=debug LORY_OPTIONS=-polly-parallel %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PLAN

// CHECK: lory: ran eliminate
// CHECK: lory: threads eliminate
// PLAN:  #pragma omp parallel for ordered(2)

#include "harness.h"

enum { N = 331 };

KERNEL void eliminate(int n, double A[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      A[i][k] /= A[k][k];
      for (int j = k + 1; j < n; j++)
        A[i][j] -= A[i][k] * A[k][j];
    }
}

int main(void) {
  static double A[N][N];
  FILL(A);
  eliminate(N, A);
  SHOW(A);
}
