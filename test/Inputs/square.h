// A `main` that calls a test's `kernel` on three square arrays, at sizes around those of tiles.

#include "harness.h"

KERNEL double kernel(int n, double A[n][n], double B[n][n], double C[n][n]);

int main(void) {
  enum { LARGEST = 67 };
  static const int sizes[] = {0, 1, 2, 5, 16, 33, LARGEST};
  static double A[LARGEST * LARGEST], B[LARGEST * LARGEST], C[LARGEST * LARGEST];
  for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
    FILL(A), FILL(B), FILL(C);
    printf("%d: %a\n", sizes[s], kernel(sizes[s], (void *)A, (void *)B, (void *)C));
    SHOW(A), SHOW(B), SHOW(C);
  }
}
