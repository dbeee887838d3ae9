// A loop that ends on data, or lies behind a branch on data, runs within one instance of a statement. The
// loops around it stay in the model, so the work beside it can move.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:
// RUN: env LORY_OPTIONS="-polly-parallel -polly-process-unprofitable -polly-parallel-force" \
// RUN:   %compare clang -O3 %s -lgomp | FileCheck %s --check-prefix=ALL

// CHECK:      lory: ran nearest
// CHECK-NEXT: lory: ran largest_first
// CHECK-NEXT: lory: ran settle
// CHECK-NEXT: a list inside the points

// ALL: lory: ran nearest
// ALL: lory: ran largest_first
// ALL: lory: ran settle
// ALL: lory: ran escape
// ALL: lory: ran sparse

#include "fence.h"
#include "harness.h"

KERNEL void nearest(int queries, int points, int dims, int k, double *q, double *p, double *best) {
  for (int i = 0; i < queries; i++)
    for (int j = 0; j < points; j++) {
      double distance = 0;
      for (int d = 0; d < dims; d++) distance += q[i * dims + d] * p[j * dims + d];
      if (distance < best[i * k + k - 1]) {
        int at = k - 1;
        for (; at > 0 && best[i * k + at - 1] > distance; at--) best[i * k + at] = best[i * k + at - 1];
        best[i * k + at] = distance;
      }
    }
}

KERNEL void largest_first(long n, long m, double *a, double *w, double *out) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < m; j++) {
      double sum = 0;
      for (long k = 0; k < m; k++) sum += a[i * m + k] * w[k * m + j];
      out[i * m + j] = sum;
    }
    long largest = 0;
    for (long j = 1; j < m; j++)
      if (out[i * m + j] > out[i * m + largest]) largest = j;
    if (largest != 0)
      for (long j = 0; j < m / 2; j++) out[i * m + j] -= out[i * m + largest];
  }
}

KERNEL void settle(long n, long m, double *a, double *out) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++) sum += a[i * m + j];
    double root = sum;
    while (root * root - sum > 1e-9) root = (root + sum / root) / 2;
    out[j] = root;
  }
}

KERNEL void escape(int height, int width, int most, int *counts) {
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      double re = 0, im = 0;
      int count = 0;
      for (; count < most && re * re + im * im < 4; count++) {
        double next = re * re - im * im + x * 0.03 - 2;
        im = 2 * re * im + y * 0.03 - 1, re = next;
      }
      counts[y * width + x] = count;
    }
}

typedef struct {
  int rows, *starts, *columns;
  double *values;
} Sparse;

KERNEL void sparse(const Sparse *a, int width, double *x, double *y) {
  for (int i = 0; i < a->rows; i++)
    for (int k = a->starts[i]; k < a->starts[i + 1]; k++)
      for (int v = 0; v < width; v++) y[i * width + v] += a->values[k] * x[a->columns[k] * width + v];
}

PLAIN int main(void) {
  static double A[130 * 130], B[130 * 130], OUT[130 * 130];
  static int COUNTS[70 * 90], STARTS[131], COLUMNS[520];
  double *best = before_a_fence(130 * 5 * sizeof *best);
  FILL(A), FILL(B);
  for (int i = 0; i < 130 * 5; i++) best[i] = 1e9;
  nearest(130, 130, 130, 5, A, B, best), show(best, 130 * 5 * sizeof *best);
  largest_first(130, 130, A, B, OUT), SHOW(OUT);
  settle(130, 130, A, OUT), SHOW(OUT);
  escape(70, 90, 50, COUNTS), SHOW(COUNTS);
  for (int i = 0; i < 130; i++) STARTS[i + 1] = STARTS[i] + i % 5;
  for (int k = 0; k < 520; k++) COLUMNS[k] = k * 7 % 130;
  sparse(&(Sparse){130, STARTS, COLUMNS, B}, 130, A, OUT), SHOW(OUT);
  mark("a list inside the points");
  nearest(130, 130, 130, 5, A, B, B + 130 * 120), SHOW(B);
  return 0;
}
