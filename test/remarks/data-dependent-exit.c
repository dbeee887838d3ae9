// RUN: %unchanged -polly-process-unprofitable=false | FileCheck %s --implicit-check-not=remark:

// CHECK: remark: {{.*}} left alone: no gain expected: no loop order or tiling is predicted

void nest(long n, double A[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; A[i][j]-- > 0;)
      i++;
}

// CHECK: remark: {{.*}} left alone: a loop's bound is not affine: its exit depends on data

void both(double A[][100]) {
  for (long j = 0; A[0][j] > 0; j++)
    for (long i = 0; A[i][j]-- > 0;)
      i++;
}
