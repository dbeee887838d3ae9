// The last values of a recurrence take a cell for each row, and no copy of the whole array.
// RUN: env LORY_OPTIONS=-polly-parallel %compare clang -O3 %s -lgomp | FileCheck %s
// RUN: env LORY_LOG=trace %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -check-prefix=MODEL --implicit-check-not='_expanded[*][*]'

// CHECK: lory: ran smooth
// MODEL: _expanded[*];

#include "harness.h"

KERNEL void smooth(int n, float A[n][n]) {
  for (int x = 0; x < n; x++) {
    float last = 0, older = 0;
    for (int y = 0; y < n; y++) {
      float value = 0.5f * A[x][y] + 0.25f * last + 0.125f * older;
      older = last;
      A[x][y] = last = value;
    }
    last = older = 0;
    for (int y = n - 1; y >= 0; y--) {
      float value = 0.5f * A[x][y] + 0.25f * last + 0.125f * older;
      older = last;
      A[x][y] = last = value;
    }
  }
  for (int x = 0; x < n; x++) {
    float last = 0, older = 0;
    for (int y = 0; y < n; y++) {
      float value = 0.5f * A[y][x] + 0.25f * last + 0.125f * older;
      older = last;
      A[y][x] = last = value;
    }
    last = older = 0;
    for (int y = n - 1; y >= 0; y--) {
      float value = 0.5f * A[y][x] + 0.25f * last + 0.125f * older;
      older = last;
      A[y][x] = last = value;
    }
  }
}

int main(void) {
  enum { N = 900 };
  static float A[N * N];
  FILL(A);
  smooth(N, (void *)A);
  SHOW(A);
}
