// An array may be errno itself, which math functions and the start of threads write to.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -lm | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-parallel' %compare clang -O3 %s -lm -lgomp | FileCheck %s --check-prefix=THREADS

// CHECK:      elsewhere
// CHECK-NEXT: lory: ran codes_of
// CHECK-NEXT: lory: ran from_rows
// CHECK-NEXT: lory: ran last_of
// CHECK-NEXT: errno
// CHECK-NEXT: lory: ran last_of

// THREADS:      lory: threads last_of
// THREADS:      errno
// THREADS-NOT:  lory:

#include "harness.h"
#include <errno.h>
#include <math.h>

enum { N = 40 };
double A[N][N], B[N][N];
int codes[N][N];

KERNEL void codes_of(int n, int *error) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      B[i][j] = sqrt(A[i][j]);
      codes[i][j] = *error;
    }
}

KERNEL void from_rows(int n, int **restrict errors) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      B[i][j] = sqrt(A[i][j]);
      codes[i][j] = errors[i][0];
    }
}

KERNEL void last_of(int n, int m, int *out) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) out[i * m + j] = codes[i][j] + 5;
}

PLAIN static void run(const char *label, int *error) {
  int *errors[N];
  for (int i = 0; i < N; i++) errors[i] = error;
  mark(label);
  errno = 0, codes_of(N, error), SHOW(codes);
  errno = 0, from_rows(N, errors), SHOW(codes);
  errno = 0, last_of(1, 1, error);
  printf("%d\n", *error);
}

int main(void) {
  int other = 0;
  A[5][3] = -1;
  run("elsewhere", &other);
  run("errno", &errno);
}
