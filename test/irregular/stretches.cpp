// A loop runs new code between rare events: the growths of a vector that it fills, or the wraps of a counter.
// RUN: %compare clang++ -O3 %s | uniq | FileCheck %s --implicit-check-not=lory:

// CHECK:      nothing reserved
// CHECK-NEXT: lory: ran filtered
// CHECK-NEXT: sizes that are loaded again
// CHECK-NEXT: lory: ran by_vectors
// CHECK-NEXT: the samples are the vector's own
// CHECK-NEXT: wide rows
// CHECK-NEXT: lory: ran by_pixels
// CHECK-NEXT: from the middle of a row
// CHECK-NEXT: lory: ran by_pixels
// CHECK-NEXT: rows of one

#include "harness.h"
#include <vector>

using Vector = std::vector<double>;
enum { N = 6000, TAPS = 24, WIDTH = 400 };
double samples[N + TAPS * WIDTH], taps[TAPS], image[N];

extern "C" {
KERNEL void filtered(Vector &out, const double *x, int n, int m) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int k = 0; k < m; k++) sum += taps[k] * x[i + k];
    out.push_back(sum);
  }
}

KERNEL void by_vectors(Vector &out, const Vector &x, const Vector &h) {
  for (size_t i = 0; i + h.size() <= x.size(); i++) {
    double sum = 0;
    for (size_t k = 0; k < h.size(); k++) sum += h[k] * x[i + k];
    out.push_back(sum);
  }
}

KERNEL long by_pixels(long count, long width, long m, long x, double *out, const double *in) {
  long y = 0;
  for (long i = 0; i < count; i++) {
    double sum = 0;
    for (long k = 0; k < m; k++) sum += taps[k] * in[(y + k) * width + x];
    out[i] = sum;
    if (++x == width) x = 0, y++;
  }
  return 1000 * y + x;
}
}

PLAIN static void report(const Vector &out) {
  printf("%zu of %zu\n", out.size(), out.capacity()), show(out.data(), out.size() * sizeof(double));
}

PLAIN static void pixels(const char *label, long width, long x) {
  mark(label), printf("%ld\n", by_pixels(N - 7, width, TAPS, x, image, samples)), SHOW(image);
}

PLAIN int main() {
  FILL(samples), FILL(taps);
  Vector first, second, x(samples, samples + N), h(taps, taps + TAPS);
  mark("nothing reserved"), filtered(first, samples, N, TAPS), report(first);
  mark("sizes that are loaded again"), by_vectors(second, x, h), report(second);
  x.reserve(2 * N);
  mark("the samples are the vector's own"), filtered(x, x.data() + N - TAPS, N / 2, TAPS), report(x);
  pixels("wide rows", WIDTH, 0);
  pixels("from the middle of a row", WIDTH, 123);
  pixels("rows of one", 1, 0);
}
