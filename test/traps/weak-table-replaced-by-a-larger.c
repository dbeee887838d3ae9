// The size of a weak definition says nothing of the array that the linker picks.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -DDEFINITION='double table[4096]' | FileCheck %s
// RUN: clang -c -DOTHER_FILE %s -o %t.o
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s -DDEFINITION='__attribute__((weak)) double table[1]' %t.o | FileCheck %s

// CHECK:      apart
// CHECK-NEXT: lory: ran gather
// CHECK-NEXT: inside
// CHECK-NOT:  lory: ran

#ifdef OTHER_FILE
double table[4096];
#else
#include "harness.h"

enum { N = 32 };
DEFINITION;
long keys[N][N];
double other[N * N];

KERNEL void gather(int n, double (*out)[N]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) out[i][j] = table[keys[i][j]] + 1;
}

PLAIN int main(void) {
  for (int i = 0; i < N * N; i++) keys[i / N][i % N] = 8 + i * 7 % (N * N);
  mark("apart"), gather(N, (void *)other), SHOW(other);
  mark("inside"), gather(N, (void *)(table + 8)), show(table, 2048 * sizeof(double));
}
#endif
