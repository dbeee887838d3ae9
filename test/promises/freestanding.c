// With no C library, a nest that needs no scratch gets new code, and nothing is left to link.
// RUN: %lory -O3 -ffreestanding -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: llvm-nm --undefined-only %t.o | count 0
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %lory -O3 -ffreestanding -mgeneral-regs-only -DINTEGERS -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: llvm-nm --undefined-only %t.o | count 0
// RUN: llvm-objdump -d %t.o | not grep '%[xyz]mm'

// CHECK: 'product' optimized
// CHECK: 'add_columns' optimized

#ifdef INTEGERS
#define double unsigned
#endif

#include "product.h"

void add_columns(int n, double A[n][n], double *sums) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) sums[j] += A[i][j];
}
