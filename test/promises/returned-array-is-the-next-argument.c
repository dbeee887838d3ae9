// What holds within one call must not be written down for all: once the linker has inlined `step`, the array that one
// call returns is the next one's argument.
// RUN: clang -O2 -flto -DMAIN -c %s -o %t.main.o
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O2 -flto -fuse-ld=lld %s %t.main.o | FileCheck %s

// CHECK: lory: ran step

#include <stdio.h>
#include <stdlib.h>

double *step(double *p, int n, int k);

#ifdef MAIN
volatile int size = 100, place = 0, steps = 20;

int main(void) {
  int n = size, k = place, count = steps;
  double *p = calloc(n * n, sizeof *p);
  for (int t = 0; t < count; t++)
    p = step(p, n, k);
  printf("%g\n", p[0]);
}
#else
double *step(double *p, int n, int k) {
  double first = p[0];
  double *q = malloc(sizeof *q * n * n);
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      q[i * n + j] = p[i * n + j] * 2 + 1;
  q[0] = 7;
  q[k] = first + 1;
  return q;
}
#endif
