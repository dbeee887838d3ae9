// A 3x3 product, called so often that any cost of Lory's guard shows.
#include "../programs/harness.h"

KERNEL product(int n, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int main(void) {
  int n = hidden(3);
  double *a = random_matrix(n, n), *b = random_matrix(n, n);
  double *c = random_matrix(n, n);
  TIMED(for (int call = 0; call < 5000000; call++) product(n, c, a, b));
  print_hash(c, n, n);
}
