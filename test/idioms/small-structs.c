// Fields of a small struct, of mixed types, are cells of their own.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran shade
// CHECK-NEXT: in place

#include "harness.h"

struct pixel {
  float level;
  short weight;
  unsigned char red, green;
};

KERNEL void shade(int n, struct pixel *to, const struct pixel *from) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      to[i * n + j].level += from[j * n + i].weight * 0.1 + from[j * n + i].red;
      to[i * n + j].red = from[j * n + i].green;
    }
}

PLAIN int main(void) {
  static struct pixel A[400], B[400];
  for (int i = 0; i < 400; i++) B[i] = (struct pixel){i, -i, i * 3, i * 7};
  mark("apart"), shade(20, A, B), SHOW(A);
  mark("in place"), shade(20, B, B), SHOW(B);
}
