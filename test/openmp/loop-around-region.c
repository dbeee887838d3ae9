// The current iteration of a loop around the region reaches the parallel loop.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

void barrier(void);

// CHECK: #pragma omp parallel for
// CHECK-NEXT: for (int c0
// CHECK: store i64 %t.{{.*}}, ptr
// CHECK: @GOMP_parallel_loop_dynamic(

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long t = 0; t < 4; t++) {
    barrier();
    for (long i = 0; i < n; i++)
      A[t + i] += t * i;
  }
  return 0;
}
