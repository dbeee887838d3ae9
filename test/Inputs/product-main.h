// A program that calls one product, of a size that the compiler cannot know.

#include "harness.h"
#include "product.h"

double A[90 * 90], B[90 * 90], C[90 * 90];
volatile int size = 90;

int main(void) {
  FILL(A), FILL(B);
  product(size, C, A, B);
  SHOW(C);
}
