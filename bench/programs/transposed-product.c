// C = scale A B^T: a dot product of two rows for each cell.
#include "harness.h"

KERNEL transposed_product(int n, int m, int p, double scale, double c[n][m],
                          double a[n][p], double b[m][p]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      double sum = 0;
      for (int k = 0; k < p; k++)
        sum += a[i][k] * b[j][k];
      c[i][j] = scale * sum;
    }
}

int main(void) {
  int n = hidden(730), m = hidden(690), p = hidden(850);
  void *a = random_matrix(n, p), *b = random_matrix(m, p);
  void *c = random_matrix(n, m);
  TIMED(transposed_product(n, m, p, 1.0 / p, c, a, b));
  print_hash(c, n, m);
}
