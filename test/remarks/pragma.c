// RUN: %unchanged | FileCheck %s --implicit-check-not=remark:
// RUN: %lory -O3 -fopenmp-simd -DALL -c %s -o /dev/null 2>&1 | FileCheck %s -check-prefix=ALL --implicit-check-not=remark:

// CHECK: remark: {{.*}} left alone: a loop has its own #pragma
// ALL-COUNT-10: remark: {{.*}} left alone: a loop has its own #pragma

#define NEST(name, outer, inner)                                                                   \
  void name(long n, double A[n][n]) {                                                              \
    _Pragma(outer) for (long j = 0; j < n; j++)                                                    \
      _Pragma(inner) for (long i = 0; i < n; i++) A[i][j] = 0;                                     \
  }

NEST(unrolled, "", "clang loop unroll_count(2)")
#ifdef ALL
NEST(not_unrolled, "", "nounroll")
NEST(outer_not_unrolled, "nounroll", "")
NEST(jammed, "unroll_and_jam(2)", "")
NEST(not_vectorized, "", "clang loop vectorize(disable)")
NEST(vectorized, "", "clang loop vectorize(assume_safety)")
NEST(interleaved, "", "clang loop interleave_count(2)")
NEST(not_distributed, "", "clang loop distribute(disable)")
NEST(not_pipelined, "", "clang loop pipeline(disable)")
NEST(simd, "", "omp simd")
#endif
