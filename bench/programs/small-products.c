// Many products of matrices with two dozen rows, as in a Kalman filter or a
// finite element.
#include "harness.h"

KERNEL product(int n, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] += sum;
    }
}

int main(void) {
  int n = hidden(22);
  void *a = random_matrix(n, n), *b = random_matrix(n, n),
       *c = random_matrix(n, n);
  TIMED(for (int step = 0; step < 50000; step++) product(n, c, a, b));
  print_hash(c, n, n);
}
