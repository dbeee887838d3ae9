// RUN: %ssa | opt %loadPolly -passes=polly-scops -polly-only-func='^fir,ird$' -disable-output | FileCheck %s --implicit-check-not=second

// CHECK: Function: first
// CHECK: Function: third

#define DEFINE(name) \
  void name(long *A) { \
    for (long i = 0; i < 40; i++) \
      A[i] = i; \
  }

DEFINE(first)
DEFINE(second)
DEFINE(third)
