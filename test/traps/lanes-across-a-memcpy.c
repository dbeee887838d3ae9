// The lanes of a short vector reach their users when a memcpy parts them from the load.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s 2>&1 | FileCheck %s

// CHECK-NOT: internal error
// CHECK:     lory: ran kernel

#include "harness.h"
#include <string.h>

enum { N = 120 };
typedef float pair __attribute__((vector_size(8)));
pair X[N][N];
double Y[N][N];
float Z[N][N];

KERNEL void kernel(long n, pair A[][N], double B[][N], float C[][N]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      pair x = A[i][j];
      memcpy(&B[i][0], &B[i][60], 40);
      C[i][j] = x[0] - 2 * x[1];
    }
}

int main(void) {
  FILL(X), FILL(Y);
  kernel(N, X, Y, Z);
  SHOW(Y), SHOW(Z);
}
