// A search that never finds a better value stores nothing, so its cell may be read-only.
// RUN: %compare clang -O3 %s

#include "harness.h"

enum { N = 600 };
double X[N][N], Y[N][N];
const double least[1] = {0};

KERNEL void kernel(int n, double A[][N], double B[][N], double *best) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      double value = A[i][j];
      B[i][j] = 2 * value;
      if (value < *best)
        *best = value;
    }
}

int main(void) {
  FILL(X);
  kernel(N, X, Y, (double *)least);
  SHOW(Y);
}
