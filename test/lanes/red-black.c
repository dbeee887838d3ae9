// One colour of a red-black sweep runs in lanes, whether a step of two or a test picks its cells.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 -DT=float %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512' \
// RUN:   %compare clang -O3 -march=native -DT=double %s | FileCheck %s

// FORM-DAG: 'by_steps' optimized: {{.*}}vector
// FORM-DAG: 'by_a_test' optimized: {{.*}}vector
// CHECK: lory: ran by_steps
// CHECK: lory: ran by_a_test

#include "grids.h"

#define RELAX AT(A, i, j) = (AT(A, i, j - 1) + AT(A, i, j + 1) + AT(A, i - 1, j) + AT(A, i + 1, j) - AT(B, i, j)) * (T)0.25

GRID(by_steps) {
  for (int colour = 0; colour < 2; colour++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1 + (i + colour) % 2; j < m - 1; j += 2) RELAX;
  return 0;
}

GRID(by_a_test) {
  for (int colour = 0; colour < 2; colour++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < m - 1; j++)
        if ((i + j) % 2 == colour) RELAX;
  return 0;
}

int main(void) { on_grids(by_steps), on_grids(by_a_test); }
