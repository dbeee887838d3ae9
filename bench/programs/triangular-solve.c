// Solves L X = B in place by forward substitution, for many right-hand sides.
#include "harness.h"

KERNEL triangular_solve(int n, int m, double lower[n][n], double x[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      for (int k = 0; k < i; k++)
        x[i][j] -= lower[i][k] * x[k][j];
      x[i][j] /= lower[i][i];
    }
}

int main(void) {
  int n = hidden(950), m = hidden(870);
  void *lower = dominant_matrix(n), *x = random_matrix(n, m);
  TIMED(triangular_solve(n, m, lower, x));
  print_hash(x, n, m);
}
