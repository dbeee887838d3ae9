// An upwind scheme across rows: each lane takes one of two rows, so two masked loads do for a gather.
// DEFINE: %{compare-for} = env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=advect' %compare clang -O3 %s
// RUN: %if avx2 %{ %{compare-for} -march=x86-64-v3 2>%t.remarks | FileCheck %s %}
// RUN: %if avx2 %{ FileCheck %s --check-prefix=REMARK < %t.remarks %}
// RUN: %{compare-for} -march=native | FileCheck %s

// CHECK:  lory: ran advect
// REMARK: 'advect' optimized: {{.*}}outer loop vectorized

#include "harness.h"

KERNEL void advect(long rows, long first, long last, long pitch, const double *wind, const double *q, double *flux) {
  for (long k = 1; k < rows - 1; k++)
    for (long j = first; j <= last; j++) {
      double w = wind[k * pitch + j] - 1.5;
      long donor = w > 0 ? k - 1 : k, ahead = w > 0 ? k : k + 1;
      double here = q[donor * pitch + j], slope = q[ahead * pitch + j] - here;
      if (slope * w > 0) here += slope / (slope * slope + w);
      flux[k * pitch + j] = w * here / (here + q[ahead * pitch + j]);
    }
}

PLAIN int main(void) {
  static double grids[3][19][53];
  FILL(grids);
  advect(19, 2, 50, 53, grids[0][0], grids[1][0], grids[2][0]);
  SHOW(grids);
}
