// Variable-length arrays, in the order that walks along rows.
#include "spelling.h"

KERNEL product(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      c[i][j] = 0;
    for (int k = 0; k < n; k++)
      for (int j = 0; j < n; j++)
        c[i][j] += a[i][k] * b[k][j];
  }
}

MAIN(product(n, c, a, b))
