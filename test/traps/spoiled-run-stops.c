// A spoiled run stops: it does not count to the limit of a loop that the original leaves early.
// RUN: timeout 30 %compare clang -O3 %s

#include "harness.h"

enum { N = 300 };
double X[N][N], Y[N][N];

KERNEL int kernel(int n, int limit, double A[][N], double B[][N]) {
  for (int i = 0; i < n; i++)
    for (int step = 0; step < limit; step++)
      for (int j = 0; j < n; j++) {
        double value = 2 * A[j][i] * B[j][i];
        if (value > 1e6)
          return i;
        A[j][i] = value;
      }
  return -1;
}

int main(void) {
  FILL(X), FILL(Y);
  printf("%d\n", kernel(N, 2000000000, X, Y));
  SHOW(X);
}
