// Nests whose new code needs scratch, a sort, divisions of 64 bits and products that may overflow.

#define NEST __attribute__((weak, noinline))

NEST void product(int n, unsigned *C, const unsigned *A, const unsigned *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}

NEST void transpose_rows(int n, unsigned **to, unsigned **from) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) to[i][j] ^= from[i][j];
}

NEST void every_third(int n, unsigned *sums, const unsigned *A) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i += 3) sums[j] += A[i * n + j];
}
