// One cell in common between a written row and another sends the call to the original.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      touching
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: neighbours
// CHECK-NEXT: first and last
// CHECK-NEXT: with a row that is read
// CHECK-NEXT: among rows that are read
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: with gaps
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: out of a gap

#include "rows.h"

KERNEL void product(int n, double **C, double **A, double **B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
}

int main(void) {
  lay_out();
  TRY("touching", product(N, C, A, B));
  C[9]--;
  TRY("neighbours", product(N, C, A, B));
  C[0] = C[N - 1] + N - 1;
  TRY("first and last", product(N, C, A, B));
  B[N - 1]++;
  TRY("with a row that is read", product(N, C, A, B));
  B[9]--;
  TRY("among rows that are read", product(N, C, A, B));
  for (int i = 0; i < N; i++) C[i] += 2 * i;
  TRY("with gaps", product(N, C, A, B));
  for (int i = 0; i < N; i++) C[i] += 2 * i;
  B[3] = C[7] + N;
  TRY("out of a gap", product(N, C, A, B));
}
