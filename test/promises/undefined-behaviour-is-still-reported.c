// Under -fsanitize=undefined, the first fault in the source's order is the one that stops the program,
// with the same cells written.
// RUN: %compare clang -O3 -fsanitize=signed-integer-overflow,array-bounds -fsanitize-trap=all %s | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      within bounds
// CHECK-NEXT: lory: ran divide
// CHECK-NEXT: out of bounds
// CHECK-NEXT: trapped
// CHECK-NEXT: overflow
// CHECK-NEXT: trapped

#include "harness.h"
#include <setjmp.h>
#include <signal.h>

enum { N = 300 };
double A[N + 1][N];
int counts[N][N];
static sigjmp_buf back;

KERNEL void divide(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) A[i][j] /= 3;
}

KERNEL void count(int n, int step) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) counts[i][j] += step;
}

static void trapped(int signal) { siglongjmp(back, signal); }

#define TRY(label, call) (mark(label), sigsetjmp(back, 1) ? mark("trapped") : call, SHOW(A), SHOW(counts))

PLAIN int main(void) {
  signal(SIGILL, trapped), signal(SIGTRAP, trapped);
  FILL(A);
  counts[7][9] = 2147483647;
  TRY("within bounds", divide(N));
  TRY("out of bounds", divide(N + 1));
  TRY("overflow", count(N, 1));
}
