// The loop over a few channels is collapsed with the one around it, so that vectors span both.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_LOG=debug LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'filter' optimized: {{.*}}vector
// FORM-DAG: 'blur' optimized: {{.*}}vector
// CHECK-COUNT-3: lory: ran filter
// CHECK-COUNT-3: lory: ran blur
// CHECK-NEXT:    no samples
// CHECK-NEXT:    near misses

// PROGRAM:     isl ast :: filter
// PROGRAM:     for ({{.*}}collapsed.
// PROGRAM:     isl ast :: blur
// PROGRAM:     for ({{.*}}collapsed.
// PROGRAM:     isl ast :: all_but_one
// PROGRAM-NOT: collapsed.

#include "fence.h"
#include "harness.h"

KERNEL void filter(int n, int channels, int taps, const double *h, const double *x, double *y) {
  for (int i = 0; i < n; i++)
    for (int c = 0; c < channels; c++) {
      double sum = 0;
      for (int k = 0; k < taps; k++) sum += h[k] * x[(i + k) * channels + c];
      y[i * channels + c] = sum;
    }
}

// The loops start inside a border, which must stay as it is.
KERNEL void blur(int height, int width, int channels, int r, const double *h, const double *in, double *out) {
  for (int y = 0; y < height; y++)
    for (int x = r; x < width - r; x++)
      for (int c = 0; c < channels; c++) {
        double sum = 0;
        for (int k = -r; k <= r; k++) sum += h[k + r] * in[(y * width + x + k) * channels + c];
        out[(y * width + x) * channels + c] = sum;
      }
}

KERNEL void all_but_one(int n, int channels, int taps, const double *h, const double *x, double *y) {
  for (int i = 0; i < n; i++)
    for (int c = 0; c < channels - 1; c++)
      for (int k = 0; k < taps; k++) y[i * channels + c] += h[k] * x[(i + k) * channels + c];
}

KERNEL void own_gains(int n, int channels, int taps, const double *h, const double *x, double *y) {
  for (int i = 0; i < n; i++)
    for (int c = 0; c < channels; c++)
      for (int k = 0; k < taps; k++) y[i * channels + c] += h[c] * x[(i + k) * channels + c];
}

enum { N = 1003, TAPS = 17, HEIGHT = 17, WIDTH = N / HEIGHT };

PLAIN static double *filled(size_t count) {
  double *cells = before_a_fence(count * sizeof *cells);
  fill(cells, count);
  return cells;
}

PLAIN static void run(typeof(filter) *nest, int channels) {
  double *y = filled(N * channels);
  nest(N, channels, TAPS, filled(TAPS), filled((N + TAPS - 1) * channels), y), show(y, N * channels * sizeof *y);
}

PLAIN int main(void) {
  for (int channels = 1; channels <= 3; channels++) run(filter, channels);
  for (int channels = 1; channels <= 3; channels++) {
    double *out = filled(N * channels);
    blur(HEIGHT, WIDTH, channels, TAPS / 2, filled(TAPS), filled(N * channels), out);
    show(out, N * channels * sizeof *out);
  }
  // The product of two negative counts is positive.
  mark("no samples"), filter(-N, -3, TAPS, filled(0), filled(0), filled(0));
  mark("near misses"), run(all_but_one, 3), run(own_gains, 3);
}
