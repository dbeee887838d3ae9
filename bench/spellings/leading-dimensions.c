// Flat arrays with `size_t` subscripts and leading dimensions, as in BLAS.
#include "spelling.h"

KERNEL product(size_t m, size_t n, size_t p, double *c, size_t ldc,
               const double *a, size_t lda, const double *b, size_t ldb) {
  for (size_t i = 0; i < m; i++)
    for (size_t j = 0; j < n; j++) {
      c[i * ldc + j] = 0;
      for (size_t k = 0; k < p; k++)
        c[i * ldc + j] += a[i * lda + k] * b[k * ldb + j];
    }
}

MAIN(product(n, n, n, c, n, a, n, b, n))
