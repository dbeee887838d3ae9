// LLVM cannot widen an `unsigned` counter under a `size_t` bound, and keeps a wide copy beside it.
// RUN: %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: 'product' optimized: {{.*}}register tile
// CHECK: lory: ran product

#include "harness.h"

enum { N = 97 };
double A[N * N], B[N * N], C[N * N];

KERNEL void product(size_t n, double *C, const double *A, const double *B) {
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      for (unsigned k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(C);
  product(N, C, A, B);
  SHOW(C);
}
