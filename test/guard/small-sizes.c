// With no options, small sizes run the original.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      small
// CHECK-NEXT: large
// CHECK-NEXT: lory: ran product

#include "harness.h"
#include "product.h"

int main(void) {
  static double A[100 * 100], B[100 * 100], C[100 * 100];
  FILL(A), FILL(B), FILL(C);
  mark("small"), product(2, C, A, B);
  mark("large"), product(100, C, A, B);
  SHOW(C);
}
