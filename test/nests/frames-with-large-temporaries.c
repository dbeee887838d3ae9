// Parting the loop over the frames would take scratch memory for all of them, which the guard refuses for a long signal.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s

// CHECK:      long signal
// CHECK-NEXT: lory: ran analyse

#include "harness.h"

enum { WINDOW = 256, HOP = 16, ORDER = 17, LAGS = 96, FRAMES = 20000 };

KERNEL void analyse(int frames, const float *x, const float *window, float *restrict power, int *restrict pitch) {
  for (int f = 0; f < frames; f++) {
    float shaped[WINDOW], best = 0;
    double r[ORDER];
    for (int i = 0; i < WINDOW; i++) shaped[i] = window[i] * x[f * HOP + i];
    for (int lag = 0; lag < ORDER; lag++) {
      r[lag] = 0;
      for (int i = lag; i < WINDOW; i++) r[lag] += (double)shaped[i] * shaped[i - lag];
    }
    double error = r[0];
    for (int lag = 1; lag < ORDER; lag++) error -= r[lag] * r[lag] / (error + r[0]);
    power[f] = error;
    int winner = 0;
    for (int lag = 1; lag <= LAGS; lag++) {
      float sum = 0;
      for (int i = 0; i < WINDOW - LAGS; i++) sum += x[f * HOP + i] * x[f * HOP + i + lag];
      if (sum > best) best = sum, winner = lag;
    }
    pitch[f] = winner;
  }
}

PLAIN int main(void) {
  static float X[FRAMES * HOP + WINDOW], W[WINDOW], POWER[FRAMES];
  static int PITCH[FRAMES];
  for (int i = 0; i < FRAMES * HOP + WINDOW; i++) X[i] = i * 7 % 53 / 9.0f - 3;
  for (int i = 0; i < WINDOW; i++) W[i] = 1 + i % 5 / 7.0f;
  mark("long signal"), analyse(FRAMES, X, W, POWER, PITCH), SHOW(POWER), SHOW(PITCH);
}
