// A lane that skips a store has not loaded its subscript either, and `-lory-check` must not ask for it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=mark_slots -lory-vector-bits=256 -lory-seed=2' \
// RUN:   %compare clang -O3 %s | FileCheck %s

// CHECK: lory: ran mark_slots

#include "harness.h"

enum { N = 20, M = 37, SLOTS = 8 };

KERNEL void mark_slots(int n, int m, int slots, const unsigned *values, const unsigned char *places, unsigned *marks,
                       unsigned *digits) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      unsigned value = values[i * m + j], count = 0;
      if ((value & 4) == 0) marks[(i * m + j) * slots + (places[i * m + j] & 7)] = value;
      for (; value > 9; value /= 3) count += value;
      digits[i * m + j] = count;
    }
}

int main(void) {
  static unsigned values[N * M], marks[N * M * SLOTS], digits[N * M];
  static unsigned char places[N * M];
  for (unsigned at = 0; at < N * M; at++) values[at] = at * 2654435761u >> 12, places[at] = at * 11;
  mark_slots(N, M, SLOTS, values, places, marks, digits);
  SHOW(marks), SHOW(digits);
}
