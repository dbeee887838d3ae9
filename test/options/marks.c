// A mark in the source holds for a function's nests wherever they are inlined, and for no others.
// RUN: %compare clang -O3 %s 2> %t.remarks | FileCheck %s -match-full-lines --implicit-check-not=lory:
// RUN: FileCheck %s -check-prefix=REMARK < %t.remarks

#include "harness.h"

#define OFF __attribute__((annotate("lory_off")))
#define FORCE __attribute__((annotate("lory_force")))
#define PRODUCT                                                                                    \
  for (int i = 0; i < n; i++)                                                                      \
    for (int j = 0; j < n; j++)                                                                    \
      for (int k = 0; k < n; k++)                                                                  \
  C[i * n + j] += A[i * n + k] * A[k * n + j]

// REMARK: loop nest in 'off' left alone: switched off by lory_off
OFF KERNEL void off(int n, double *C, double *A) { PRODUCT; }

static inline void helper(int n, double *C, double *A) { PRODUCT; }
OFF static inline void off_around_helper(int n, double *C, double *A) { helper(n, C, A); }
OFF __attribute__((always_inline)) static inline void off_inline(int n, double *C, double *A) {
  PRODUCT;
}

// REMARK-COUNT-2: loop nest in 'inlines' left alone: switched off by lory_off
KERNEL void inlines(int n, double *C, double *A) {
  off_around_helper(n, C, A);
  off_inline(n, A, C);
}

KERNEL void mixed(int n, double *C, double *A) {
  off_inline(n, C, A);
  PRODUCT;
}

FORCE static inline void scale(int n, double *A) {
  for (int i = 0; i < n; i++)
    A[i] *= 3;
}

KERNEL void forced(int n, double *A) { scale(n, A); }

FORCE KERNEL void forced_small(int n, double *C, double *A) { PRODUCT; }

KERNEL void small(int n, double *C, double *A) { PRODUCT; }

double A[40 * 40], C[40 * 40];

int main(void) {
  FILL(A), FILL(C);
  off(40, C, A);
  inlines(40, C, A);
  // CHECK: lory: ran mixed
  mixed(40, C, A);
  // CHECK: lory: ran forced
  forced(40, A);
  // CHECK: lory: ran forced_small
  forced_small(5, C, A);
  small(5, C, A);
  SHOW(A), SHOW(C);
}
