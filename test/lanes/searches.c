// Each lane keeps its best key, and only the winner's iteration runs: of equal keys the first, and never a NaN.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=x86-64-v3 %s -lm 2>&1 | FileCheck %s
// RUN: env LORY_LOG=trace LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   clang -O3 -march=x86-64-v3 -fpass-plugin=%plugin -I %S/../Inputs -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=FORM

// CHECK:        lory: ran greatest
// CHECK-NEXT:   lory: ran least_open
// FORM-COUNT-3: for %search

// A search is worth lanes however light it is.
// RUN: %lory -O3 -march=x86-64-v3 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=LIGHT
// LIGHT-DAG: 'first_least' optimized: {{.*}}screened
// LIGHT-DAG: 'highest' optimized: {{.*}}screened
// LIGHT-DAG: 'least_open' optimized: {{.*}}screened

#include "harness.h"
#include <math.h>

enum { N = 203 };

KERNEL double greatest(int n, double best, const double *gain, const double *later, int *choice) {
  for (int j = 0; j < n; j++) {
    double value = gain[j] + 0.5 * later[j];
    if (value > best) best = value, *choice = j;
  }
  return best;
}

KERNEL long least_open(int n, const char *closed, const int *cost, const int *toll) {
  int best = 900, at = -1;
  for (int j = 0; j < n; j++) {
    if (closed[j]) continue;
    int all = 3 * cost[j] + toll[j];
    if (all < best) best = all, at = j;
  }
  return 1000L * best + at;
}

KERNEL const int *first_least(const int *from, const int *to) {
  const int *best = from;
  for (int least = *from; from != to; from++)
    if (*from < least) least = *from, best = from;
  return best;
}

KERNEL int highest(int n, const double *a) {
  int at = 0;
  for (int j = 1; j < n; j++)
    if (a[j] > a[at]) at = j;
  return at;
}

PLAIN int main(void) {
  static double gain[N], later[N];
  static int cost[N], toll[N];
  static char closed[N];
  // Rising, falling, level, with ties in several lanes, with no hit, and with zeros of both signs among NaNs.
  for (int form = 0; form < 6; form++)
    for (int n = N; n > 0; n -= n > 40 ? 81 : 5) {
      for (int j = 0; j < N; j++) {
        int key[] = {j, -j, 7, j * 7 % 13, -1000, 0};
        gain[j] = form < 5 ? key[form] : j % 3 == 0 ? NAN : j % 3 == 1 ? -0.0 : 0.0, later[j] = -0.0;
        cost[j] = -key[form], closed[j] = j % 11 == 0;
      }
      int choice = -1;
      double best = greatest(n, -500, gain, later, &choice);
      printf("%a %d %ld\n", best, choice, least_open(n, closed, cost, toll));
      printf("%td %d\n", first_least(cost, cost + n) - cost, highest(n, gain));
    }
}
