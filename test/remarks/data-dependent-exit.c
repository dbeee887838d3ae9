// RUN: %unchanged | FileCheck %s --implicit-check-not=remark:

// CHECK: remark: {{.*}} left alone: a loop's bound is not affine: its exit depends on data

void nest(long n, double A[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; A[i][j]-- > 0;)
      i++;
}
