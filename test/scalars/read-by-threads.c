// A scalar that the region defines ahead of a parallel loop arrives through the context.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK: store ptr %{{.+}}.s2a{{[0-9]*}}, ptr
// CHECK: @GOMP_parallel_loop_dynamic(

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  long sum = 0;
  for (long i = 0; i < 10; i++)
    sum = sum * 3 + B[i];
  for (long i = 0; i < 100; i++)
    A[i] += sum;
  return sum;
}
