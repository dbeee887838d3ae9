// A 64-bit division by a constant needs no library on a 32-bit processor, wherever new code puts it.
// REQUIRES: i386
// DEFINE: %{flags} = -O3 --target=i686-linux-gnu -msse2
// DEFINE: %{forced} = env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=multiples,quotients -lory-vector-bits=256'
// RUN: %{forced} %compare clang %{flags} -static %s -lm | FileCheck %s
// RUN: %{forced} clang %{flags} -fpass-plugin=%plugin -I %S/../Inputs -S %s -o - | FileCheck %s --check-prefix=CODE

// CHECK: lory: ran multiples
// CHECK: lory: ran quotients

// CODE:     multiples.lory:
// CODE-NOT: di3
// CODE:     .size multiples.lory
// CODE:     quotients.lory:
// CODE-NOT: di3
// CODE:     .size quotients.lory

#include "harness.h"
#include <stdint.h>

enum { N = 37 };

// LLVM tests this remainder for zero with a product, but not once it has gone through a vector.
KERNEL void multiples(int n, uint64_t (*A)[N], uint64_t *found) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) found[j] |= A[i][j] % 61 == 0 ? A[i][j] : 0;
}

KERNEL void quotients(int n, uint64_t (*A)[N], uint64_t (*B)[N]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      int64_t x = A[i][j];
      B[i][j] = A[i][j] / 7 + 3 * (A[i][j] % 0x7fffffffffffffe7) + 5 * (uint64_t)(x / -1000) +
                11 * (uint64_t)(x % 1000000007) + 13 * (uint64_t)(x / 3);
    }
}

int main(void) {
  static uint64_t A[N][N], B[N][N], found[N];
  const uint64_t centres[] = {0, INT64_MAX, 0x7fffffffffffffe7, 0xffffffffffffffce, 61 * 7000, -1000};
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) A[i][j] = (i < 6 ? centres[i] : i * 0x9e3779b97f4a7c15) + j - N / 2;
  multiples(N, A, found);
  quotients(N, A, B);
  SHOW(found);
  SHOW(B);
}
