// RUN: %ssa | opt %loadPolly -passes=polly-detect -disable-output | FileCheck %s

// CHECK: Valid Region for Scop:
// CHECK-NOT: Valid Region

void two(long *A, long *B) {
  for (long i = 0; i < 40; i++)
    A[i] = i;
  for (long i = 0; i < 50; i++)
    B[i] = A[i];
}
