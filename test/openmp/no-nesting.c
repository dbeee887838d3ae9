// Of two parallel loops, only the outer one starts threads.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK-NEXT: for (int c0
// CHECK-NOT: #pragma omp
// CHECK: call void @GOMP_parallel_loop_dynamic(
// CHECK-NOT: call void @GOMP_parallel_loop_dynamic(

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 50; j++)
      A[i * 64 + j] += B[j] * i;
  return 0;
}
