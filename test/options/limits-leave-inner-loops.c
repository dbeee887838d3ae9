// Past each limit, a nest inside that keeps to it is still taken.
// DEFINE: %{check} = %compare clang -O3 -Rpass=lory %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS=-lory-max-instructions=40 %{check} -DWHAT=instructions
// RUN: env LORY_OPTIONS=-lory-max-statements=3 %{check} -DWHAT=statements
// RUN: env LORY_OPTIONS=-lory-max-parameters=2 %{check} -DWHAT=parameters

// CHECK: 'steps' optimized: {{.*}}only its inner loops, since too large: {{.*}} (see -lory-max-[[WHAT]])
// CHECK: lory: ran steps

#include "harness.h"

enum { N = 200 };
static double A[N][N], B[N][N], C[N][N], x[N], y[N];

KERNEL void steps(int count, int n, int p, int q) {
  for (int t = 0; t < count; t++) {
    for (int i = 0; i < p; i++) x[i] = x[i] * 0.25 + C[i][i] / 3 - A[i][0] * B[0][i];
    for (int i = 0; i < q; i++) y[i] = y[i] * 0.75 + C[i][0] / 5 - A[0][i] * B[i][i];
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) C[i][j] += A[i][k] * B[k][j];
  }
}

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(C), FILL(x), FILL(y);
  steps(2, N, N - 1, N - 2);
  SHOW(C), SHOW(x), SHOW(y);
}
