// The cheapest route of two legs: a product in which min adds and + multiplies.
#include "harness.h"

KERNEL min_plus(int n, double best[n][n], double first[n][n],
                double second[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) {
        double cost = first[i][k] + second[k][j];
        best[i][j] = cost < best[i][j] ? cost : best[i][j];
      }
}

int main(void) {
  int n = hidden(730);
  void *first = random_matrix(n, n), *second = random_matrix(n, n);
  void *best = random_matrix(n, n);
  TIMED(min_plus(n, best, first, second));
  print_hash(best, n, n);
}
