// Rows that the original never touches may be null, and so may the table of an empty nest.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      empty
// CHECK-NEXT: null borders
// CHECK-NEXT: lory: ran inside
// CHECK-NEXT: null odd rows
// CHECK-NEXT: lory: ran even

#include "rows.h"

KERNEL void inside(int rows, int columns, double **A, double **B) {
  for (int j = 0; j < columns; j++)
    for (int i = 1; i < rows - 1; i++)
      A[i][j] += B[i][j];
}

KERNEL void even(int n, double **A, double **B) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      if (i % 2 == 0) A[i][j] += B[i][j];
}

int main(void) {
  lay_out();
  TRY("empty", (inside(2, N, NULL, NULL), inside(N, 0, NULL, NULL)));
  A[0] = B[0] = A[N - 1] = B[N - 1] = NULL;
  TRY("null borders", inside(N, N, A, B));
  for (int i = 1; i < N; i += 2) A[i] = B[i] = NULL;
  TRY("null odd rows", even(N, A, B));
}
