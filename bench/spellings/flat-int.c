// Flat arrays with `int` subscripts, and a local sum.
#include "spelling.h"

KERNEL product(int n, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

MAIN(product(n, c, a, b))
