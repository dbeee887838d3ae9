// At some bounds the inner loops never end, so no later column may be touched. The program leaves them
// through a signal, at a page that cannot be read.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -fno-finite-loops %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      even
// CHECK-NEXT: lory: ran by_twos
// CHECK-NEXT: odd
// CHECK-NEXT: left
// CHECK-NEXT: below the counter's limit
// CHECK-NEXT: lory: ran up_to
// CHECK-NEXT: at the counter's limit
// CHECK-NEXT: left

#include "fence.h"
#include "harness.h"
#include <setjmp.h>
#include <signal.h>

enum { N = 64 };
static sigjmp_buf back;

KERNEL void by_twos(long n, unsigned long m, double A[][N]) {
  for (long j = 0; j < n; j++)
    for (unsigned long i = 0; i != m; i += 2) A[i][j] *= 3;
}

KERNEL void up_to(long n, unsigned last, double A[][N]) {
  for (long j = 0; j < n; j++)
    for (unsigned i = 0; i <= last; i++) A[i][j] *= 3;
}

static void leave(int signal) { siglongjmp(back, signal); }

#define TRY(label, call) (mark(label), sigsetjmp(back, 1) ? mark("left") : call, show(A, N * sizeof *A))

PLAIN int main(void) {
  double(*A)[N] = before_a_fence(N * sizeof *A);
  fill(*A, N * N);
  signal(SIGSEGV, leave);
  TRY("even", by_twos(N, N, A));
  TRY("odd", by_twos(N, N - 1, A));
  TRY("below the counter's limit", up_to(N, N - 1, A));
  TRY("at the counter's limit", up_to(N, -1, A));
}
