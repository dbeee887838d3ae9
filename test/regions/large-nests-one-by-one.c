// Nests that are too large for exact analysis together each get a turn of their own.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-only-func=regress %compare clang -O3 -march=x86-64-v3 %s -lm | FileCheck %s

// CHECK: lory: ran regress

#include "harness.h"

enum { N = 32, SAMPLES = 200 };

// Sums the normal equations over some samples, factors them, and solves by substitution.
KERNEL void regress(int count, const int *chosen, const double *samples, double *gram, double *x) {
  for (int s = 0; s < count; s++) {
    const double *sample = &samples[chosen[s] * N];
    for (int i = 0; i < N; i++) {
      for (int j = 0; j <= i; j++) gram[i * N + j] += sample[i] * sample[j];
      x[i] += sample[i];
    }
  }
  for (int i = 0; i < N; i++) gram[i * N + i] += count;
  for (int i = 0; i < N; i++)
    for (int j = 0; j <= i; j++) {
      double rest = gram[i * N + j];
      for (int k = 0; k < j; k++) rest -= gram[i * N + k] * gram[j * N + k];
      gram[i * N + j] = i == j ? __builtin_sqrt(rest) : rest / gram[j * N + j];
    }
  for (int i = 0; i < N; i++) {
    for (int k = 0; k < i; k++) x[i] -= gram[i * N + k] * x[k];
    x[i] /= gram[i * N + i];
  }
  for (int i = N - 1; i >= 0; i--) {
    for (int k = i + 1; k < N; k++) x[i] -= gram[k * N + i] * x[k];
    x[i] /= gram[i * N + i];
  }
}

int main(void) {
  static double samples[SAMPLES * N], gram[N * N], x[N];
  static int chosen[SAMPLES];
  FILL(samples);
  for (int s = 0; s < SAMPLES; s++) chosen[s] = s * 7 % SAMPLES;
  regress(SAMPLES, chosen, samples, gram, x);
  SHOW(gram), SHOW(x);
}
