// LLVM has found that no pointer in memory leads to `counts`. The new code gets one that way.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel' %compare clang -O3 %s -lgomp | FileCheck %s

// CHECK: lory: ran count

#include "harness.h"

enum { N = 64 };
static int counts[512];
unsigned char keys[N][N];
int seen[N][N];

KERNEL void count(int n, long offset) {
  int *window = counts + offset;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      window[keys[i][j]] += 1;
      seen[i][j] = counts[i];
    }
}

PLAIN int main(void) {
  for (int i = 0; i < N * N; i++) keys[i / N][i % N] = i % N;
  count(N, 0);
  SHOW(seen);
}
