// No guard can stand on the edge of a computed goto.
// RUN: env ONLY_ORIGINAL=1 %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK: left alone: the control flow is irreducible or uses indirect jumps

#include "harness.h"

enum { N = 100 };
double A[N][N], B[N][N];

KERNEL void kernel(int choice) {
  static void *targets[] = {&&again, &&one, &&two};
  long j = choice * 3;
  goto *targets[choice];
again:
  for (int i = 0; i < N; i++) B[i][j] += A[i][j];
  if (++j < N) goto again;
  return;
one:
  puts("one");
  return;
two:
  puts("two");
}

int main(void) {
  FILL(A);
  kernel(0);
  SHOW(B);
}
