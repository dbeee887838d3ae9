// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=DEFAULT
// RUN: %lory -O3 -mllvm -polly-process-unprofitable -c %s -o %t.o 2>&1 | FileCheck %s -check-prefix=FORCED

// DEFAULT: left alone: no gain expected
// FORCED: loop nest in 'rows' optimized

void rows(long n, double A[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      A[i][j] += 1;
}
