// The sums for the diagonal get a cell each, and not a square of them, which would be more scratch than is allowed.
// RUN: %if avx2 %{ env LORY_OPTIONS=-lory-assume-readable %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s %}

// CHECK: lory: ran factor

#include "harness.h"
#include <math.h>

enum { N = 803 };
double A[N * N];

KERNEL int factor(int n, double *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = a[i * n + j];
      for (int k = 0; k < j; k++) sum -= a[i * n + k] * a[j * n + k];
      if (i != j) a[i * n + j] = sum / a[j * n + j];
      else if (sum > 0) a[i * n + i] = sqrt(sum);
      else return i + 1;
    }
  return 0;
}

PLAIN int main(void) {
  FILL(A);
  for (int i = 0; i < N; i++) A[i * N + i] += 2 * N;
  printf("%d\n", factor(N, A));
  SHOW(A);
}
