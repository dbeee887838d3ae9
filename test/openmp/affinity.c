// A worker that finds itself on its caller's core moves off, and may still run wherever it could before.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=2' %compare clang -O3 %s -lgomp -Wl,--wrap=sched_getcpu,--wrap=sched_getaffinity,--wrap=sched_setaffinity,--wrap=omp_get_num_procs 2>&1 | FileCheck %s

// CHECK: lory: threads scale
// CHECK-NEXT: barred core 3
// CHECK-NEXT: allowed all again
// CHECK-NOT: {{barred|allowed}}

#define _GNU_SOURCE
#include "harness.h"
#include <sched.h>

enum { N = 600, CORES = 8, HOME = 3 };

// A machine on which every thread starts on the same core.
int __wrap_sched_getcpu(void) { return HOME; }
int __wrap_omp_get_num_procs(void) { return CORES; }

PLAIN int __wrap_sched_getaffinity(pid_t thread, size_t bytes, cpu_set_t *cores) {
  CPU_ZERO_S(bytes, cores);
  for (int core = 0; core < CORES; core++)
    CPU_SET(core, cores);
  return 0;
}

PLAIN int __wrap_sched_setaffinity(pid_t thread, size_t bytes, const cpu_set_t *cores) {
  cpu_set_t all;
  __wrap_sched_getaffinity(thread, sizeof all, &all);
  if (CPU_EQUAL(cores, &all))
    mark("allowed all again");
  for (int core = 0; core < CORES; core++)
    if (!CPU_ISSET(core, cores))
      fprintf(stderr, "barred core %d\n", core);
  return 0;
}

KERNEL void scale(int n, double A[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      A[i][j] /= 3;
}

int main(void) {
  static double A[N][N];
  FILL(A);
  scale(N, A), SHOW(A);
}
