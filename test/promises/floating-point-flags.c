// Idle lanes, tile edges, untaken arms and misspeculations raise no flag or trap. Threads lose none.
// DEFINE: %{run} = %compare clang -O3 -fno-vectorize -fno-slp-vectorize %s -lm
// RUN: %{run} | FileCheck %s
// RUN: %{run} -march=native | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-process-unprofitable' %{run} -lgomp | FileCheck %s --check-prefixes=CHECK,THREADS
// RUN: %if aarch64 %{ env EMULATOR=qemu-aarch64 %{run} --target=aarch64-linux-gnu -static -fuse-ld=lld | FileCheck %s %}

// CHECK:   lory: ran potential
// CHECK:   lory: ran narrow
// CHECK:   lory: ran multiply_up
// CHECK:   lory: ran guarded
// CHECK:   lory: spoiled pivots
// CHECK:   with traps
// CHECK-NOT: lory: spoiled
// CHECK:   a true flag
// THREADS: lory: threads

#define _GNU_SOURCE
#include "harness.h"
#include <fenv.h>
#include <math.h>

enum { N = 101, WATCHED = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW };
double A[N][N], B[N][N], C[N][N], x[N], y[N];
float single[N];

KERNEL void potential(int n, double *restrict out, double *x, double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += y[j] / x[i];
    out[i] = sum;
  }
}

// With two lanes, the division fills half a register.
KERNEL void narrow(int n, double *restrict out, float *x) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += x[j] / x[i];
    out[i] = sum;
  }
}

// A cell that started from 0 would meet infinity.
KERNEL void multiply_up(int n, double C[n][n], double A[n][n], double B[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i][j] *= A[i][k] - B[k][j];
}

__attribute__((annotate("lory_force"))) KERNEL void guarded(int n, double *out, double A[n][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      double cell = A[i][j];
      out[j] += cell;
      if (cell != 0) out[j] += 1 / cell, A[i][j] = 3;
    }
}

__attribute__((annotate("lory_force"))) KERNEL int pivots(int n) {
  for (int k = 0; k < n; k++) {
    if (A[k][k] == 0) return k;
    for (int i = k + 1; i < n; i++) {
      double factor = A[i][k] / A[k][k];
      for (int j = k + 1; j < n; j++) A[i][j] -= factor * A[k][j];
    }
  }
  return -1;
}

#define TRY(call) (feclearexcept(FE_ALL_EXCEPT), call, printf("%d\n", fetestexcept(WATCHED)), SHOW(C), SHOW(A))

PLAIN static void all(void) {
  FILL(A), FILL(B), FILL(C), FILL(x), FILL(y);
  for (int i = 0; i < N; i++) single[i] = x[i];
  TRY(potential(N, C[0], x, y));
  TRY(narrow(N, C[1], single));
  for (int i = 0; i < N; i++) B[7][i] = -INFINITY;
  TRY(multiply_up(N, C, A, B));
  FILL(C);
  for (int i = 0; i < N; i++) A[i][50] = 0;
  TRY(guarded(N, C[0], A));
  for (int i = 0; i < N; i++) A[i][i] += N * N, A[i][50] = 0;
  TRY(pivots(N));
}

PLAIN int main(void) {
  all();
  mark("with traps");
  // Not every processor has traps.
  if (feenableexcept(WATCHED) >= 0) all();
  fedisableexcept(WATCHED);
  mark("a true flag");
  for (int i = 0; i < N; i += 20) FILL(x), x[i] = 0, TRY(potential(N, C[0], x, y));
}
