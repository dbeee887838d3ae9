// Rows are compared with arrays that have one pointer, whichever of the two is written.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      array written, apart
// CHECK-NEXT: lory: ran gather
// CHECK-NEXT: array written, shared
// CHECK-NEXT: rows written, apart
// CHECK-NEXT: lory: ran scatter
// CHECK-NEXT: rows written, shared

#include "rows.h"

KERNEL void gather(int n, double *sums, double **A) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      sums[j] += A[i][j];
}

KERNEL void scatter(int n, double **A, const double *scales) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      A[i][j] *= scales[i];
}

int main(void) {
  lay_out();
  TRY("array written, apart", gather(N, A[N - 1] + N, A));
  TRY("array written, shared", gather(N, A[N - 1] + N - 1, A));
  TRY("rows written, apart", scatter(N, B, B[0] - N));
  TRY("rows written, shared", scatter(N, B, B[0] - N + 1));
}
