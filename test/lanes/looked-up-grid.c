// Each lane looks up a cell of a grid that its own data picks. That takes a load for each instance in any order.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK: 'score' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran score

#include "harness.h"

enum { SIDE = 64, POSES = 1003, BEAMS = 91 };

struct pose {
  float x, y, c, s;
};

float grid[SIDE * SIDE];

KERNEL void score(int n, int beams, const struct pose *poses, const float (*scan)[2], float *restrict scores) {
  for (int i = 0; i < n; i++) {
    struct pose p = poses[i];
    float sum = 0;
    for (int k = 0; k < beams; k++) {
      int column = (p.x + p.c * scan[k][0] - p.s * scan[k][1]) / 0.05f;
      int row = (p.y + p.s * scan[k][0] + p.c * scan[k][1]) / 0.05f;
      sum += column < 0 || row < 0 || column >= SIDE || row >= SIDE ? -3 : grid[row * SIDE + column];
    }
    scores[i] = sum;
  }
}

PLAIN int main(void) {
  static struct pose poses[POSES];
  static float scan[BEAMS][2], scores[POSES];
  for (int i = 0; i < SIDE * SIDE; i++) grid[i] = 1.f / (1 + i % 97);
  for (int i = 0; i < POSES; i++) poses[i] = (struct pose){i % 31 * .1f, i % 37 * .09f, i % 7 * .14f, i % 5 * .2f};
  for (int k = 0; k < BEAMS; k++) scan[k][0] = k % 13 * .2f - 1, scan[k][1] = k % 11 * .2f - 1;
  score(POSES, BEAMS, poses, scan, scores), SHOW(scores);
}
