// Tables of pointers to rows that are allocated one by one.
#include "spelling.h"

#include <string.h>

KERNEL product(int n, double **c, double **a, double **b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      c[i][j] = 0;
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
    }
}

int main(void) {
  int n = hidden(SIZE);
  double *rows[3][n];
  for (int matrix = 0; matrix < 3; matrix++)
    for (int i = 0; i < n; i++)
      rows[matrix][i] = random_matrix(1, n);
  TIMED(product(n, rows[2], rows[0], rows[1]));
  double (*c)[n] = random_matrix(n, n);
  for (int i = 0; i < n; i++)
    memcpy(c[i], rows[2][i], sizeof c[i]);
  print_hash(c, n, n);
}
