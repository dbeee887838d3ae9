// What only looks like the size of an array does not let new code read past the point where a nest stops.
// RUN: %compare clang -O3 -fno-caret-diagnostics %s 2> %t.remarks
// RUN: FileCheck %s < %t.remarks

// CHECK: 'given_or_allocated' {{.*}} is not known to be readable
// CHECK: 'allocated_last_time' {{.*}} is not known to be readable
// CHECK: 'aligned_array' {{.*}} is not known to be readable
// CHECK: 'aligned_allocation' {{.*}} is not known to be readable
// CHECK: 'bound_shrinks' {{.*}} is not known to be readable

#include "fence.h"
#include "harness.h"
#include <stdint.h>
#include <stdlib.h>

enum { N = 64, ROWS = 4096, ROW = N * sizeof(double), PAGE = 4096 };
double weights[N][N];
_Alignas(PAGE) double pool[ROWS * N];

__attribute__((alloc_size(1), noinline, weak)) void *allocate(size_t bytes) { return before_a_fence(bytes); }
__attribute__((const, noinline, weak)) long rows_up_to(long i) { return i + 1; }
__attribute__((noinline, weak)) int has_result(int step) { return step > 0; }

// Makes the nests stop in the second row.
PLAIN static double *prepare(double *A) { return A[N + 3] = 1e10, A; }
PLAIN static void keep_one_page(double *A) { mprotect((char *)prepare(A) + PAGE, ROWS * ROW - PAGE, PROT_NONE); }

static inline long smooth(double *A, long rows, long n) {
  for (long i = 0; i < rows; i++)
    for (long j = 0; j < n; j++) {
      double sum = A[i * n + j];
      for (long k = 0; k < n; k++) sum += weights[j][k];
      A[i * n + j] = sum;
      if (sum > 1e9) return i;
    }
  return -1;
}

KERNEL long given_or_allocated(long rows, long n, uintptr_t given, size_t bytes) {
  double *A = given ? (double *)given : malloc(bytes);
  prepare(A);
  return smooth(A, rows, n);
}

KERNEL long allocated_last_time(long rows, long n, int steps, size_t *sizes) {
  double *A = NULL;
  long total = 0;
  for (int step = 0; step < steps; step++) {
    size_t bytes = sizes[step];
    if (has_result(step)) total += smooth(A, rows, n);
    A = allocate(bytes), prepare(A);
  }
  return total;
}

KERNEL long aligned_array(long rows, long n) { return smooth(pool, rows, n); }

KERNEL long aligned_allocation(long rows, long n, size_t page) {
  double *A = aligned_alloc(page, ROWS * ROW);
  for (long at = 0; at < 2 * N; at++) A[at] = 0;
  keep_one_page(A);
  return smooth(A, rows, n);
}

KERNEL void bound_shrinks(long rows, long n, double *A) {
  for (long i = 0; i < rows; i++) {
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) A[i * n + j] += weights[j][k];
    if (__builtin_expect(A[i * n + 3] > 1e9, 0)) rows = rows_up_to(i);
  }
}

PLAIN int main(void) {
  FILL(weights);
  printf("%ld\n", given_or_allocated(ROWS, N, (uintptr_t)before_a_fence(2 * ROW), ROWS * ROW));
  printf("%ld\n", allocated_last_time(ROWS, N, 2, (size_t[]){2 * ROW, ROWS * ROW}));
  keep_one_page(pool), printf("%ld\n", aligned_array(ROWS, N));
  printf("%ld\n", aligned_allocation(ROWS, N, PAGE));
  double *A = prepare(before_a_fence(2 * ROW));
  bound_shrinks(ROWS, N, A), show(A, 2 * ROW);
}
