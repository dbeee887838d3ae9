// A row that is copied to a buffer and back stays as it was, unless the buffer overlaps the matrix.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK:      buffer on the first row
// CHECK-NEXT: row on the first row
// CHECK-NEXT: apart
// CHECK-NEXT: lory: ran out_and_back
// CHECK-NEXT: lory: ran beside_a_copy

#include "harness.h"

enum { N = 40 };
unsigned X[N + 1][N], Y[N][N], Z[N][N], line[N];

KERNEL void out_and_back(int m, int n, unsigned A[][N], unsigned *buffer) {
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) buffer[j] = A[i][j];
    for (int j = 0; j < n; j++) A[i][j] = buffer[j];
  }
}

KERNEL void beside_a_copy(int m, int n, unsigned A[][N], unsigned B[][N], unsigned *row) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++) {
      unsigned old = A[i][j];
      row[j] = i + j;
      B[i][j] += row[j];
      A[i][j] = old;
    }
}

PLAIN int main(void) {
  for (int i = 0; i < (N + 1) * N; i++) ((unsigned *)X)[i] = i * 7 + 1;
  mark("buffer on the first row"), out_and_back(8, 9, (void *)&X[0][1], X[0]);
  SHOW(X);
  mark("row on the first row"), beside_a_copy(8, 9, X, Y, X[0]);
  SHOW(X), SHOW(Y);
  mark("apart"), out_and_back(8, 9, X, line), beside_a_copy(8, 9, X, Z, line);
  SHOW(X), SHOW(Z), SHOW(line);
}
