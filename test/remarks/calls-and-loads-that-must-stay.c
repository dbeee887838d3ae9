// Nests with parts that the model must not take for harmless, or that only the guard uses.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not='internal error'

#include <stdlib.h>

#define NEST for (long j = 0; j < n; j++) for (long i = 0; i < n; i++)

__attribute__((noinline)) static void halt_if(int is_bad) {
  if (is_bad)
    for (;;) {}
}

// CHECK-DAG: 'halts' left alone: the call to 'halt_if' may have side effects
void halts(long n, const int *bad, double *b) { NEST halt_if(bad[i * n + j]), b[i * n + j] = 1; }

// CHECK-DAG: 'only_checked' optimized
void only_checked(long n, const int *q, const int *p, int *out) {
  NEST {
    if (p[q[i]] < 0) abort();
    out[i * n + j] += q[i];
  }
}

long next(long x) { return x + 1; }
long (*taken)(long) = next;

// CHECK-DAG: 'invariant_callback' optimized
void invariant_callback(long n, const double *a, double *b, long (*g)(long) __attribute__((const))) {
  NEST if (i > j) b[i * n + j] = a[g(n) + i];
}

struct Row {
  double *cells, *weights;
};

// CHECK-DAG: 'other_member' optimized
void other_member(long n, struct Row *rows) {
  double *weights = rows[0].weights;
  NEST rows[i].cells[j] += weights[j];
}
