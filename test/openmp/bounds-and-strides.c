// The runtime's upper bound is exclusive, whatever the loop's is.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

// CHECK-COUNT-4: #pragma omp parallel for
// CHECK: @GOMP_parallel_loop_dynamic({{.*}}, i64 0, i64 100, i64 1,
// CHECK: @GOMP_parallel_loop_dynamic({{.*}}, i64 0, i64 101, i64 1,

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  for (long i = 0; i < 100; i++)
    A[i] += 1;
  for (long i = 0; i <= 100; i++)
    A[i] *= 3;
  for (long i = 2; i <= n; i += 3)
    A[i] -= i;
  for (long i = n; i > -5; i -= 2)
    A[i + 5] ^= i;
  return 0;
}
