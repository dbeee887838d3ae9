// Nests for JSCoP files, and a program that runs them.

#include "harness.h"

double X[100][100];

KERNEL void product(long n, double C[n][n], double A[n][n], double B[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      C[i][j] = 0;
      for (long k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
    }
}

KERNEL void wave(void) {
  for (long i = 1; i < 100; i++)
    for (long j = 0; j < 99; j++)
      X[i][j] += X[i - 1][j + 1];
}

double A[70][70], C[70][70];

PLAIN int main(void) {
  FILL(X), FILL(A);
  product(70, C, A, A);
  wave();
  SHOW(C), SHOW(X);
}
