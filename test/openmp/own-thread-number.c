// A program's own omp_get_thread_num, the usual stub for builds without OpenMP, does not make threads
// share their scratch.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=4' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: lory: threads product

#include "harness.h"
#include "product.h"

enum { N = 500 };

int omp_get_thread_num(void) { return 0; }

PLAIN int main(void) {
  static double A[N * N], B[N * N], C[N * N];
  FILL(A), FILL(B);
  for (int round = 0; round < 5; round++)
    product(N, C, A, B), SHOW(C);
}
