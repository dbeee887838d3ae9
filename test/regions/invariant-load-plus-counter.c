// Equal loads in blocks that do not dominate each other share one parameter.
// RUN: %ssa | opt %loadPolly -passes=polly-scops -polly-invariant-load-hoisting -disable-output | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-invariant-load-hoisting | FileCheck %s -check-prefix=RAN

// CHECK: p1:
// CHECK-NOT: p2:
// CHECK: MemRef_A[[[START:p_[0-9]_loaded_from_B]] + {{2?}}i0]
// CHECK: MemRef_A[[[START]] + {{2?}}i0]

// RAN-COUNT-7: lory: ran kernel

long kernel(long n, long *A, long *B) {
  if (n > 10)
    for (long i = 0; i < 20; i++)
      A[*B + i] = i;
  else
    for (long i = 0; i < 30; i++)
      A[*B + 2 * i] = -i;
  return 0;
}
