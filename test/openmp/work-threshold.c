// Whether a loop has enough work for threads is decided at run time, by what one instance costs.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-num-threads=4' %compare clang -O3 %s -fopenmp=libomp 2>&1 | FileCheck %s

// CHECK: 'filter' optimized: {{.*}}run on threads
// CHECK: lory: ran filter
// CHECK: threads: 1
// CHECK: lory: ran filter
// CHECK: threads: 4

#include "harness.h"
#include "count-threads.h"

#include "filter.h"

PLAIN int main(void) {
  static double x[100100], y[100000];
  FILL(x);
  filter(1000, 20, y, x, x), count_threads();
  filter(100000, 20, y, x, x), count_threads();
  SHOW(y);
}
