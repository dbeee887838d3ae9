// Pointers that move, in place of subscripts.
#include "spelling.h"

KERNEL product(int n, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++, a += n)
    for (int j = 0; j < n; j++) {
      const double *x = a, *y = b + j;
      double sum = 0;
      for (int k = 0; k < n; k++, y += n)
        sum += *x++ * *y;
      *c++ = sum;
    }
}

MAIN(product(n, c, a, b))
