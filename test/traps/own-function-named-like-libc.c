// New code never calls a file's own function that is named like one of the C library's.
// RUN: %compare clang -O3 %s

#include "harness.h"

enum { N = 300 };
double X[N][N], Y[N][N];
static volatile long calls;

__attribute__((noinline, used)) static int getpagesize(void) { return calls++, 4096; }

KERNEL int kernel(int n, double A[][N], double B[][N]) {
  for (int i = 0; i < n; i++)
    for (int step = 0; step < n; step++)
      for (int j = 0; j < n; j++) {
        double value = 0.5 * A[j][i] * B[j][i];
        if (value > 1e6)
          return i;
        A[j][i] = value;
      }
  return -1;
}

int main(void) {
  FILL(X), FILL(Y);
  kernel(N, X, Y);
  printf("%ld\n", calls);
}
