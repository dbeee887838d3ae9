// Integer folds over two loops are interchanged.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=REMARK

// REMARK-COUNT-5: optimized: reordered

// CHECK:      lory: ran sum
// CHECK-NEXT: lory: ran parity
// CHECK-NEXT: lory: ran any
// CHECK-NEXT: lory: ran least
// CHECK-NEXT: lory: ran greatest

#include "harness.h"

enum { N = 90 };

#define FOLD(name, type, start, step)                                                              \
  KERNEL type name(int n, type A[n][n]) {                                                          \
    type result = start;                                                                           \
    for (int j = 0; j < n; j++)                                                                    \
      for (int i = 0; i < n; i++) {                                                                \
        type x = A[i][j];                                                                          \
        result = step;                                                                             \
      }                                                                                            \
    return result;                                                                                 \
  }

FOLD(sum, unsigned, 7, result + x)
FOLD(parity, unsigned, 7, result ^ x)
FOLD(any, unsigned, 0, result | (x % 4096 ? 0 : x))
FOLD(least, int, 0, x < result ? x : result)
FOLD(greatest, unsigned, 0, x > result ? x : result)

PLAIN int main(void) {
  static unsigned A[N][N];
  for (unsigned i = 0; i < N * N; i++) A[i / N][i % N] = (i + 1) * 2654435761u;
  printf("%u\n", sum(N, A));
  printf("%u\n", parity(N, A));
  printf("%u\n", any(N, A));
  printf("%d\n", least(N, (void *)A));
  printf("%u\n", greatest(N, A));
}
