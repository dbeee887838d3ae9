// A store of a byte may change any size in a struct, and the guard tests that it does not.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran halve
// CHECK-NEXT: over its own sizes

#include "harness.h"
#include <stdint.h>

struct image {
  uint8_t *pixels;
  int width, height;
  uint8_t spare[400];
};

KERNEL void halve(struct image *image) {
  for (int x = 0; x < image->width; x++)
    for (int y = 0; y < image->height; y++) image->pixels[y * image->width + x] /= 2;
}

PLAIN int main(void) {
  static struct image image = {image.spare, 20, 20};
  for (int i = 0; i < 400; i++) image.spare[i] = i * 7;
  mark("apart"), halve(&image), SHOW(image.spare);
  image.pixels = (uint8_t *)&image + offsetof(struct image, width);
  mark("over its own sizes"), halve(&image), SHOW(image.spare);
  printf("%d %d\n", image.width, image.height);
}
