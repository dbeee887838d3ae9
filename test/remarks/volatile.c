// RUN: %unchanged | FileCheck %s --implicit-check-not=remark:

void nest(long n, volatile double A[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      // CHECK: remark: {{.*}} left alone: a memory access is volatile or atomic (line [[@LINE+1]])
      A[i][j] = 0;
}
