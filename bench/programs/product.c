// C = A B, as the textbook writes it.
#include "harness.h"

KERNEL product(int n, int m, int p, double c[n][m], double a[n][p],
               double b[p][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      c[i][j] = 0;
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
    }
}

int main(void) {
  int n = hidden(750), m = hidden(810), p = hidden(780);
  void *a = random_matrix(n, p), *b = random_matrix(p, m);
  void *c = random_matrix(n, m);
  TIMED(product(n, m, p, c, a, b));
  print_hash(c, n, m);
}
