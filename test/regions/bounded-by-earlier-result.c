// The second region is modelled on the IR that the first one's code left: its bound is the merged value.
// RUN: %ssa | opt %loadPolly -passes=polly-scops,polly-codegen -disable-output | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen | FileCheck %s -check-prefix=RAN

// CHECK: Function: kernel
// CHECK: -> MemRef_A[i0]
// CHECK: Function: kernel
// CHECK: p0: %{{.*}}merge
// CHECK: -> MemRef_B[i0]

// RAN-COUNT-14: lory: ran kernel

long kernel(long n, long *A, long *B) {
  long count = n;
  for (long i = 0; i < 30; i++)
    count += A[i];
  for (long j = 0; j < count; j++)
    B[j] += j;
  return count;
}
