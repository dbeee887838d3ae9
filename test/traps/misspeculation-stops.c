// A misspeculated run stops: it does not count to the limit of a loop that the original leaves early.
// RUN: timeout 60 %compare clang -O3 %s | FileCheck %s

// CHECK: lory: spoiled kernel

#include "harness.h"

enum { N = 300 };
double A[N][N], B[N][N];

// Without the stop, the run would take days.
__attribute__((annotate("lory_force"))) KERNEL int kernel(int n, int limit) {
  for (int i = 0; i < n; i++)
    for (int step = 0; step < limit; step++)
      for (int j = 0; j < n; j++) {
        double value = 2 * A[j][i] * B[j][i];
        if (value > 1e6)
          return i;
        A[j][i] = value;
      }
  return -1;
}

int main(void) {
  FILL(A), FILL(B);
  printf("%d\n", kernel(N, 2000000000));
  SHOW(A);
}
