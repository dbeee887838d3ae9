// A nest that Lory runs with its outer loop vectorized. Include harness.h first.

KERNEL void filter(int n, int taps, double *y, const double *x, const double *h) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int k = 0; k < taps; k++)
      sum += h[k] * x[i + k];
    y[i] = sum;
  }
}
