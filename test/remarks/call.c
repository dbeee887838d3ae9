// RUN: %unchanged | FileCheck %s --implicit-check-not=remark:

void observe(double value);

void nest(long n, double A[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      // CHECK: remark: {{.*}} left alone: the call to 'observe' may have side effects (line [[@LINE+1]])
      observe(A[i][j]);
}
