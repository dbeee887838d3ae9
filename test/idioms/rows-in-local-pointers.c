// LLVM passes a row's pointer on from one iteration to the next, in place of loading it again.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran sweep
// CHECK-NEXT: lory: ran by_hand
// CHECK-NEXT: replaced
// CHECK-NEXT: lory: ran replaced
// CHECK-NEXT: lory: ran replaced

#include "harness.h"

KERNEL void sweep(double **v, int n, int m) {
  for (int i = 1; i < n - 1; i++) {
    double *above = v[i - 1], *row = v[i], *below = v[i + 1];
    for (int j = 1; j < m - 1; j++) row[j] = (above[j] + below[j] + row[j - 1]) / 3;
  }
}

KERNEL void by_hand(double **v, int n, int m) {
  double *above = v[0], *row = v[1];
  for (int i = 1; i < n - 1; i++) {
    double *below = v[i + 1];
    for (int j = 1; j < m - 1; j++) row[j] = (above[j] + below[j] + row[j - 1]) / 3;
    above = row, row = below;
  }
}

// The table no longer holds the first pointer, so only the inner loop is taken.
KERNEL void replaced(double **v, double *other, int n, int m) {
  double *above = v[0];
  v[0] = other;
  for (int i = 1; i < n; i++) {
    double *row = v[i];
    for (int j = 0; j < m; j++) row[j] += above[j];
    above = row;
  }
}

PLAIN int main(void) {
  static double A[41][300], *rows[40];
  FILL(A);
  for (int i = 0; i < 40; i++) rows[i] = A[i * 7 % 40];
  sweep(rows, 40, 300), SHOW(A);
  by_hand(rows, 40, 300), SHOW(A);
  mark("replaced");
  replaced(rows, A[40], 3, 300), SHOW(A);
  return 0;
}
