// Cells that lie a stride apart fill lanes at no cost in the loop, if they stay in registers while it runs.
// REQUIRES: avx2
// RUN: %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s
// RUN: clang -O3 -march=x86-64-v3 -fpass-plugin=%plugin -Rpass=lory -c %s -o %t 2>&1 | FileCheck %s -check-prefix=PLAN

// PLAN:       'compound' optimized: {{.*}}outer loop vectorized
// CHECK:      with gaps
// CHECK-NEXT: lory: ran compound
// CHECK-NEXT: backwards

#include "harness.h"

KERNEL void compound(long years, long accounts, long stride, float *balance, const float *rate) {
  for (long year = 0; year < years; year++)
    for (long at = 0; at < accounts; at++) balance[at * stride] = balance[at * stride] * rate[year] + 1;
}

enum { YEARS = 203, ACCOUNTS = 301 };

PLAIN int main(void) {
  static float BALANCE[3 * ACCOUNTS], RATE[YEARS];
  FILL(BALANCE);
  for (int year = 0; year < YEARS; year++) RATE[year] = 0.97f + year % 7 * 0.01f;
  mark("with gaps"), compound(YEARS, ACCOUNTS, 3, BALANCE, RATE);
  mark("backwards"), compound(YEARS, ACCOUNTS, -2, BALANCE + 2 * ACCOUNTS, RATE);
  compound(YEARS, ACCOUNTS, 0, BALANCE, RATE);
  SHOW(BALANCE);
}
