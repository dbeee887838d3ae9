// After a parallel loop, a private scalar has the value of the last iteration.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK-NEXT: for (int c0

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  long last = -1;
  for (long i = 0; i < n; i++) {
    last = A[i] * 100 + i;
    for (long j = 0; j < 20; j++)
      B[i * 20 + j] += last;
  }
  return last;
}
