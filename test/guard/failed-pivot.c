// A failed pivot is a misspeculation. The original then leaves its partial results, and `errno`
// shows nothing of the square roots that only the abandoned run took.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-assume-readable' %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not=lory:
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-assume-readable' %compare clang -O3 %s -lm -fno-math-errno | FileCheck %s --implicit-check-not=lory:

// CHECK:      definite
// CHECK-NEXT: lory: ran cholesky
// CHECK-NEXT: first pivot
// CHECK-NEXT: lory: spoiled cholesky
// CHECK-NEXT: middle pivot
// CHECK-NEXT: lory: spoiled cholesky
// CHECK-NEXT: last pivot
// CHECK-NEXT: lory: spoiled cholesky

#include "harness.h"
#include <errno.h>
#include <math.h>

enum { N = 40 };

KERNEL int cholesky(int n, double A[n][n]) {
  for (int j = 0; j < n; j++) {
    double pivot = A[j][j];
    for (int k = 0; k < j; k++) pivot -= A[j][k] * A[j][k];
    if (pivot <= 0) return j + 1;
    A[j][j] = sqrt(pivot);
    for (int i = j + 1; i < n; i++) {
      double sum = A[i][j];
      for (int k = 0; k < j; k++) sum -= A[i][k] * A[j][k];
      A[i][j] = sum / A[j][j];
    }
  }
  return 0;
}

PLAIN static void run(const char *label, int bad) {
  static double A[N][N];
  FILL(A), mark(label);
  for (int i = 0; i < N; i++) A[i][i] += i == bad ? -9 : 2 * N;
  errno = EINTR;
  int status = cholesky(N, A);
  printf("%d %d\n", status, errno);
  SHOW(A);
}

int main(void) {
  run("definite", -1);
  run("first pivot", 0);
  run("middle pivot", 17);
  run("last pivot", N - 1);
}
