// An accumulator that each iteration writes lives in the outlined function.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK-NEXT: for (int c0
// CHECK: define internal void @kernel_polly_subfn(
// CHECK: %sum{{.*}}.phiops{{.*}} = alloca i64

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long i = 0; i < n; i++) {
    long sum = i;
    for (long j = 0; j < 60; j++)
      sum = sum * 3 + B[i + j];
    A[i] = sum;
  }
  return 0;
}
