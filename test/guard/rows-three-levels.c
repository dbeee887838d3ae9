// A table of tables of rows.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran smooth
// CHECK-NEXT: plane read twice
// CHECK-NEXT: lory: ran smooth
// CHECK-NEXT: plane written twice
// CHECK-NEXT: row in two planes

#include "harness.h"

enum { N = 9 };

KERNEL void smooth(int n, double ***to, double ***from) {
  for (int k = 0; k < n; k++)
    for (int i = 1; i < n; i++)
      for (int j = 0; j < n; j++)
        to[i][j][k] = to[i][j][k] * from[i][j][k] + from[i - 1][j][k];
}

PLAIN int main(void) {
  static double cells[2 * N][N][N], *rows[2 * N][N], **planes[2 * N];
  FILL(cells);
  for (int i = 0; i < 2 * N; i++) {
    planes[i] = rows[i];
    for (int j = 0; j < N; j++) rows[i][j] = cells[i][j];
  }
  mark("apart"), smooth(N, planes, planes + N);
  planes[N + 5] = planes[N + 2];
  mark("plane read twice"), smooth(N, planes, planes + N);
  planes[5] = planes[2];
  mark("plane written twice"), smooth(N, planes, planes + N);
  planes[5] = rows[5], rows[7][1] = rows[3][8];
  mark("row in two planes"), smooth(N, planes, planes + N);
  SHOW(cells);
}
