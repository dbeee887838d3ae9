// RUN: %unchanged | FileCheck %s --implicit-check-not=remark:

// CHECK: remark: {{.*}} left alone: a loop has its own #pragma

void nest(long n, double A[n][n]) {
  for (long j = 0; j < n; j++)
#pragma clang loop unroll_count(2)
    for (long i = 0; i < n; i++)
      A[i][j] = 0;
}
