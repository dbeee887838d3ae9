// LLVM reloads `s->m` only on the path that stores, and keeps the old value on the other. That must not get lost.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 %s 2>&1 | FileCheck %s
// CHECK: lory: ran scatter_rows

#include "harness.h"

struct sparse {
  int n, m;
  long *start;
  unsigned *value;
};

KERNEL void scatter_rows(struct sparse *s, int width, unsigned *old, unsigned *sums, unsigned *new) {
  for (int i = 0; i < s->n; i++)
    for (int j = 0; j < s->m; j++) {
      unsigned kept = old[i * width + j];
      for (int k = s->start[j]; k <= s->start[j + 1] - 1; k++)
        for (int l = 0; l < width; l++) sums[s->start[k] * width + l] += s->value[k] * s->value[l];
      new[i * (s->m + 1) + j] = kept;
    }
}

enum { M = 40, WIDTH = 9 };

PLAIN int main(void) {
  static long start[M + 1];
  static unsigned value[3 * M], sums[M * WIDTH], new[3 * (M + 1)];
  for (int j = 0; j <= M; j++) start[j] = j / 3;
  for (int k = 0; k < 3 * M; k++) value[k] = 7 * k + 1;
  // Its members are read ahead only if they lie in one page.
  static _Alignas(64) struct sparse matrix = {3, M, start, value};
  scatter_rows(&matrix, WIDTH, value, sums, new);
  SHOW(sums), SHOW(new);
}
