// The original never reaches the rows behind a failed pivot, so they need not be readable. Only the
// loops between two checks get new code.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not=spoiled

// CHECK:      readable
// CHECK-NEXT: lory: ran factor
// CHECK:      unreadable
// CHECK-NEXT: lory: ran factor
// CHECK:      null
// CHECK-NEXT: lory: ran factor

#include "harness.h"
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

enum { N = 24, BAD = 11 };

KERNEL int factor(int n, double **A) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = A[i][j];
      for (int k = 0; k < j; k++) sum -= A[i][k] * A[j][k];
      if (i != j) A[i][j] = sum / A[j][j];
      else if (sum > 0) A[i][i] = sqrt(sum);
      else return i + 1;
    }
  return 0;
}

PLAIN static void run(const char *label, double **A) {
  for (int i = 0; i <= BAD; i++) fill(A[i], N), A[i][i] += i == BAD ? -9 : 2 * N;
  mark(label), printf("%d\n", factor(N, A));
  for (int i = 0; i <= BAD; i++) show(A[i], N * sizeof(double));
}

int main(void) {
  long page = sysconf(_SC_PAGESIZE);
  char *pages = mmap(NULL, N * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  double *A[N];
  for (int i = 0; i < N; i++) A[i] = (double *)(pages + i * page);
  run("readable", A);
  if (mprotect(A[BAD + 1], (N - BAD - 1) * page, PROT_NONE)) return 1;
  run("unreadable", A);
  for (int i = BAD + 1; i < N; i++) A[i] = NULL;
  run("null", A);
}
