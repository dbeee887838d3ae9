// A condition that becomes the generated loop's step is the runtime's step too.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK: #pragma omp parallel for
// CHECK-NEXT: c0 += 3)
// CHECK: @GOMP_parallel_loop_dynamic({{.*}}, i64 3, i64 %{{.*}}, i32 0)

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long i = 0; i < n; i++)
    if (i % 3 == 1)
      A[i] += i;
  return 0;
}
