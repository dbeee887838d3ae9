// The budget of the guard's footprints runs out at a pivot whose failure isl overlooks.
// RUN: env LORY_LOG=debug LORY_OPTIONS='-polly-process-unprofitable -lory-seed=989072' %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: loop generation spent its isl budget

#include <stdint.h>

double kernel(long n, long m, double beta, unsigned forwards, unsigned backwards, float beta_float,
              float alpha_float, double (*A)[78][249], double *B) {
  float C[38] = {0};
  double x1 = beta;
  for (long i = 1; i < n; i++) {
    for (long j = 1; j < n; j++) {
      for (long k = 0; k <= m - 1; k++) {
        C[k] = ((beta_float * (float)A[i][j][k] + (float)A[i + 1][j][k]) * ((float)(k) * alpha_float));
      }
      for (long k = 0; k < m; k++) {
        A[i - 1][j + n][k] += (double)C[k + 1];
      }
      for (long k = 1; k < m; k++) {
        if (B[j % 2 + 1] < A[k][i + 2][j]) {
          x1 = (0.7 * A[i + 1][j][((unsigned)(k - 1 + 2) + backwards)] + B[k]);
        }
        A[i][j][(uint8_t)(k - 1 + forwards)] -= ((B[((k + forwards) & 63)] + A[i][j][(uint8_t)(k + 1 + forwards)]) - A[k][j][i]);
      }
    }
  }
  return x1;
}
