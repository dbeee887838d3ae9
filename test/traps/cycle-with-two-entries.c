// A cycle with two entries runs through the nest, so the code after it also comes before it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK-COUNT-3: lory: ran kernel

#include "harness.h"

enum { N = 100 };
double A[N][N], B[N][N];

KERNEL int more(void) {
  static int calls;
  return calls++ < 2;
}

KERNEL void kernel(int skip) {
  if (skip) goto test;
again:
  for (int j = 0; j < N; j++)
    for (int i = 0; i < N; i++) B[i][j] += A[i][j];
test:
  if (more()) goto again;
}

int main(void) {
  FILL(A);
  kernel(0);
  SHOW(B);
}
