// LLVM's vectorizer takes the fields of pixels with a few shuffles. Lane by lane they would be slower, and
// thousands of instructions.
// RUN: %lory -O3 --target=x86_64 -mavx2 -S -o /dev/null %s 2>&1 | FileCheck %s

// CHECK: 'to_planes' left alone: no gain expected
// CHECK: 'from_gray' left alone: no gain expected

typedef unsigned char Sample;

void to_planes(int rows, int columns, Sample **in, Sample **red, Sample **green, Sample **blue) {
  for (int i = 0; i < rows; i++) {
    Sample *pixel = in[i], *r = red[i], *g = green[i], *b = blue[i];
    for (int j = 0; j < columns; j++) r[j] = *pixel++, g[j] = *pixel++, b[j] = *pixel++;
  }
}

void from_gray(int rows, int columns, Sample **in, Sample **out) {
  for (int i = 0; i < rows; i++) {
    Sample *gray = in[i], *pixel = out[i];
    for (int j = 0; j < columns; j++, pixel += 3) pixel[0] = pixel[1] = pixel[2] = gray[j];
  }
}
