// A counter's final value is used afterwards, and its loop's bound has several cases.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 %s 2>&1 | FileCheck %s

// CHECK-NOT: internal error
// CHECK:     lory: ran kernel

#include "harness.h"

struct sizes {
  int n;
};

KERNEL int kernel(struct sizes *s, unsigned (*A)[s->n + 1], unsigned (*B)[s->n + 1]) {
  int j = 0;
  for (size_t i = 0; i < s->n; i++)
    for (int k = i; k < s->n; k++) A[i][k] *= 3u;
  for (int i = 0; i < s->n; i++)
    for (j = 0; j < s->n; j++)
      for (int k = j; k <= s->n - 1; k++) A[j][k] += 7u * B[j][i] * B[k][i];
  return j;
}

int main(void) {
  static unsigned A[20][20], B[20][20];
  FILL(A), FILL(B);
  int last = kernel(&(struct sizes){19}, A, B);
  SHOW(last), SHOW(A);
}
