// A maximum that LLVM vectorizes by itself is priced as vector code, and stays with LLVM.
// RUN: clang -O3 -march=x86-64-v4 -fpass-plugin=%plugin -Rpass='lory|loop-vectorize' -Rpass-missed=lory -c %s -o %t 2>&1 | FileCheck %s

#include <math.h>

// CHECK: 'row_maxima' left alone: no gain expected
// CHECK: vectorized loop
void row_maxima(long n, long m, const float (*A)[m], float *top) {
  for (long i = 0; i < n; i++) {
    float most = -INFINITY;
    for (long j = 0; j < m; j++) most = fmaxf(most, A[i][j]);
    top[i] = most;
  }
}
