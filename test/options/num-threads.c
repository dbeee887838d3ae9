// RUN: %ssa | opt %loadPolly -passes=polly-codegen,instsimplify -polly-parallel -polly-parallel-force -polly-num-threads=5 -S | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes=polly-codegen -polly-parallel -polly-parallel-force -S | FileCheck %s -check-prefix=DEFAULT

// CHECK-NOT: @omp_get_max_threads
// CHECK: [[THREADS:%.*]] = call i32 @llvm.smin.i32(i32 5,
// CHECK: @GOMP_parallel_loop_dynamic(ptr @clear_polly_subfn, ptr %polly.par.userContext, i32 [[THREADS]],
// DEFAULT: call i32 @omp_get_max_threads()

void clear(long *A) {
  for (long i = 0; i < 400; i++)
    A[i] = 0;
}
