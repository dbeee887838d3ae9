// Each row counts only as far as the nest touches it, so a packed triangle passes.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      packed
// CHECK-NEXT: lory: ran sweep
// CHECK-NEXT: one cell short

#include "rows.h"

KERNEL void sweep(int n, double **L) {
  for (int j = 0; j < n; j++)
    for (int i = j + 1; i < n; i++)
      L[i][j] = L[i][j] * L[j][j] + L[i - 1][j];
}

PLAIN static void pack(void) {
  for (int i = 0; i < N; i++) A[i] = pool + i * (i + 1) / 2;
}

int main(void) {
  lay_out();
  pack();
  TRY("packed", sweep(N, A));
  pack(), A[9]--;
  TRY("one cell short", sweep(N, A));
}
