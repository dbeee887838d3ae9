// New code never calls a function of the program's that is named like one of the C library's.
// RUN: %compare clang -O3 %s | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"

enum { N = 1200 };
double X[N][N], Y[N][8], *rows[N];
static volatile long calls;

#define OWN(name) __attribute__((noinline, used)) long own_##name(void) __asm__(#name); long own_##name(void) { return calls++; }
OWN(getpagesize) OWN(madvise) OWN(mmap) OWN(munmap) OWN(qsort) OWN(getpid) OWN(sched_yield) OWN(syscall)

// The guard sorts the rows, and the copy that may have to be undone needs a mapping.
__attribute__((annotate("lory_force"), annotate("lory_readable"))) KERNEL int kernel(int n, int m, double **A) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      for (int k = 0; k < m; k++) A[i][j] += Y[i][k] * Y[j][k];
      if (A[i][j] > 1e6)
        return i;
    }
  return -1;
}

PLAIN int main(void) {
  FILL(Y);
  for (int i = 0; i < N; i++) rows[i] = X[i * 7 % N];
  kernel(N, 8, rows), SHOW(X);
  printf("%ld\n", calls);
}
