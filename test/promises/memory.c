// Scratch takes no more than the nest touches, whatever its trip counts and its bounding boxes.
// RUN: %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not=lory:

// CHECK:      no data
// CHECK-NEXT: lory: ran simulate
// CHECK-NEXT: narrow data
// CHECK-NEXT: lory: ran levels
// CHECK-NEXT: a small band
// CHECK-NEXT: lory: ran factor
// CHECK-NEXT: a long band
// CHECK-NEXT: an early stop in a small array
// CHECK-NEXT: lory: spoiled until_marker
// CHECK-NEXT: an early stop in a large array
// CHECK-NEXT: rare stores

#include "harness.h"
#include "peak.h"
#include <math.h>

enum { PATHS = 10000000, SAMPLES = 8000000, ORDER = 20000, BAND = 12 };
double weights[24], band[ORDER][BAND + 1], *rows[ORDER];
signed char samples[SAMPLES + 24];

KERNEL double simulate(long paths, long steps, const double *weights) {
  double total = 0;
  for (long path = 0; path < paths; path++) {
    double price = (int)path * 1e-9;
    for (long step = 0; step < steps; step++) price = price * weights[step] + 1;
    total += price;
  }
  return total;
}

KERNEL double levels(long n, long taps, const signed char *samples, const double *weights) {
  double total = 0;
  for (long i = 0; i < n; i++) {
    double level = 0;
    for (long k = 0; k < taps; k++) level += weights[k] * samples[i + k];
    total += level * level;
  }
  return total;
}

__attribute__((annotate("lory_readable"), annotate("lory_force"))) KERNEL int factor(long n, long width, double **A) {
  for (long i = width; i < n; i++)
    for (long j = i - width; j <= i; j++) {
      for (long k = i - width; k < j; k++) A[i][j] -= 1e-3 * A[i][k];
      if (A[i][j] <= 0) return 1;
    }
  return 0;
}

double grid[8000][8000];

__attribute__((annotate("lory_force"))) KERNEL int until_marker(long n, long steps) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      for (long k = 0; k < steps; k++) grid[i][j] += weights[k];
      if (grid[i][j] > 1e9) return 1;
    }
  return 0;
}

KERNEL void large_products(long m, long n, long depth, double *restrict C, double *restrict A, double *restrict B) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++) {
      double sum = 0;
      for (long k = 0; k < depth; k++) sum += A[i * depth + k] * B[k * n + j];
      if (sum > 1e9) C[i * n + j] = sum;
    }
}

PLAIN int main(void) {
  FILL(weights), FILL(samples), FILL(band);
  for (long i = 0; i < ORDER; i++) rows[i] = band[i] + BAND - i;
  mark("no data"), printf("%a\n", simulate(PATHS, 16, weights));
  mark("narrow data"), printf("%a\n", levels(SAMPLES, 24, samples, weights));
  mark("a small band"), factor(100, BAND, rows);
  mark("a long band"), factor(ORDER, BAND, rows), SHOW(band);
  grid[2][5] = 1e10;
  mark("an early stop in a small array"), until_marker(100, 8);
  mark("an early stop in a large array"), until_marker(8000, 8), SHOW(grid[1]);
  mark("rare stores"), large_products(384, 50000, 4, grid[0], band[0], band[1000]);
  printf("under 24 MiB: %d\n", peak_mib() < 24);
}
