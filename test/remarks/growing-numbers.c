// isl's numbers grow without bound on these remainders. The budget ends that, and the compile goes on.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-NOT: internal error
// CHECK:     loop nest in 'kernel' {{optimized|left alone: .* spent its isl budget}}

#include "harness.h"

KERNEL double kernel(int m, double A[][43], double B[][44], double C[][87]) {
  double sum = 0;
  for (long i = 0; i < m; i++)
    for (int j = i % 6; j < m; j += 2)
      if (C[i + 1][j + i + 1] < B[i][j + 1])
        sum += B[i][j] + B[j][i % 2];
      else
        B[i + 1][i] += A[i][j] * sum;
  return sum;
}

int main(void) {
  static double A[21][43], B[21][44], C[21][87];
  FILL(A), FILL(B), FILL(C);
  double sum = kernel(20, A, B, C);
  SHOW(sum), SHOW(B);
}
