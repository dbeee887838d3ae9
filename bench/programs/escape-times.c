// The Mandelbrot set: each pixel has a loop that ends on its own data.
#include "harness.h"

KERNEL escape_times(int n, int limit, double times[n][n]) {
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++) {
      double a = 3.0 * x / n - 2, b = 3.0 * y / n - 1.5, real = 0, imag = 0;
      int steps = 0;
      while (steps < limit && real * real + imag * imag <= 4) {
        double next = real * real - imag * imag + a;
        imag = 2 * real * imag + b;
        real = next;
        steps++;
      }
      times[y][x] = steps;
    }
}

int main(void) {
  int n = hidden(1200);
  void *times = random_matrix(n, n);
  TIMED(escape_times(n, hidden(500), times));
  print_hash(times, n, n);
}
