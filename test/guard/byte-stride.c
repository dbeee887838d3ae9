// A pitch in bytes need not be a multiple of the element, but rows must not share a byte.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      whole elements
// CHECK-NEXT: lory: ran scale
// CHECK-NEXT: half an element over
// CHECK-NEXT: lory: ran scale
// CHECK-NEXT: rows share half an element

#include "harness.h"

typedef unsigned __attribute__((aligned(1))) Pixel;

KERNEL void scale(long n, char *image, long pitch) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      Pixel *row = (Pixel *)(image + i * pitch);
      row[j] = row[j] * 3 + i;
    }
}

int main(void) {
  static double image[300];
  FILL(image);
  mark("whole elements"), scale(20, (char *)image, 84);
  mark("half an element over"), scale(20, (char *)image, 82);
  mark("rows share half an element"), scale(20, (char *)image, 78);
  SHOW(image);
}
