// Iterations that pass a screen write their own cells in lanes, and the hits do so as they run.
// REQUIRES: avx512vl
// RUN: %compare clang -O3 -march=native %s -lm 2>&1 | FileCheck %s

// CHECK-DAG:  'relax' optimized: {{.*}}screened in vectors
// CHECK-DAG:  'decay' optimized: {{.*}}screened in vectors
// CHECK:      rare hits
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: lory: ran decay
// CHECK-NEXT: frequent hits
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: lory: ran decay

#include "harness.h"

enum { N = 1003 };

// A step of Dijkstra's or Prim's algorithm. A hit changes what the next ones are.
KERNEL int relax(int n, int from, int far, const char *done, const int *row, int *distance, int *previous) {
  int least = 1 << 30, next = -1;
  for (int j = 0; j < n; j++) {
    if (done[j]) continue;
    if (far + row[j] < distance[j]) distance[j] = far + row[j], previous[j] = from;
    if (distance[j] < least) least = distance[j], next = j;
  }
  return next;
}

// Here none does.
KERNEL float decay(int n, float limit, const float *drive, float *level) {
  float spilled = 0;
  for (int j = 0; j < n; j++) {
    float now = (level[j] * 0.9f + drive[j]) / (1.5f + drive[j] * drive[j]);
    if (now > limit) spilled = spilled * 0.5f + now, level[j] = 0;
    else level[j] = now;
  }
  return spilled;
}

PLAIN int main(void) {
  static char done[N];
  static int row[N], distance[N], previous[N];
  static float drive[N], level[N];
  for (int frequent = 0; frequent < 2; frequent++) {
    mark(frequent ? "frequent hits" : "rare hits");
    for (int j = 0; j < N; j++) {
      done[j] = j % 7 == 3, row[j] = frequent ? N - j : j * 37 % 1009, distance[j] = 200 + j * 91 % 997;
      drive[j] = j * 53 % 101 / 100.0f, level[j] = j % 5;
    }
    printf("%d\n", relax(N, 5, 11, done, row, distance, previous));
    printf("%a\n", decay(N, frequent ? 0.5f : 2.4f, drive, level));
    SHOW(distance), SHOW(previous), SHOW(level);
  }
}
