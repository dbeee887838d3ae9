// The copies of an unrolled loop run side by side, where the original's arrays might overlap for all that LLVM knows.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s
// RUN: %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o - 2>/dev/null | FileCheck %s --check-prefix=CODE

// CHECK:      'compose' optimized: unrolled body in vectors
// CHECK:      lory: ran compose
// CHECK-NEXT: in place
// CHECK-NOT:  lory: ran

// CODE: define {{.*}} @compose.lory
// CODE: @llvm.fma.v8f32

#include "harness.h"

typedef float Matrix[4][8];

KERNEL void compose(long n, Matrix *a, Matrix *b, Matrix *c) {
  for (long at = 0; at < n; at++)
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 8; j++) {
        float sum = 0;
        for (int k = 0; k < 4; k++) sum += a[at][i][k] * b[at][k][j];
        c[at][i][j] = sum;
      }
}

enum { N = 301 };

PLAIN int main(void) {
  static Matrix A[N], B[N], C[N];
  for (int i = 0; i < 32 * N; i++) A[i / 32][i / 8 % 4][i % 8] = i % 13 / 7.0, B[i / 32][i / 8 % 4][i % 8] = i % 11 / 3.0;
  compose(N, A, B, C), SHOW(C);
  fputs("in place\n", stderr);
  compose(N, A, B, A), SHOW(A);
}
