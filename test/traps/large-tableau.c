// Dataflow on these remainders and strides takes few isl operations, but minutes. The budget ends it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-invariant-load-hoisting' \
// RUN:   %lory -O3 -c %s -o /dev/null -Rpass-missed=lory 2>&1 | FileCheck %s --implicit-check-not='internal error'

// CHECK: loop nest in 'kernel'

void kernel(long n, long m, unsigned long A[][35], unsigned long B[][35][33], unsigned long C[][30]) {
  for (long i = n - 1; i >= 1; i--) {
    B[i][i][i] = i;
    for (long j = m - 1; j >= 0; j--)
      for (unsigned long k = 2; k < n; k += 3)
        for (long l = 29; l >= 1; l -= 2)
          if (A[k][l] < B[j % 4][k][l]) {
            if (B[j][k][l + 2] < B[29 - l][l][k])
              C[k - 1][l] += 3 * A[k][l];
            else
              C[k / 4][l] = 0;
          }
  }
}
