// A 3x3 product whose guard must first load the sizes from structs.
#include "../programs/harness.h"

struct matrix {
  int rows, columns;
  double *cells;
};

KERNEL product(struct matrix *c, const struct matrix *a,
               const struct matrix *b) {
  for (int i = 0; i < c->rows; i++)
    for (int j = 0; j < c->columns; j++)
      for (int k = 0; k < a->columns; k++)
        c->cells[i * c->columns + j] +=
            a->cells[i * a->columns + k] * b->cells[k * b->columns + j];
}

int main(void) {
  int n = hidden(3);
  struct matrix a = {n, n, random_matrix(n, n)};
  struct matrix b = {n, n, random_matrix(n, n)};
  struct matrix c = {n, n, random_matrix(n, n)};
  TIMED(for (int call = 0; call < 5000000; call++) product(&c, &a, &b));
  print_hash(c.cells, n, n);
}
