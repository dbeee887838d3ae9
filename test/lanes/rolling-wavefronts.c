// Smith-Waterman with affine gaps runs as a wavefront through its rolling rows. The first of the best cells wins.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native %s -lm | FileCheck %s --implicit-check-not='lory: ran'

// FORM-DAG: 'score' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'locate' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran score
// CHECK-NEXT: lory: ran locate
// CHECK-NEXT: many cells are best
// CHECK-NEXT: lory: ran locate
// CHECK-NEXT: no cell is above zero
// CHECK-NEXT: lory: ran locate

#include "harness.h"

enum { N = 301, M = 403, LETTERS = 24 };
int substitution[LETTERS][LETTERS], H[M], E[M], end[2];

static int max(int a, int b) { return a > b ? a : b; }

#define ALIGN(name, note)                                                                          \
  KERNEL int name(int n, int m, const unsigned char *a, const unsigned char *b, int *h, int *e) {  \
    int best = 0, row = -1, column = -1;                                                           \
    for (int j = 0; j < m; j++) h[j] = e[j] = 0;                                                   \
    for (int i = 0; i < n; i++) {                                                                  \
      int diagonal = 0, left = 0, f = 0;                                                           \
      for (int j = 0; j < m; j++) {                                                                \
        e[j] = max(e[j] - 1, h[j] - 11), f = max(f - 1, left - 11);                                \
        left = max(max(diagonal + substitution[a[i]][b[j]], max(e[j], f)), 0);                     \
        diagonal = h[j], h[j] = left;                                                              \
        note;                                                                                      \
      }                                                                                            \
    }                                                                                              \
    end[0] = row, end[1] = column;                                                                 \
    return best;                                                                                   \
  }

ALIGN(score, best = max(best, left))
ALIGN(locate, if (left > best) (best = left, row = i, column = j))

#define TRY(align) (printf("%d\n", align(N, M, A, B, H, E)), SHOW(H), SHOW(E), SHOW(end))

PLAIN static void set_scores(int match, int mismatch) {
  for (int a = 0; a < LETTERS; a++)
    for (int b = 0; b < LETTERS; b++) substitution[a][b] = a == b ? match : mismatch - (a + 2 * b) % 3;
}

PLAIN int main(void) {
  static unsigned char A[N], B[M];
  for (int i = 0; i < N; i++) A[i] = i * i / 7 % LETTERS;
  for (int j = 0; j < M; j++) B[j] = j % 40 < 30 ? A[(j + j / 50) % N] : j % LETTERS;
  set_scores(7, -1), TRY(score), TRY(locate);
  mark("many cells are best");
  for (int j = 0; j < M; j++) B[j] = j % 2 ? 5 * j % LETTERS : 23;
  set_scores(1, -50), TRY(locate);
  mark("no cell is above zero");
  set_scores(-1, -1), TRY(locate);
}
