// Each outer iteration folds into a copy of its own, so a total over a whole nest runs on threads.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=16' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s

// CHECK: 'sum' optimized: {{.*}}run on threads, at most {{[0-9]+}}x on 64 cores
// CHECK: lory: threads sum
// CHECK: lory: threads difference
// CHECK: lory: threads product
// CHECK: lory: threads parity
// CHECK: lory: threads least

#include "harness.h"

#define TOTAL(name, type, update)                                                                  \
  KERNEL type name(int n, type total, const unsigned A[n][n]) {                                    \
    for (int i = 0; i < n; i++)                                                                    \
      for (int j = 0; j <= i; j++)                                                                 \
        update;                                                                                    \
    return total;                                                                                  \
  }

TOTAL(sum, long, total += A[i][j] % 1000)
TOTAL(difference, unsigned short, total -= A[i][j])
TOTAL(product, unsigned, total *= A[i][j] | 1)
TOTAL(parity, unsigned, total ^= A[i][j] >> 3)
TOTAL(least, unsigned, total = A[i][j] < total ? A[i][j] : total)

PLAIN int main(void) {
  static double cells[900 * 450];
  FILL(cells);
  void *A = cells;
  for (int n = 0; n <= 900; n += 300) {
    printf("%ld\n", sum(n, 7, A));
    printf("%u\n", difference(n, 7, A));
    printf("%u\n", product(n, 7, A));
    printf("%u\n", parity(n, 7, A));
    printf("%u\n", least(n, 70000000, A));
  }
}
