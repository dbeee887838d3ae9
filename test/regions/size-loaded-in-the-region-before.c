// The second loop follows the last load of a size in the first. Once that has new code, the load is not always run.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=sweeps' \
// RUN:   %compare clang -O2 -fno-strict-aliasing -fverify-intermediate-code %s | FileCheck %s

// CHECK-COUNT-2: lory: ran sweeps

#include "harness.h"

struct fields {
  size_t n, m, p;
  double *a, *b, *c;
};

KERNEL void sweeps(struct fields *s) {
  for (size_t i = 0; i < s->m; i++) {
    for (size_t j = 0; j < s->p; j++) s->c[j] = s->b[j] + s->a[i];
    for (size_t j = 0; j < s->p; j++) s->b[i % 4] = s->c[j];
    for (size_t j = 0; j < s->n; j++) s->c[j] = s->a[j] - s->b[j];
    for (size_t j = 0; j < s->n; j++) s->a[j] += s->c[j + 1];
    // This keeps the outer loop from being a region.
    __asm__ volatile("");
  }
}

int main(void) {
  static double a[40], b[40], c[41];
  FILL(a), FILL(b), FILL(c);
  sweeps(&(struct fields){40, 5, 30, a, b, c});
  SHOW(a), SHOW(b), SHOW(c);
}
