// Workers have neither the caller's x87 rounding mode nor its identity.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel -polly-parallel-force -polly-num-threads=2' %compare clang -O3 %s -lm -lgomp 2>&1 | FileCheck %s

// CHECK:     lory: ran divide
// CHECK-NOT: lory: threads
// CHECK:     lory: ran stamp
// CHECK-NOT: lory: threads

#include "harness.h"
#include <fenv.h>
#include <pthread.h>

enum { N = 100 };
double A[N][N], B[N][N];
int flags[N][N];
pthread_t owners[N][N];

KERNEL void divide(int n, long double by) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) B[i][j] = A[i][j] / by;
}

KERNEL void stamp(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      if (!flags[i][j]) owners[i][j] = pthread_self();
}

int main(void) {
  FILL(A);
  fesetround(FE_DOWNWARD);
  divide(N, 3);
  stamp(N);
  SHOW(B);
  printf("%d\n", owners[N - 1][N - 1] == pthread_self());
}
