// Nests that get a register tile, paired products, a vectorized outer loop with masked edges,
// and a wavefront.
#include "harness.h"

enum { N = 163 };

KERNEL void product(int n, double *c, const double *a, const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

KERNEL void eliminate(int n, double *a) {
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      a[i * n + k] /= a[k * n + k];
      for (int j = k + 1; j < n; j++)
        a[i * n + j] -= a[i * n + k] * a[k * n + j];
    }
}

KERNEL void quantized(int n, int zero, int *c, const unsigned char *a, const signed char *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      int sum = 0;
      for (int k = 0; k < n; k++)
        sum += (a[i * n + k] - zero) * b[k * n + j];
      c[i * n + j] = sum;
    }
}

#include "filter.h"

KERNEL void relax(int n, double *a) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < n; j++)
      a[i * n + j] = (a[i * n + j - 1] + a[(i - 1) * n + j]) / 3;
}

PLAIN int main(void) {
  static double A[N * N], B[N * N], C[N * N];
  static int sums[N * N];
  FILL(A), FILL(B), FILL(C);
  product(N, C, A, B), SHOW(C);
  eliminate(N, C), SHOW(C);
  mark("small offset"), quantized(N, 128, sums, (void *)A, (void *)B), SHOW(sums);
  filter(1003, 21, C, A, B), SHOW(C);
  relax(N, A), SHOW(A);
  mark("large offset"), quantized(N, 40000, sums, (void *)A, (void *)B), SHOW(sums);
  return 0;
}
