// A row that covers its own table changes where later rows are, so the original runs.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran paint
// CHECK-NEXT: over the table

#include "harness.h"

enum { N = 16 };

KERNEL void paint(int n, unsigned char **rows, const unsigned char *from) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      rows[i][j] = from[j * n + i];
}

int main(void) {
  static unsigned char cells[N + 1][N], from[N][N], *rows[N];
  for (int i = 0; i < N; i++) rows[i] = cells[i];
  // Row 0 receives two pointers, to the spare row and to row 5.
  unsigned char *moved[] = {cells[N], cells[5]};
  for (int j = 0; j < N; j++) from[j][4] = j + 1;
  mark("apart"), paint(N, rows, *from), SHOW(cells);
  for (int j = 0; j < N; j++) from[j][0] = ((unsigned char *)moved)[j];
  rows[0] = (unsigned char *)&rows[4];
  mark("over the table"), paint(N, rows, *from), SHOW(cells);
}
