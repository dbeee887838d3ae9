// -fno-unroll-loops marks every loop as a pragma would. Code generated for the first region must not
// make the second look as if it had one, and nor must a loop that has lost its mark or never had one.
// RUN: %lory -O2 -fno-unroll-loops -c %s -o %t.o 2>&1 | FileCheck %s

// CHECK-COUNT-2: loop nest in 'twice' optimized

int barrier(void);

void twice(long n, double A[n][n], double B[n][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      A[i][j] += 1;
again:
  if (barrier())
    goto again;
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      B[i][j] *= 3;
}
