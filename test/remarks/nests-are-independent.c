// A dear nest fares the same after many nests that come to nothing.
// RUN: %lory -O3 -S -o /dev/null %s -DWASTE 2>&1 | FileCheck %s
// RUN: %lory -O3 -S -o /dev/null %s 2>&1 | FileCheck %s

// CHECK: 'factor' optimized: {{.*}}register tile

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
