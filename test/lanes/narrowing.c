// Sums of pixels run in 16 bits where no result can tell, and in 32 where one can.
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s --check-prefix=DEFAULT
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=native %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM

// DEFAULT: 'edges' optimized: {{.*}}integers narrowed to 16 bits
// DEFAULT: lory: ran edges

// FORM-DAG: 'edges' optimized: {{.*}}integers narrowed to 16 bits
// FORM-DAG: 'paths' optimized: {{.*}}integers narrowed to 16 bits
// FORM-DAG: 'too_wide' optimized: vector inner loop
// CHECK: lory: ran edges
// CHECK: lory: ran paths
// CHECK: lory: ran too_wide

#include "harness.h"
#include <stdint.h>
#include <stdlib.h>

static int min(int a, int b) { return a < b ? a : b; }

KERNEL void edges(int rows, int n, const uint8_t (*in)[n], uint8_t (*out)[n]) {
  for (int y = 1; y < rows - 1; y++)
    for (int x = 1; x < n - 1; x++) {
      int across = in[y - 1][x + 1] - in[y - 1][x - 1] + 2 * (in[y][x + 1] - in[y][x - 1]) + in[y + 1][x + 1] - in[y + 1][x - 1];
      int down = in[y + 1][x - 1] - in[y - 1][x - 1] + 2 * (in[y + 1][x] - in[y - 1][x]) + in[y + 1][x + 1] - in[y - 1][x + 1];
      out[y][x] = min((abs(across) + abs(down)) >> 2, 255);
    }
}

// The sums can pass 65,535, but the minimum then takes another operand.
KERNEL void paths(int rows, int n, const uint16_t (*in)[n], uint16_t (*out)[n]) {
  for (int y = 0; y < rows; y++) {
    int least = in[y][0];
    for (int x = 1; x < n; x++) least = min(least, in[y][x]);
    for (int x = 1; x < n - 1; x++) out[y][x] = min(min(in[y][x], least + 600), in[y][x + 1] + 700) - least;
  }
}

KERNEL void too_wide(int rows, int n, const uint8_t (*in)[n], uint8_t (*out)[n]) {
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < n - 1; x++) out[y][x] = abs(in[y][x] * 130 - in[y][x + 1] * 129) >> 9;
}

enum { ROWS = 301, N = 1013 };

PLAIN int main(void) {
  static uint8_t A[ROWS][N], B[ROWS][N];
  static uint16_t C[ROWS][N], D[ROWS][N];
  unsigned state = 1;
  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x < N; x++) {
      state = state * 1664525 + 1013904223;
      A[y][x] = state >> 30 ? state >> 9 : -(state >> 20 & 1);
      C[y][x] = 65535 - (state >> 16) % (1 + y * y / 2);
    }
  edges(ROWS, N, A, B), SHOW(B);
  paths(ROWS, N, C, D), SHOW(D);
  too_wide(ROWS, N, A, B), SHOW(B);
}
