// Three buffers in a struct take turns, and the struct ends as the original leaves it.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      6 steps
// CHECK-NEXT: lory: ran advance
// CHECK-NEXT: 7 steps
// CHECK-NEXT: lory: ran advance
// CHECK-NEXT: 8 steps
// CHECK-NEXT: lory: ran advance
// CHECK-NEXT: first is second
// CHECK-NEXT: first is third

#include "harness.h"

enum { N = 40 };
static double cells[3][N];

struct wave {
  double *before, *now, *next;
};

KERNEL void advance(int steps, int n, struct wave *wave) {
  double *before = wave->before, *now = wave->now, *next = wave->next;
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      next[i] = now[i] - before[i] + 0.3 * (now[i - 1] + now[i + 1]);
    double *old = before;
    before = now, now = next, next = old;
  }
  *wave = (struct wave){before, now, next};
}

PLAIN static void run(const char *label, int steps, int second, int third) {
  struct wave wave = {cells[0], cells[second], cells[third]};
  FILL(cells), mark(label), advance(steps, N, &wave), SHOW(cells);
  printf("%td %td %td\n", wave.before - *cells, wave.now - *cells, wave.next - *cells);
}

int main(void) {
  run("6 steps", 6, 1, 2);
  run("7 steps", 7, 1, 2);
  run("8 steps", 8, 1, 2);
  run("first is second", 7, 0, 2);
  run("first is third", 7, 1, 0);
}
