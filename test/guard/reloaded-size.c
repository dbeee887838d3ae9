// LLVM loads a size again after each store that might change it, and joins the loads in a PHI.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm 2>&1 | FileCheck %s

// CHECK:      apart
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: overwritten
// CHECK-NOT:  lory: ran

#include "harness.h"

struct shape {
  int rows, columns;
};

KERNEL void kernel(struct shape *shape, int *cells) {
  for (int j = 0; j < shape->columns; j++)
    for (int i = 0; i < shape->rows; i++) cells[i * shape->columns + j] /= 2;
}

int main(void) {
  static int cells[400] = {[7] = 20, [8] = 20, [399] = 99};
  mark("apart"), kernel(&(struct shape){20, 20}, cells);
  mark("overwritten"), kernel((struct shape *)&cells[7], cells);
  SHOW(cells);
}
