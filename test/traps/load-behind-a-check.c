// The guard follows no pointer that a failed check would have kept the original from.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 -fno-strict-aliasing %s | FileCheck %s

// CHECK:      all is well
// CHECK-NEXT: lory: ran overwritten
// CHECK:      lory: ran strided
// CHECK:      the nest overwrites what is checked
// CHECK:      a product of sizes fails its check

#include "harness.h"
#include <setjmp.h>

enum { N = 24 };
static jmp_buf failed;
double A[N][N], B[N][N];

KERNEL void overwritten(long n, long *cleared, long *is_valid, long *width) {
  for (long t = 0; t < n; t++) {
    for (long i = 0; i < n; i++) cleared[i] = t;
    if (*is_valid == 0) longjmp(failed, 1);
    long m = *width;
    for (long j = 0; j < m; j++) B[j][t] += A[j][t];
  }
}

KERNEL void strided(long first, long stride, long length, long *height, long m, double *cells) {
  long i = first;
  do {
    if (i * stride >= length) longjmp(failed, 1);
    for (long j = 0; j < m; j++) cells[i * stride + j] += 1;
  } while (++i < *height);
}

#define TRY(call) (printf("%d\n", setjmp(failed) ? 1 : (call, 0)), SHOW(B))

PLAIN int main(void) {
  static long words[N] = {1}, yes = 1, size = N;
  FILL(A);
  mark("all is well");
  TRY(overwritten(N, words, &yes, &size));
  TRY(strided(2, N, N * N, &size, N, B[0]));
  mark("the nest overwrites what is checked");
  TRY(overwritten(N, words, words, NULL));
  mark("a product of sizes fails its check");
  TRY(strided(2, N, N, NULL, N, B[0]));
}
