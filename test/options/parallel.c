// Threads need -polly-parallel, and then enough work or -polly-parallel-force.
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=SERIAL --implicit-check-not=threads
// RUN: %lory -O3 -mllvm -polly-parallel -mllvm -lory-all-remarks -c %s -o %t.o 2>&1 | FileCheck %s -check-prefixes=CHECK,JUDGED
// RUN: %lory -O3 -mllvm -polly-parallel -mllvm -polly-parallel-force -c %s -o %t.o 2>&1 | FileCheck %s -check-prefixes=CHECK,FORCED

// SERIAL: 'product' optimized
// CHECK: 'product' optimized: {{.*}}run on threads
// JUDGED: 'tiny' left alone: no gain expected
// FORCED: 'tiny' optimized: {{.*}}run on threads

#include "product.h"

void tiny(double *A) {
  for (long i = 0; i < 300; i++)
    A[i] /= 3;
}
