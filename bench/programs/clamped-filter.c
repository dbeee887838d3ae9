// A square filter of any radius, which repeats the pixels at an image's edges.
#include "harness.h"

static int clamp(int x, int last) { return x < 0 ? 0 : x > last ? last : x; }

KERNEL filter(int n, int radius, const double *weights, const double *in,
              double *out) {
  int side = 2 * radius + 1;
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++) {
      double sum = 0;
      for (int v = 0; v < side; v++)
        for (int u = 0; u < side; u++)
          sum += weights[v * side + u] * in[clamp(y + v - radius, n - 1) * n +
                                            clamp(x + u - radius, n - 1)];
      out[y * n + x] = sum;
    }
}

int main(void) {
  int n = hidden(2000), radius = hidden(4);
  double *weights = random_matrix(2 * radius + 1, 2 * radius + 1);
  double *in = random_matrix(n, n), *out = random_matrix(n, n);
  TIMED(filter(n, radius, weights, in, out));
  print_hash(out, n, n);
}
