// Look-ups that lie close together need no gather, and read nothing outside their table.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native %s -lm | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_LOG=trace LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'resample' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'upwind' optimized: {{.*}}outer loop vectorized
// CHECK-COUNT-7: lory: ran resample
// CHECK-NEXT:    lory: ran upwind
// CHECK-NEXT:    the subscripts stray into the result

// PROGRAM:      isl ast :: resample
// PROGRAM:      = permute
// PROGRAM:      isl ast :: upwind
// PROGRAM:      = load {{.*}} x double> {{.*}} where
// PROGRAM-NEXT: = load {{.*}} x double> {{.*}} where

#include "fence.h"
#include "harness.h"

KERNEL void resample(int n, int length, float scale, float shift, const float *table, float *out) {
  for (int i = 0; i < n; i++) {
    float position = i * scale + shift;
    int at = (int)position;
    if (at >= 0 && at < length - 1) out[i] += table[at] + (position - at) * (table[at + 1] - table[at]);
  }
}

KERNEL void upwind(long n, const double *u, const double *q, double *flux) {
  for (long i = 0; i < n; i++) {
    double x = q[u[i] > 1.1 ? i : i + 1];
    while (x > 0.1) x /= 1 + u[i];
    flux[i] = x;
  }
}

enum { N = 20003, LENGTH = 10240 };

PLAIN int main(void) {
  static double U[N], FLUX[N];
  static float OUT[2 * N];
  double *q = before_a_fence(N * sizeof *q);
  float *table = before_a_fence(LENGTH * sizeof *table);
  FILL(U), fill(q, N);
  for (int i = 0; i < LENGTH; i++) table[i] = U[i];
  // Still, rising and falling, with steps on both sides of the widest window. Most run off both ends.
  float lines[][2] = {{0, 5}, {0.3f, 0}, {0.77f, -20}, {-0.77f, LENGTH + 20}, {2.1f, -3}, {-2.2f, LENGTH}, {9, -100}};
  for (int i = 0; i < 7; i++) resample(N, LENGTH, lines[i][0], lines[i][1], table, OUT), SHOW(OUT);
  // With this, the cell past the end of `q` is not chosen.
  U[N - 1] = 1.5;
  upwind(N, U, q, FLUX), SHOW(FLUX);
  mark("the subscripts stray into the result");
  resample(N, 2 * N, 1.5f, 0, OUT, OUT + N), SHOW(OUT);
}
