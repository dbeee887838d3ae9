// LLVM's vectors for a loop count, though another loop of the region has had a boundary split off.
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK: 'decode' optimized
// CHECK: lory: ran decode

#include "harness.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { STATES = 64, STEPS = 3001 };

uint8_t expected[2][2 * STATES];

static int distance(int path, int a, int b) { return abs(a - expected[0][path]) + abs(b - expected[1][path]); }

KERNEL void decode(int steps, const uint8_t *symbols, uint8_t (*choices)[STATES]) {
  int cost[STATES], next[STATES];
  for (int s = 0; s < STATES; s++) cost[s] = s == 0 ? 0 : 100000;
  for (int t = 0; t < steps; t++) {
    int a = symbols[2 * t], b = symbols[2 * t + 1];
    for (int s = 0; s < STATES; s++) {
      int low = cost[s >> 1] + distance(s, a, b), high = cost[(s + STATES) >> 1] + distance(s + STATES, a, b);
      choices[t][s] = high < low;
      next[s] = high < low ? high : low;
    }
    memcpy(cost, next, sizeof cost);
  }
}

PLAIN int main(void) {
  static uint8_t symbols[2 * STEPS], choices[STEPS][STATES];
  for (int i = 0; i < 2 * STATES; i++)
    expected[0][i] = -__builtin_parity(i & 109), expected[1][i] = -__builtin_parity(i & 79);
  for (int i = 0; i < 2 * STEPS; i++) symbols[i] = i * i * 37 % 251;
  decode(STEPS, symbols, choices), SHOW(choices);
}
