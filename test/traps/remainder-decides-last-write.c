// The last write of `last` depends on a remainder and a stride, which trips a shortcut inside isl.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-NOT: internal error
// CHECK:     lory: ran kernel

#include "harness.h"

unsigned long X[40][80], Y[80][43][47];

KERNEL unsigned long kernel(int n, unsigned long last, unsigned long B[][80], unsigned long C[][43][47]) {
  for (int i = n - 1; i >= 1; i--)
    for (int j = 1; j < n - i; j += 2) {
      if (i % 4 != 1)
        last = C[i][i + 1][j - 1] + C[j * 2 - 2][i + 2][j + 2];
      B[i][j - 1] += B[j][i] / 3;
    }
  return last;
}

int main(void) {
  FILL(X), FILL(Y);
  printf("%lu\n", kernel(35, 7, X, Y));
  SHOW(X);
}
