// A store under a test on data becomes a select, and still leaves alone each cell that it does not change.
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK:      'join' optimized: {{.*}}register tile
// CHECK:      'close_paths' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran join
// CHECK-NEXT: lory: ran close_paths
// CHECK-NEXT: read-only
// CHECK-NEXT: lory: ran join
// CHECK-NEXT: lory: ran close_paths

#include "harness.h"
#include <string.h>
#include <sys/mman.h>

enum { N = 83 };

KERNEL void join(int n, int C[n][n], int A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        if (A[i][k] + A[k][j] < C[i][j])
          C[i][j] = A[i][k] + A[k][j];
}

KERNEL void close_paths(int n, int D[n][n]) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (D[i][k] + D[k][j] < D[i][j])
          D[i][j] = D[i][k] + D[k][j];
}

PLAIN int main(void) {
  static int A[N][N];
  int(*C)[N] = mmap(NULL, sizeof A, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (int i = 0; i < N * N; i++)
    A[i / N][i % N] = i * 7919 % 1009;
  memcpy(C, A, sizeof A);
  join(N, C, A), show(C, sizeof A);
  close_paths(N, C), show(C, sizeof A);
  if (mprotect(C, sizeof A, PROT_READ))
    return 1;
  mark("read-only"), join(N, C, A), close_paths(N, C);
  return 0;
}
