// Two shared libraries with threaded nests link, load and run, with LTO too.
// DEFINE: %{library} = env LORY_OPTIONS='-polly-parallel -polly-parallel-force -lory-trace' lory cc -O3 -fPIC -shared %s
// RUN: rm -rf %t && mkdir %t
// RUN: %{library} -DNAME=first -o %t/first.so
// RUN: %{library} -DNAME=second -flto=thin -fvisibility=hidden -o %t/second.so
// RUN: clang -O3 -DMAIN %s %t/first.so %t/second.so -o %t/lory
// RUN: clang -O3 -DMAIN -DNAME=first -DALONE %s -o %t/plain
// RUN: %t/plain > %t/expected
// RUN: %t/lory 2> %t/trace | diff %t/expected -
// RUN: FileCheck %s --input-file=%t/trace

// CHECK: lory: threads first
// CHECK: lory: threads second

#include "harness.h"

enum { N = 40 };
typedef void Kernel(int n, double A[][N], double B[][N]);

#ifdef NAME
__attribute__((visibility("default"))) KERNEL void NAME(int n, double A[][N], double B[][N]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) A[i][j] += B[j][i];
}
#endif

#ifdef MAIN
#ifdef ALONE
#define second first
#else
Kernel first, second;
#endif

PLAIN int main(void) {
  static double A[N][N], B[N][N];
  FILL(A), FILL(B);
  first(N, A, B), second(N, B, A);
  SHOW(A), SHOW(B);
}
#endif
