// Generated statements keep their source lines, on threads too, and the debug information verifies.
// RUN: %ssa -g | opt %loadPolly -passes=polly-codegen -S | FileCheck %s
// RUN: %ssa -g | opt %loadPolly -passes=polly-codegen -polly-parallel -polly-parallel-force -S | FileCheck %s
// RUN: %ssa -g | opt %loadPolly -passes=lory -polly-parallel -S | FileCheck %s -check-prefix=OPTIMIZED

void scale(long n, double A[][64]) {
  for (long j = 0; j < 64; j++)
    for (long i = 0; i < n; i++)
      // CHECK: %p_mul = fmul double {{.*}} !dbg [[AT:![0-9]+]]
      // CHECK: [[AT]] = !DILocation(line: [[@LINE+3]],
      // OPTIMIZED: define internal void @scale_polly_subfn({{.*}} !dbg
      // OPTIMIZED: fmul {{.*}} !dbg
      A[i][j] *= 3;
}
