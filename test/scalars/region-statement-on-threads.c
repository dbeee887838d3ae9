// A data-dependent branch in a parallel loop reads a shared scalar and writes a private PHI.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK: define internal void @kernel_polly_subfn(
// CHECK: %value{{.*}}.phiops{{.*}} = alloca i64

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  long limit = A[0] + 2;
  A[0] = 0;
  for (long i = 0; i < 200; i++) {
    long value;
    if (A[i] > limit) {
      value = B[i];
      B[i] = limit;
    } else {
      value = n / (A[i] + 1);
    }
    A[i] = value;
  }
  return 0;
}
