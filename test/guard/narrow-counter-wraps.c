// The wide copy of a narrow counter wraps with it, and then the original must run.
// RUN: %ssa > %t.ll
// RUN: opt -load-pass-plugin=%plugin -passes=lory -polly-process-unprofitable -lory-trace %t.ll -o %t.bc
// RUN: clang %t.ll -o %t.plain && %t.plain > %t.expected
// RUN: clang %t.bc -o %t.lory && %t.lory 2>&1 > %t.actual | FileCheck %s
// RUN: diff %t.expected %t.actual

// CHECK:      {{^}}in range
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: wraps
// CHECK-NEXT: end

#include "harness.h"

double A[256][40], B[40];

KERNEL void kernel(int rows, int n) {
  size_t wide = 100;
  unsigned char narrow = 100;
  for (int i = 0; i < rows; i++, wide = ++narrow)
    for (int j = 0; j < n; j++) A[wide][j] += B[j] * i;
}

PLAIN int main(void) {
  FILL(A), FILL(B);
  mark("in range"), kernel(156, 40);
  mark("wraps"), kernel(157, 40);
  mark("end");
  SHOW(A);
}
