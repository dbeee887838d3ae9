// LLVM keeps a copy of the body for `i + 3` wrapping around. No size reaches it, so new code has no loops for it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel -polly-parallel-force' \
// RUN:   %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS=-polly-process-unprofitable LORY_LOG=debug clang -O3 -fpass-plugin=%plugin -c %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s -check-prefix=LOOPS --implicit-check-not=4294967293

// CHECK: lory: ran kernel
// LOOPS: isl ast :: kernel

#include "harness.h"

enum { N = 20 };
unsigned cube[N + 3][N + 1][N + 1];
unsigned long sums[N + 3][23], steps[N + 1][21];

KERNEL void kernel(unsigned m, unsigned (*a)[m + 1][m + 1], unsigned long (*c)[23], unsigned long (*d)[21]) {
  for (unsigned i = 0; i < m; i++)
    for (unsigned j = 0; j < m; j++) {
      for (int k = j; k >= 0; k -= 2)
        for (unsigned l = 0; l < m; l++) a[k][l][j] += (unsigned)d[i][j] / 3;
      for (unsigned k = i + 3; k-- > i;) c[k][j] ^= a[k][j][i] + d[j][i + 2 - k];
    }
}

PLAIN int main(void) {
  for (int i = 0; i <= N; i++)
    for (int j = 0; j < 21; j++) steps[i][j] = 7 * i + j * j;
  kernel(N, cube, sums, steps);
  SHOW(cube), SHOW(sums);
}
