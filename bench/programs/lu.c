// LU factorization in place, without pivoting, by rank-one updates.
#include "harness.h"

KERNEL lu(int n, double a[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      a[i][k] /= a[k][k];
      for (int j = k + 1; j < n; j++)
        a[i][j] -= a[i][k] * a[k][j];
    }
}

int main(void) {
  int n = hidden(1500);
  void *a = dominant_matrix(n);
  TIMED(lu(n, a));
  print_hash(a, n, n);
}
