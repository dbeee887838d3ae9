// New code takes the address of a local array. LLVM must still know that nothing else leads to it, or a nest that was
// left alone would lose its vectors, and with them the products that it fuses.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-invariant-load-hoisting=false' %compare clang -O3 -march=x86-64-v3 -ffp-contract=fast %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-invariant-load-hoisting=false' clang -O3 -march=x86-64-v3 -ffp-contract=fast -fpass-plugin=%plugin -Rpass=loop-vectorize -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=LEFT

// CHECK: lory: ran kernel

#include "harness.h"

struct fields {
  long n, m, steps;
  float beta, (*a)[64], (*c)[64];
};

KERNEL void kernel(struct fields *s) {
  float b[32][64] = {0};
  for (long i = 0; i < s->steps; i++) {
    for (long j = s->n - 3; j >= 0; j--)
      // LEFT: :[[@LINE+1]]:7: remark: vectorized loop
      for (long k = s->m - 1; k >= 0; k--)
        b[j][k] = s->beta * s->a[j][k] + s->beta * s->a[j + 2][k] + 0.7f * s->a[j + 2][k] + 0.3f * s->a[j + 1][k] +
                  0.7f * s->a[j + 2][k];
    for (long j = 0; j < s->n - 2; j++)
      for (long k = 2; k < s->m - 2; k++) s->c[j][k] = b[j][k - 2] + b[j][k];
  }
}

PLAIN int main(void) {
  static float a[34][64], c[32][64];
  for (int at = 0; at < 34 * 64; at++) a[at / 64][at % 64] = 1.0f / (3 + at);
  kernel(&(struct fields){30, 60, 2, 0.3f, a, c});
  SHOW(c);
}
