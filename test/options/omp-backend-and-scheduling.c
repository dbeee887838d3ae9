// Each runtime and each way to share iterations is called as asked, and gives the same bits.
// DEFINE: %{options} =
// DEFINE: %{check} = %ssa | opt %loadPolly -passes=polly-codegen -polly-parallel -polly-parallel-force %{options} -S | FileCheck %s
// DEFINE: %{run} = env LORY_OPTIONS='-polly-parallel -polly-parallel-force -polly-num-threads=16 %{options}' %compare clang -O3 %s -fopenmp=libomp | FileCheck %s -check-prefix=RAN

// REDEFINE: %{options} = -polly-scheduling=static
// RUN: %{check} -check-prefix=GNU -DKIND=static
// RUN: %{run}
// REDEFINE: %{options} = -polly-scheduling=guided -polly-scheduling-chunksize=3
// RUN: %{check} -check-prefix=GNU -DKIND=guided
// RUN: %{run}
// REDEFINE: %{options} = -polly-scheduling=runtime
// RUN: %{check} -check-prefix=GNU -DKIND=runtime
// RUN: %{run}
// REDEFINE: %{options} = -polly-omp-backend=LLVM -polly-scheduling=static -polly-scheduling-chunksize=5
// RUN: %{check} -check-prefix=LLVM -DKIND=33 -DCHUNK=5
// RUN: %{run}
// REDEFINE: %{options} = -polly-omp-backend=LLVM -polly-scheduling=dynamic -polly-scheduling-chunksize=2
// RUN: %{check} -check-prefix=LLVM -DKIND=35 -DCHUNK=2
// RUN: %{run}

// GNU:  call void @GOMP_parallel_loop_[[KIND]](
// GNU:  call i8 @GOMP_loop_[[KIND]]_next(
// LLVM: call void (ptr, i32, ptr, ...) @__kmpc_fork_call(
// LLVM: call void @__kmpc_dispatch_init_8({{.*}}, i32 [[KIND]], {{.*}}, i64 [[CHUNK]])
// RAN:  lory: threads kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++)
      C[i][j] += A[i][j] * B[j][i];
  return 0;
}
