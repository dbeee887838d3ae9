// A truth value that passes from loop to loop in a buffer is a byte there, whichever code stores or loads it.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=x86-64-v3 %s | FileCheck %s
// RUN: clang -O3 -march=x86-64-v3 -fpass-plugin=%plugin -S -emit-llvm %s -o - | not grep -E '(load|store) i1[ ,]'

// CHECK: lory: ran grow

#include "harness.h"

enum { N = 200 };
unsigned char cells[2][N][N], *rows[2][N];

KERNEL int grow(unsigned char **now, unsigned char **next, int n, int m) {
  int alive = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      int around = 0;
      for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
          if (down || right) around += now[(i + down + n) % n][(j + right + m) % m];
      next[i][j] = around == 3 || (around == 2 && now[i][j]);
      alive += next[i][j];
    }
  return alive;
}

PLAIN int main(void) {
  for (int i = 0; i < N; i++) {
    rows[0][i] = cells[0][i], rows[1][i] = cells[1][i];
    for (int j = 0; j < N; j++) cells[0][i][j] = (i * i + 3 * j * j + i * j) % 7 < 3;
  }
  printf("%d\n", grow(rows[0], rows[1], N, N));
  SHOW(cells);
}
