// A check on data that the nest does not write runs ahead, in source order. So nothing beyond the marker
// is read, and the new code needs no copy to undo.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:
// RUN: %if aarch64 %{ env EMULATOR=qemu-x86_64 %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory: %}

// CHECK:      no marker
// CHECK-NEXT: lory: ran flat
// CHECK-NEXT: lory: ran by_rows
// CHECK-NEXT: a marker before the end of memory
// CHECK-NEXT: lory: spoiled flat
// CHECK-NEXT: lory: spoiled by_rows
// CHECK-NEXT: the nest writes its own marker

#include "fence.h"
#include "harness.h"

enum { N = 128, PRESENT = 4 };
double B[N][N], C[N][N];

#define UNTIL_MARKER(first, cell)                                                                  \
  for (long i = 0; i < n; i++) {                                                                   \
    if (first > 1e300) return i;                                                                   \
    for (long j = 0; j < n; j++)                                                                   \
      for (long k = 0; k < n; k++) C[i][j] += cell * B[k][j];                                      \
  }                                                                                                \
  return -1

KERNEL long flat(long n, double C[n][n], double *A, double B[n][n]) { UNTIL_MARKER(A[i * n], A[i * n + k]); }
KERNEL long by_rows(long n, double C[n][n], double **A, double B[n][n]) { UNTIL_MARKER(A[i][0], A[i][k]); }

PLAIN static void run(const char *label, long count, int is_marked, int is_aliased) {
  double *A = before_a_fence(count * sizeof B[0]), **rows = before_a_fence(count * sizeof *rows);
  fill(A, count * N);
  for (long i = 0; i < count; i++) rows[i] = A + i * N;
  mark(label);
  if (is_marked) A[(count - 1) * N] = 1e308;
  if (is_aliased) A[1] = 1e302, rows[count - 1] = C[0];
  else printf("%ld\n", flat(N, C, A, B));
  printf("%ld\n", by_rows(N, C, rows, B)), SHOW(C);
}

PLAIN int main(void) {
  FILL(B);
  run("no marker", N, 0, 0);
  run("a marker before the end of memory", PRESENT, 1, 0);
  run("the nest writes its own marker", PRESENT, 0, 1);
}
