// A floating-point sum keeps its order, unless fast-math frees it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=STRICT --implicit-check-not=reordered
// RUN: %compare clang -O3 -ffast-math -DEXACT %s 2>%t.remarks | FileCheck %s
// RUN: FileCheck %s -check-prefix=FAST < %t.remarks

// CHECK: lory: ran sum
// STRICT: remark:
// FAST: optimized: reordered

#include "harness.h"

enum { N = 90 };

KERNEL double sum(int n, double A[n][n]) {
  double result = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) result += A[i][j];
  return result;
}

PLAIN int main(void) {
  static double A[N][N];
  FILL(A);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
#ifdef EXACT
      // Small integers have the same sum in any order.
      A[i][j] = (int)(A[i][j] * 1000);
#else
      A[i][j] *= i % 2 ? -1e9 : 1e9;
#endif
    }
  printf("%a\n", sum(N, A));
}
