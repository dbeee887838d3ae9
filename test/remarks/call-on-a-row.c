// RUN: %lory -O3 -g -c %s -o %t.o 2>&1 | FileCheck %s

// The variable-length array keeps LLVM from inlining this.
static void reverse(long n, double *row, const double *weights) {
  double spare[n];
  for (long j = 0; j < n; j++) spare[j] = row[j] * weights[j];
  for (long j = 0; j < n; j++) row[j] = spare[n - 1 - j];
}

void nest(long n, double *a, double *weights) {
  for (long t = 0; t < n; t++)
    for (long i = 0; i < n; i++)
      // CHECK: remark: {{.*}} 'nest' left alone: the call to 'reverse' may touch any part of an array, so overlap cannot be tested (line [[@LINE+1]]); help: mark its function always_inline
      reverse(n, a + i * n, weights + t * n);
}
