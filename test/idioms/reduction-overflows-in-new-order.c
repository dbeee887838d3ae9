// A signed sum that stays in range by columns overflows by rows, so the new code must wrap.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=REMARK
// RUN: %ssa | opt -load-pass-plugin=%plugin -passes=lory -S | FileCheck %s -check-prefix=IR

// REMARK: optimized: reordered
// IR: %p_add = add i32

// CHECK:      lory: ran sum

#include "harness.h"
#include <limits.h>

enum { N = 90 };

KERNEL int sum(int n, int A[n][n]) {
  int result = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) result += A[i][j];
  return result;
}

PLAIN int main(void) {
  static int A[N][N];
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) A[i][j] = (i % 2 ? -1 : 1) * (INT_MAX - 9000) + j % 3;
  printf("%d\n", sum(N, A));
}
