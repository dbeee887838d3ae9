// Detection runs once. Then the first region goes through every stage before the second is modelled.
// RUN: %ssa > %t.ll
// RUN: opt %loadPolly -passes=polly-detect,polly-scops,polly-ast,polly-codegen -disable-output %t.ll | FileCheck %s
// RUN: opt %loadPolly -passes='scop(polly-detect,polly-scops,polly-ast,polly-codegen)' -disable-output %t.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen | FileCheck %s -check-prefix=RAN

// CHECK: Detected Scops in Function kernel
// CHECK-COUNT-2: Valid Region for Scop:
// CHECK-NOT: Detected Scops
// CHECK: Function: kernel
// CHECK: -> MemRef_A[i0]
// CHECK-NOT: Function: kernel
// CHECK: for (int c0 = 0; c0 <= 39; c0 += 1)
// CHECK-NOT: Detected Scops
// CHECK: Function: kernel
// CHECK: -> MemRef_B[i0]
// CHECK: for (int c0 = 0; c0 <= 49; c0 += 1)

// Two regions at each of seven sizes.
// RAN-COUNT-14: lory: ran kernel

void barrier(void);

long kernel(long n, long *A, long *B) {
  for (long i = 0; i < 40; i++)
    A[i] += n;
  barrier();
  for (long i = 0; i < 50; i++)
    B[i] *= n;
  return 0;
}
