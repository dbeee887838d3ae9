// A plan that the checker refuses is an internal error with a remark, though the next plan is taken.
// RUN: env LORY_OPTIONS=-lory-test-reject %compare clang -O3 -fno-caret-diagnostics %s 2>&1 | FileCheck %s
// RUN: rm -rf %t.saved && mkdir %t.saved
// RUN: %lory -O3 -mllvm -lory-test-reject -mllvm -lory-reproducer=%t.saved -c %s -o /dev/null
// RUN: test -s %t.saved/product.ll

// CHECK:      a plan for a loop nest in 'product' was dropped: internal error: the checker refused a plan: {{.*}} [-Rpass-missed=lory]
// CHECK-NEXT: 'product' optimized
// CHECK:      lory: ran product

#include "harness.h"
#include "product.h"

enum { N = 100 };
double A[N * N], C[N * N];

PLAIN int main(void) { FILL(A), product(N, C, A, A), SHOW(C); }
