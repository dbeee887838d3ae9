// The loop that index-set splitting leaves at a border must not become one masked vector, whose idle lanes divide by 0.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s

// CHECK: lory: ran kernel

#include "harness.h"
#include <fenv.h>

enum { N = 40 };
double B[N][N], C[N][N], D[N][N];

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

KERNEL void kernel(long n, long m, double (*b)[N], double (*c)[N], double (*d)[N]) {
  for (long j = 2; j < m; j++)
    for (long k = 0; k < n; k++) b[j - 1][k] += d[j][MAX(MIN(k - 2, m - 1), 0)] / c[j - 1][k];
}

PLAIN int main(void) {
  FILL(B), FILL(C), FILL(D);
  for (long n = 1; n < 6; n++) kernel(n, 8, B, C, D);
  printf("%d\n", fetestexcept(FE_DIVBYZERO | FE_INVALID)), SHOW(B);
}
