// Fewer threads run where their copies of a work array would take more than the nest touches.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=16 -polly-process-unprofitable' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: threads mirrored_sums

#include "harness.h"
#include "peak.h"

enum { ROWS = 16, LENGTH = 1 << 20 };
signed char A[ROWS][LENGTH];
double work[LENGTH];

KERNEL void mirrored_sums(long rows, long n) {
  for (long i = 0; i < rows; i++) {
    for (long j = 0; j < n; j++) work[j] = A[i][j] / 3.0;
    for (long j = 1; j < n; j++) work[j] += work[j - 1] / 3;
    for (long j = 0; j < n; j++) A[i][j] += work[n - 1 - j] > 0.5;
  }
}

PLAIN int main(void) {
  FILL(A);
  mirrored_sums(ROWS, LENGTH), SHOW(A), SHOW(work);
  printf("under 64 MiB: %d\n", peak_mib() < 64);
}
