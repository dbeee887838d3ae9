// Rows that share no cell run the new code, in whatever order they lie.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      ascending
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: descending
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: shuffled
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: interleaved
// CHECK-NEXT: lory: ran product

#include "rows.h"

KERNEL void product(int n, double **C, double **A, double **B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
}

int main(void) {
  lay_out();
  TRY("ascending", product(N, C, A, B));
  for (int i = 0; i < N; i++) C[i] = pool + (3 * N - 1 - i) * N;
  TRY("descending", product(N, C, A, B));
  for (int i = 0; i < N; i++) C[i] = pool + (2 * N + i * 7 % N) * N;
  TRY("shuffled", product(N, C, A, B));
  for (int i = 0; i < N; i++) A[i] = pool + 3 * i * N, C[i] = A[i] + N, B[i] = C[i] + N;
  TRY("interleaved", product(N, C, A, B));
}
