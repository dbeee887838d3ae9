// A row may appear twice only if the nest does not write it.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      read twice
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: one table read twice
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: written twice
// CHECK-NEXT: written and read
// CHECK-NEXT: one table written and read

#include "rows.h"

KERNEL void product(int n, double **C, double **A, double **B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
}

int main(void) {
  lay_out();
  A[17] = A[2], B[5] = A[2];
  TRY("read twice", product(N, C, A, B));
  TRY("one table read twice", product(N, C, A, A));
  C[17] = C[2];
  TRY("written twice", product(N, C, A, B));
  B[N - 1] = C[0];
  TRY("written and read", product(N, C, A, B));
  TRY("one table written and read", product(N, C, A, C));
}
