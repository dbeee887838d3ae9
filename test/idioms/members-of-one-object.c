// Arrays of different shapes in one struct are different arrays.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK: lory: ran product

#include "harness.h"

struct work {
  double a[100][70], b[70][93], c[100][93];
};

KERNEL void product(struct work *w, int n, int m, int p) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      for (int k = 0; k < p; k++) w->c[i][j] += w->a[i][k] * w->b[k][j];
}

PLAIN int main(void) {
  static struct work w;
  fill(&w.a[0][0], sizeof w / sizeof(double));
  product(&w, 100, 93, 70), SHOW(w);
  return 0;
}
