// libgomp's threads are gone in a child, which must not wait for them.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: lory: threads first
// CHECK: lory: ran second

#include "harness.h"
#include <sys/wait.h>
#include <unistd.h>

enum { N = 300 };
double A[N][N], B[N][N];

KERNEL void first(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) A[i][j] += B[j][i];
}

KERNEL void second(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) B[i][j] *= A[j][i];
}

PLAIN int main(void) {
  FILL(A), FILL(B);
  first(N);
  if (!fork()) {
    alarm(60);
    second(N), SHOW(B);
    return 0;
  }
  int status;
  wait(&status);
  return status != 0;
}
