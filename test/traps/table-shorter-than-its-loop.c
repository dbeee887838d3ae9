// A table need only have the entries that the original gets to, whatever the loops' bounds say.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 -fno-strict-aliasing %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      whole tables
// CHECK-NEXT: lory: ran add
// CHECK-NEXT: lory: ran upwards
// CHECK-NEXT: lory: ran clear
// CHECK-COUNT-2: lory: ran planes
// CHECK-NEXT: a row of the other table is short
// CHECK-NEXT: the last row is short
// CHECK-NEXT: a row holds the bound
// CHECK-NEXT: a row holds a later plane's pointer
// CHECK-COUNT-2: lory: ran planes
// CHECK-NEXT: look-ups
// CHECK-NEXT: lory: ran look_up

#include "fence.h"
#include "harness.h"
#include <setjmp.h>

enum { N = 16 };
struct row { double *cells; long length; };
struct grid { long **rows; long height; };

static jmp_buf failed;
static double pool[2 * N][N], sums[N];
static long words[N][N];

KERNEL void add(long n, long m, struct row *restrict a, struct row *restrict b, double *restrict out) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) {
      if (j >= a[i].length) longjmp(failed, 1);
      if (j >= b[i].length) longjmp(failed, 2);
      out[j] += a[i].cells[j] * b[i].cells[j];
    }
}

KERNEL void upwards(long n, long m, struct row *restrict a, double *restrict out) {
  for (long i = n - 1; i >= 0; i--)
    for (long j = 0; j < m; j++) {
      if (j >= a[i].length) longjmp(failed, 1);
      out[j] += a[i].cells[j];
    }
}

KERNEL void clear(struct grid *grid, long **restrict rows, long m) {
  for (long i = 0; i < grid->height; i++)
    for (long j = 0; j < m; j++) rows[i][j] = j + 1;
}

// A store may change a table that the guard has yet to find, so each plane has a guard of its own.
KERNEL void planes(long n, long m, long ***table, long value) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < m; k++) table[i][j][k] = value + k;
}

KERNEL void look_up(long n, unsigned char (*keys)[N], const double *table, double *out) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      if (keys[i][j] < 4) out[j] += table[keys[i][j]];
}

PLAIN static struct row *rows_of(double (*cells)[N], long count) {
  struct row *rows = before_a_fence(count * sizeof *rows);
  for (long i = 0; i < count; i++) rows[i] = (struct row){cells[i], N};
  return rows;
}

PLAIN static long **table_of(long count) {
  long **rows = before_a_fence(count * sizeof *rows);
  for (long i = 0; i < count; i++) rows[i] = words[i];
  return rows;
}

#define TRY(call) (printf("%d\n", setjmp(failed) ? 1 : (call, 0)), SHOW(sums), SHOW(words))

PLAIN int main(void) {
  FILL(pool);
  struct grid grid = {0, N};
  long **two[2] = {table_of(4), table_of(8) + 4};
  mark("whole tables");
  TRY(add(N, N, rows_of(pool, N), rows_of(pool + N, N), sums));
  TRY(upwards(N, N, rows_of(pool, N), sums));
  TRY(clear(&grid, table_of(N), N));
  TRY(planes(2, 4, two, 7));

  mark("a row of the other table is short");
  for (int which = 0; which < 2; which++) {
    struct row *both[2] = {rows_of(pool, 2), rows_of(pool + N, 2)};
    both[which][1].length = 3;
    TRY(add(N, N, both[0], both[1], sums));
  }

  mark("the last row is short");
  struct row *after = before_a_fence(2 * getpagesize());
  mprotect(after, getpagesize(), PROT_NONE);
  struct row *tail = (struct row *)((char *)after + getpagesize());
  *tail = (struct row){pool[0], 3};
  TRY(upwards(N, N, tail - (N - 1), sums));

  mark("a row holds the bound");
  struct { struct grid grid; long rest[N]; } padded = {{0, N}};
  long **rows = table_of(2);
  rows[1] = &padded.grid.height;
  TRY(clear(&padded.grid, rows, N));

  mark("a row holds a later plane's pointer");
  struct { long **planes[2]; long rest[4]; } cube = {{table_of(4), 0}};
  cube.planes[0][3] = (long *)&cube.planes[1];
  long **second = table_of(8) + 4;
  planes(2, 4, cube.planes, (long)second);
  printf("%d\n", words[4][1] - words[4][0] == 1);

  mark("look-ups");
  static unsigned char keys[N][N];
  double *table = before_a_fence(4 * sizeof *table);
  fill(table, 4);
  for (int i = 0; i < N * N; i++) keys[i / N][i % N] = i * 7 % 9;
  look_up(N, keys, table, sums), SHOW(sums);
}
