// The regions of a function share their stack slots, and panels and temporaries go on the heap.
// RUN: %lory -O3 -march=x86-64-v4 -Wframe-larger-than=4096 -Werror -c %s -o /dev/null 2>&1 | FileCheck %s
// RUN: %lory -O3 -DMANY -Wframe-larger-than=256 -Werror -c %s -o /dev/null 2>&1 | FileCheck %s -check-prefix=MANY
// RUN: %compare clang -O3 -DMANY %s | FileCheck %s -check-prefix=RAN

// CHECK: 'product' optimized: {{.*}}register tile
// CHECK: 'through_a_temporary' optimized
// CHECK: 'chain' optimized: {{.*}}register tile
// MANY: 'many' optimized
// RAN-COUNT-16: lory: ran many

#include "harness.h"

#ifdef MANY
enum { N = 300 };
double A[N][N], sums[N];

#define NEST                                                                                       \
  for (int j = 0; j < n; j++)                                                                      \
    for (int i = 0; i < n; i++) last = x[j] += by * A[i][j];                                       \
  mark("next"), by += last / 1e9;
#define FOUR(code) code code code code

KERNEL double many(int n, double A[n][n], double *x, double by) {
  double last = 0;
  FOUR(FOUR(NEST))
  return by;
}

int main(void) {
  FILL(A);
  printf("%a\n", many(N, A, sums, 0.5));
  SHOW(sums);
}
#else
#include "product.h"

void through_a_temporary(int n, double C[n][n], double A[n][n], double B[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += A[i][k] * B[k][j];
      C[i][j] = C[i][j] * sum;
    }
}

#define PRODUCT(C, A, B)                                                                           \
  for (int i = 0; i < n; i++)                                                                      \
    for (int j = 0; j < n; j++)                                                                    \
      for (int k = 0; k < n; k++) C[i][j] += A[i][k] * B[j][k];

void chain(int n, float A[n][n], float B[n][n], float C[n][n], float D[n][n], float E[n][n]) {
  PRODUCT(C, A, B) PRODUCT(D, C, B) PRODUCT(E, D, A)
}
#endif
