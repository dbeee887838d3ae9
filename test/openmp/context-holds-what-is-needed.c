// The context has the floating-point mode and flags, A, the outer value and n: not B, nor the global.
// RUN: %ssa | opt %loadPolly -passes='polly-ast,polly-codegen,verify<domtree>,verify<loops>' -polly-parallel -polly-parallel-force -S -o %t.out.ll > %t.ast
// RUN: cat %t.ast %t.out.ll | FileCheck %s
// RUN: %compare-ir -passes=polly-codegen -polly-parallel -polly-parallel-force | FileCheck %s -check-prefix=RAN

long table[64];

// CHECK: %polly.par.userContext = alloca { {{(i(32|64), )?}}ptr, i64, i64, ptr }
// CHECK-NOT: store ptr {{(%B|@table)[^,]*}},
// CHECK: call void @GOMP_parallel_loop_dynamic(ptr @kernel_polly_subfn, ptr %polly.par.userContext,
// CHECK: define internal void @kernel_polly_subfn(
// CHECK: @GOMP_loop_dynamic_next(
// CHECK-DAG: ptr @table
// CHECK-DAG: @GOMP_loop_end_nowait()

void barrier(void);

// RAN: lory: threads kernel

long kernel(long n, long *A, long *B) {
  long outer = B[0];
  barrier();
  for (long i = 0; i < 64; i++)
    table[i] = A[i] * outer + n;
  barrier();
  return table[0] + table[31] + table[63];
}
