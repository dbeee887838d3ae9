// An assumption whose constant needs more than 32 bits is tested with all of them.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      small
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: the last that passes
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: the first that fails
// CHECK-NEXT: the largest

#include "harness.h"
#include <setjmp.h>

enum { N = 40 };
#define LIMIT 0x500000003
static jmp_buf back;

KERNEL __attribute__((noreturn, cold)) void fail(void) { longjmp(back, 1); }

KERNEL void kernel(long n, long from, double A[N][N]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      if (from + i >= LIMIT)
        fail();
      A[i][j] *= 3;
    }
}

#define TRY(label, from) (mark(label), setjmp(back) ? (void)0 : kernel(N, from, A), SHOW(A))

PLAIN int main(void) {
  static double A[N][N];
  FILL(A);
  TRY("small", 5);
  TRY("the last that passes", LIMIT - N);
  TRY("the first that fails", LIMIT - N + 1);
  TRY("the largest", 0x7fffffffffffffff);
}
