// The counter of an enclosing generated loop reaches the parallel loop.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK-NOT: #pragma omp
// CHECK: for (int c0
// CHECK: #pragma omp parallel for
// CHECK-NEXT: for (int c1
// CHECK: store i64 %polly.indvar{{.*}}, ptr
// CHECK: @GOMP_parallel_loop_dynamic(

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long t = 0; t < 5; t++)
    for (long i = 0; i < n; i++)
      A[i] = A[i] * 3 + t;
  return 0;
}
