// A store of one lane writes one cell, also where its value was worked out in wider lanes.
// REQUIRES: avx512vl
// RUN: %compare clang -O2 -march=x86-64-v4 %s 2>&1 | FileCheck %s
// RUN: %compare clang -O2 -march=native %s 2>&1 | FileCheck %s

// CHECK: lory: ran filter

#include "harness.h"

struct shape {
  int n, m;
  unsigned left, right;
  int stride;
};

KERNEL void filter(struct shape *s, short (*A)[s->stride], short (*B)[s->m], short (*C)[s->m], short (*D)[s->m]) {
  for (int i = 0; i < s->n; i++)
    for (int j = 0; j < s->m; j++) {
      if (j == 0 || j == s->m - 1) {
        B[i][j] = C[i][j];
        continue;
      }
      unsigned sum = D[i][j];
      if (i + 3 < s->n) sum += 7u * A[i + 3][(j - 2 + s->m) % s->m];
      sum += s->left * A[i][(j - 1 + s->m) % s->m];
      sum += s->right * A[i][(j + 1 + s->m) % s->m];
      sum += 7u * A[i][((j + 1) % s->m + s->m) % s->m];
      if (i + 3 < s->n) sum += 31u * A[i + 3][j];
      B[i][j] = sum;
    }
}

enum { N = 10, M = 67 };

PLAIN int main(void) {
  static short A[N][M], B[N][M], C[N][M], D[N][M];
  for (int i = 0; i < N; i++)
    for (int j = 0; j < M; j++) A[i][j] = 7 * j * j + i, C[i][j] = i + j, D[i][j] = 3 * j - i;
  filter(&(struct shape){N, M, 17, 93, M}, A, B, C, D);
  SHOW(B);
}
