// The guard reads no entry of a table past the one at which the original stops.
// RUN: %compare clang -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      a whole table
// CHECK-NEXT: lory: ran kernel
// CHECK-NEXT: one entry

#include "harness.h"
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct row { double *cells; long length; };
double sums[1000];

KERNEL void kernel(long n, long m, struct row *rows, double *restrict out) {
  for (long j = 0; j < m; j++)
    for (long i = 0; i < n; i++) {
      if (j >= rows[i].length)
        puts("too short"), exit(0);
      out[j] += rows[i].cells[j];
    }
}

PLAIN int main(void) {
  static struct row whole[1000];
  static double cells[1000];
  FILL(cells);
  for (int i = 0; i < 1000; i++) whole[i] = (struct row){cells, 1000};
  mark("a whole table"), kernel(1000, 1000, whole, sums), SHOW(sums);

  mark("one entry");
  long page = getpagesize();
  char *memory = mmap(0, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(memory + page, page, PROT_NONE);
  kernel(1000, 1000, (struct row *)(memory + page) - 1, sums);
}
