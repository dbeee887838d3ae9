// After many nests that gain nothing, a dear one is given up and a plain one is still taken.
// RUN: %lory -O3 -S -o /dev/null %s 2>&1 | FileCheck %s
// RUN: %lory -O3 -S -o /dev/null -mllvm -lory-isl-budget=2000000 %s 2>&1 | FileCheck %s --check-prefix=GIVEN

// CHECK: 'chain10' left alone: no gain expected
// CHECK: 'chain43' left alone: {{.*}} spent its isl budget (see -lory-isl-budget)
// CHECK: 'product' optimized: {{.*}}register tile
// GIVEN: 'chain43' left alone: no gain expected

#define CHAIN(number)                                                           \
  void chain##number(int n, int m, double *x) {                                 \
    for (int i = 0; i < n; i++)                                                 \
      for (int j = 0; j < m; j++)                                               \
        x[i + 2 * j] /= x[3 * i + j + number], x[i + 3 * j + 1] /= x[i + j];    \
  }
#define FOUR(tens) CHAIN(tens##0) CHAIN(tens##1) CHAIN(tens##2) CHAIN(tens##3)

FOUR(1) FOUR(2) FOUR(3) FOUR(4)

void product(int n, double *C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}
