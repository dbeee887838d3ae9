// Fields and channels are moved as whole vectors, but none beyond the last that the loop touches.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native %s -lm | FileCheck %s --implicit-check-not='lory: ran'

// FORM-DAG: 'collide' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'tint' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'channels' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran collide
// CHECK-NEXT: lory: ran tint
// CHECK-NEXT: lory: ran channels
// CHECK-NEXT: a store changes what is read again

#include "fence.h"
#include "harness.h"

struct cell { float f[9]; };
struct pixel { unsigned char r, g, b; };

// Each store may overlap the fields that are read after it.
KERNEL void collide(int n, const struct cell *from, struct cell *to) {
  for (int i = 0; i < n; i++) {
    float density = 0;
    for (int k = 0; k < 9; k++) density += from[i].f[k];
    while (density > 2) density /= 1.7f;
    for (int k = 0; k < 9; k++) to[i].f[k] = from[i].f[k] + from[i].f[8 - k] / (density + k);
  }
}

KERNEL void tint(int n, const struct pixel *from, struct pixel *to) {
  for (int i = 0; i < n; i++) {
    float level = from[i].r + from[i].g + from[i].b;
    while (level > 40) level = level / 1.7f;
    to[i].r = level, to[i].g = from[i].b, to[i].b = from[i].g / 2;
  }
}

KERNEL void channels(int n, const double *from, double *to) {
  for (int i = 0; i < n; i++) {
    double x = from[4 * i], y = from[4 * i + 2];
    while (x > 0.1) x = x / (1 + y);
    to[3 * i] = x, to[3 * i + 1] = y;
  }
}

enum { N = 20000 };

PLAIN int main(void) {
  static double RANDOM[9 * N];
  FILL(RANDOM);
  struct cell *cells = before_a_fence(N * sizeof *cells), *next = before_a_fence(N * sizeof *next);
  for (int i = 0; i < 9 * N; i++) cells[i / 9].f[i % 9] = RANDOM[i];
  collide(N, cells, next), show(next, N * sizeof *next);

  struct pixel *image = before_a_fence(N * sizeof *image), *tinted = before_a_fence(N * sizeof *tinted);
  __builtin_memcpy(image, RANDOM, N * sizeof *image);
  tint(N, image, tinted), show(tinted, N * sizeof *tinted);

  double *from = before_a_fence((4 * N - 1) * sizeof *from), *to = before_a_fence((3 * N - 1) * sizeof *to);
  fill(from, 4 * N - 1), fill(to, 3 * N - 1);
  channels(N, from, to), show(to, (3 * N - 1) * sizeof *to);

  mark("a store changes what is read again");
  collide(N, cells, cells), show(cells, N * sizeof *cells);
}
