// A convolution that asks each tensor for its sizes at every access. LLVM loads them again and again, and the
// assumptions that those loads agree must not spend the budget.
// RUN: %compare clang++ -O3 %s | FileCheck %s

// CHECK: lory: ran {{.*}}convolve

#include "harness.h"

struct Shape {
  int rank;
  int sizes[6];
  int offset(int a, int b, int c, int d) const {
    return ((a * sizes[1] + b) * sizes[2] + c) * sizes[3] + d;
  }
};

struct Window {
  short stride[2], dilation[2], padding[2];
};

KERNEL void convolve(const Window &window, const Shape &from, const float *input, const Shape &taps,
                     const float *filter, const Shape &to, float *output) {
  const Window w = window;
  const int height = from.sizes[1], width = from.sizes[2], depth = taps.sizes[3];
  const int rows = to.sizes[1], columns = to.sizes[2], channels = to.sizes[3];
  const int batches = to.sizes[0], tall = taps.sizes[1], wide = taps.sizes[2];
  for (int b = 0; b < batches; b++)
    for (int row = 0; row < rows; row++)
      for (int column = 0; column < columns; column++)
        for (int channel = 0; channel < channels; channel++) {
          float sum = 0;
          for (int i = 0; i < tall; i++)
            for (int j = 0; j < wide; j++) {
              int y = row * w.stride[0] - w.padding[0] + i * w.dilation[0];
              int x = column * w.stride[1] - w.padding[1] + j * w.dilation[1];
              if (x < 0 || x >= width || y < 0 || y >= height) continue;
              for (int k = 0; k < depth; k++)
                sum += input[from.offset(b, y, x, k)] * filter[taps.offset(channel, i, j, k)];
            }
          output[to.offset(b, row, column, channel)] = sum;
        }
}

PLAIN int main() {
  static float input[12 * 12 * 32], filter[64 * 3 * 3 * 32], output[12 * 12 * 64];
  for (int at = 0; at < 12 * 12 * 32; at++) input[at] = at % 23 * 0.37f;
  for (int at = 0; at < 64 * 3 * 3 * 32; at++) filter[at] = at % 17 * 0.11f - 1;
  convolve({{1, 1}, {1, 1}, {1, 1}}, {4, {1, 12, 12, 32}}, input, {4, {64, 3, 3, 32}}, filter,
           {4, {1, 12, 12, 64}}, output);
  SHOW(output);
}
