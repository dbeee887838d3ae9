// After many nests that come to nothing, a dear one is given up for its inner loops, and a plain one is still taken.
// RUN: %lory -O3 -S -o /dev/null %s -DWASTE 2>&1 | FileCheck %s --check-prefixes=CHECK,AFTER
// RUN: %lory -O3 -S -o /dev/null %s 2>&1 | FileCheck %s --check-prefixes=CHECK,TAKEN
// RUN: %lory -O3 -S -o /dev/null %s -DWASTE -mllvm -lory-isl-budget=1000000 2>&1 | FileCheck %s --check-prefixes=CHECK,TAKEN
// A reproducer starts with the waste that its function met.
// RUN: %lory -O3 -S -o /dev/null %s -mllvm -lory-test-waste=3000000 2>&1 | FileCheck %s --check-prefixes=CHECK,AFTER
// RUN: rm -rf %t && mkdir %t
// RUN: env LORY_OPTIONS='-lory-reproducer=%t -lory-test-waste=77 -lory-test-panic=scheduling' %lory -O3 -S -o /dev/null %s
// RUN: FileCheck %s --check-prefix=SAVED --input-file=%t/factor.ll

// SAVED: -lory-test-waste=77 -polly-only-func
// AFTER: 'factor' optimized: {{.*}}only its inner loops, since {{.*}} spent its isl budget (see -lory-isl-budget)
// TAKEN: 'factor' optimized: {{.*}}register tile
// CHECK: 'product' optimized: {{.*}}register tile

#define CHAIN(number)                                                           \
  void chain##number(int n, int m, double *x) {                                 \
    for (int i = 0; i < n; i++)                                                 \
      for (int j = 0; j < m; j++)                                               \
        x[i + 2 * j] /= x[3 * i + j + number], x[i + 3 * j + 1] /= x[i + j];    \
  }

#ifdef WASTE
CHAIN(10) CHAIN(11) CHAIN(12) CHAIN(13) CHAIN(14) CHAIN(15)
#endif

void factor(int n, double A[][900]) {
  for (int column = 0; column < n; column++) {
    double pivot = A[column][column];
    for (int k = 0; k < column; k++) pivot -= A[column][k] * A[column][k];
    A[column][column] = __builtin_sqrt(pivot);
    for (int row = column + 1; row < n; row++) {
      double sum = A[row][column];
      for (int k = 0; k < column; k++) sum -= A[row][k] * A[column][k];
      A[row][column] = sum / A[column][column];
    }
  }
}

void product(int n, double *C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}
