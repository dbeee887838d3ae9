// A dynamic programme on two swapped rows runs as a wavefront, with the statement that starts each row.
// RUN: env LORY_OPTIONS=-lory-vector-bits=256 %compare clang -O3 %s 2>&1 | FileCheck %s
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK: 'distance' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran distance

#include "harness.h"

static int least(int a, int b) { return a < b ? a : b; }

KERNEL void distance(int n, int m, const char *a, const char *b, int *above, int *row) {
  for (int i = 1; i <= n; i++) {
    row[0] = i;
    for (int j = 1; j <= m; j++)
      row[j] = least(above[j - 1] + (a[i - 1] != b[j - 1]), least(above[j], row[j - 1]) + 1);
    int *spare = above;
    above = row, row = spare;
  }
}

PLAIN int main(void) {
  static const int sizes[] = {0, 1, 7, 31, 32, 33, 100, 459};
  static char text[1000];
  static int rows[2][460];
  for (int i = 0; i < 1000; i++)
    text[i] = i * i * 31 % 101 % 4;
  for (int n = 0; n < 8; n++)
    for (int m = 0; m < 8; m++) {
      for (int j = 0; j < 460; j++)
        rows[0][j] = j;
      distance(sizes[n], sizes[m], text, text + 500, rows[0], rows[1]);
      SHOW(rows);
    }
}
