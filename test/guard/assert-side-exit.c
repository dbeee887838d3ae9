// A check that would fail sends the call to the original, which stops at the same iteration.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      holds
// CHECK-NEXT: lory: ran scale
// CHECK-NEXT: fails
// CHECK:      Assertion {{.*}} failed

#include "harness.h"
#include <assert.h>
#include <signal.h>
#include <stdlib.h>

static double cells[400];

KERNEL void scale(long n, long size, double *A) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      assert(i + j < size);
      A[i * 20 + j] *= 1.1;
    }
}

static void finish(int signal) {
  SHOW(cells);
  exit(0);
}

int main(void) {
  signal(SIGABRT, finish);
  FILL(cells);
  mark("holds"), scale(20, 39, cells);
  mark("fails"), scale(20, 38, cells);
  return 1;
}
