// LLVM's C API calls `no_cfi @function` an instruction.
// RUN: %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

void *T[600][600];
double A[600][600];

void target(void) {}

KERNEL void kernel(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) T[i][j] = __builtin_function_start(target), A[i][j] += 1;
}

PLAIN int main(void) {
  kernel(600);
  printf("%d\n", T[3][4] == (void *)target), SHOW(A);
}
