// Lanes that share cells, as in `a[i / 2]`, load each once, and none beyond the last.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_LOG=trace LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'in_phase' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'out_of_phase' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'from_anywhere' optimized: {{.*}}outer loop vectorized
// CHECK-COUNT-4: lory: ran in_phase
// CHECK-COUNT-4: lory: ran out_of_phase
// CHECK-COUNT-4: lory: ran from_anywhere

// PROGRAM:      isl ast :: in_phase
// PROGRAM:      = shuffle {{.*}} [0, 0, 1, 1, 2, 2,
// PROGRAM:      isl ast :: out_of_phase
// PROGRAM-DAG:  = shuffle {{.*}} [0, 1, 1, 2, 2, 3, 3,
// PROGRAM-DAG:  = shuffle {{.*}} [0, 1, 1, 1, 1,

#include "fence.h"
#include "harness.h"

#define NEST(name) KERNEL void name(int first, int n, const float *coarse, float *fine)

// LLVM leaves a loop with this in it scalar.
static inline float settled(float x) {
  while (x > 0.5f) x /= 1.7f;
  return x;
}

NEST(in_phase) {
  for (int i = 0; i < n; i++) fine[i] = settled(fine[i] + coarse[i / 2]);
}

NEST(out_of_phase) {
  for (int i = 0; i < n; i++) fine[i] = settled(coarse[(i + 1) / 2] + coarse[(i + 3) / 4]);
}

// Which lanes share a cell is known only at run time.
NEST(from_anywhere) {
  for (int i = first; i < n; i++) fine[i] = settled(fine[i] + coarse[i >> 1]);
}

enum { N = 4096 };

PLAIN static void run(typeof(in_phase) *nest, int phase) {
  static double RANDOM[N + 3];
  FILL(RANDOM);
  for (int extra = 0; extra < 4; extra++) {
    int n = N + extra, cells = (n - 1 + phase) / 2 + 1;
    float *coarse = before_a_fence(cells * sizeof *coarse), *fine = before_a_fence(n * sizeof *fine);
    for (int i = 0; i < n; i++) fine[i] = coarse[i % cells] = RANDOM[i];
    nest(extra, n, coarse, fine), show(fine, n * sizeof *fine);
  }
}

PLAIN int main(void) { run(in_phase, 0), run(out_of_phase, 1), run(from_anywhere, 0); }
