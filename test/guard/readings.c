// Arrays whose offsets suggest other rows than they have, and values that LLVM has spelled twice.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^by_' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^by_ -lory-profile' \
// RUN:   clang -O2 -fpass-plugin=%plugin -I %S/../Inputs %s -o %t && %t 2>&1 | not grep 'guard failed'

// CHECK:      mostly the diagonal
// CHECK-NEXT: lory: ran by_diagonal
// CHECK:      a triangle right before the next array
// CHECK-NEXT: lory: ran by_triangle
// CHECK:      rows from the last one up
// CHECK-NEXT: lory: ran by_rows_upwards
// CHECK:      from the diagonal of each plane
// CHECK-NEXT: lory: ran by_planes
// CHECK:      two planes that take turns
// CHECK-NEXT: lory: ran by_turns
// CHECK:      a short member before a matrix
// CHECK-NEXT: lory: ran by_short_member
// CHECK:      a remainder that is less than its divisor allows
// CHECK-NEXT: lory: ran by_remainder
// CHECK:      a pointer that is loaded twice
// CHECK-NEXT: lory: ran by_fields
// CHECK:      a triangle that fills its first row
// CHECK-NEXT: lory: ran by_corner
// CHECK:      every other row of an odd number
// CHECK-NEXT: lory: ran by_odd_rows
// CHECK:      the remainder of every other number
// CHECK-NEXT: lory: ran by_odd_remainder
// CHECK:      blocks that do not fill a row
// CHECK-NEXT: lory: ran by_blocks
// CHECK:      a triangle whose rows are read backwards
// CHECK-NEXT: lory: ran by_slant
// CHECK:      members with cells of different sizes
// CHECK-NEXT: lory: ran by_mixed_members
// CHECK:      a pointer that is loaded again after it has been cleared through
// CHECK-NEXT: lory: ran by_cleared_field
// CHECK:      every fourth row of structs with three members
// CHECK-NEXT: lory: ran by_points
// CHECK:      an elimination in rows of constant length, whose last steps LLVM has split off
// CHECK-NEXT: lory: ran by_elimination

#include "harness.h"

enum { N = 42 };

KERNEL void by_diagonal(long n, long ld, double (*a)[ld], const double *b) {
  for (long i = 0; i < n; i += 3) a[i][i] += a[i][i + 1] * b[i];
  for (long i = 0; i < n; i++)
    for (long j = 2; j < n; j += 2) a[i][j] += b[j];
}

KERNEL void by_triangle(long n, double *a, const double *b) {
  for (long i = 0; i < n; i++)
    for (long j = i; j < n; j++) a[i * n + j] += b[i] * b[j];
}

KERNEL void by_corner(int n, int ld, double (*a)[ld], const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n - i; j++) a[i][j] = b[j] + b[i];
}

KERNEL void by_odd_rows(long n, long m, long p, long ld, double *a) {
  for (long j = 0; j < n; j++)
    for (long k = 1; k < m - 1; k += 2)
      for (long l = 1; l < p - 1; l++)
        a[(j * ld + k) * p + l] += a[(j * ld + k + 1) * p + l] + a[(j * ld + k - 1) * p + l];
}

KERNEL void by_odd_remainder(int n, int ld, double (*a)[ld], const double *b) {
  for (int i = 0; i < n; i++) a[i][(2 * i + 1) % n] -= b[i];
}

KERNEL void by_blocks(int n, int m, int ld, double (*a)[ld], const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < ld / 16; j++)
      for (int k = 0; k < m; k += 32)
        for (int l = k; l < (k + 32 < m ? k + 32 : m); l++) a[i][l] += a[i][16 * j] * b[l];
}

KERNEL void by_slant(int n, int ld, double *a, double *sums) {
  for (int i = 0; i < n; i++) sums[i] *= 0.5;
  a[ld] += sums[0];
  for (int i = 1; i < n; i++)
    for (int j = 2; j < i; j++) sums[j] += a[(j - 1) * ld + i - j - 1];
}

struct {
  double planes[3][47][43];
  unsigned counts[43][41];
  double copies[8][46][42];
} mixed;

KERNEL void by_mixed_members(int planes, int m, int n) {
  for (int i = 0; i < planes; i++) {
    for (int j = 0; j < m; j++)
      for (int k = 0; k < m; k++)
        for (int l = n - 1; l >= 0; l--) mixed.planes[i][k][l] += mixed.planes[i][k][j] * (mixed.counts[j][l] % 4) / 1024;
    for (int j = 0; j < n; j++)
      for (int k = 0; k < m; k++) mixed.copies[i][j][k] = mixed.planes[i][j][k];
  }
}

struct counted {
  int n;
  double *cells;
};

KERNEL void by_cleared_field(struct counted *s, double (*out)[N]) {
  for (int i = s->n - 1; i >= 0; i--) {
    for (int j = 0; j < s->n; j++) s->cells[j + 1] = 0;
    for (int j = 2; j < s->n - s->n / 2; j++)
      if (j < 5) out[i][j] = out[2][j + 1] + s->cells[s->n - i - 1];
  }
}

struct point {
  unsigned x, y, z;
};

KERNEL void by_points(long m, long p, long lda, long ldb, struct point *a, struct point *b) {
  for (long i = 2; i < p; i += 2)
    for (long j = m - 1; j >= i - 7; j -= 4)
      if (a[i * lda + j + 5].x >= a[i * lda + j + 5].y) b[(j + 5) * ldb + i].x = a[(j + 5) * lda + i + 1].x;
}

KERNEL void by_rows_upwards(long n, long ld, double (*a)[n + 1][ld]) {
  for (long j = n - 2; j >= 1; j--)
    for (long k = 1; k < n - 1; k++)
      for (long l = 1; l < n - 1; l++) a[j][k][l] = 0.5 * (a[j][k - 1][l] + a[j + 1][k][l]);
  for (long j = 1; j < n - 1; j++)
    for (long k = 1; k < n - 1; k++)
      for (long l = 1; l < n - 1; l++) a[j][k][l] = a[j - 1][k][l + 1] - a[j][k + 1][l];
}

KERNEL void by_planes(long n, long m, long p, long ld, double (*a)[ld][p + 1], const double *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      for (long k = j; k < p; k += 2) a[i][j][k] += b[k];
}

KERNEL void by_turns(long steps, long n, long m, double (*a)[n][m]) {
  for (long t = 0; t < steps; t++)
    for (long j = 1; j < n - 1; j++)
      for (long k = 1; k < m - 1; k++) a[(t + 1) % 2][j][k] = 0.4 * (a[t % 2][j + 1][k] + a[t % 2][j][k - 1]);
}

struct work {
  double row[N + 3], grid[N][N - 1];
};

KERNEL void by_short_member(int n, struct work *w) {
  for (int i = 2; i < n; i += 2)
    for (int j = 0; j < n; j++) w->row[j] = 0.25 * w->row[i] + w->grid[i][j + 1];
}

KERNEL void by_remainder(size_t n, double (*a)[N], const double *b) {
  for (size_t i = 1; i < n; i++)
    for (size_t j = 1; j < i; j++) a[i][(j + 1) % (n + 1)] += a[j][i] * b[j];
}

struct fields {
  unsigned n, steps;
  unsigned long (*a)[N], (*b)[N];
};

KERNEL void by_fields(struct fields *s) {
  for (unsigned t = 0; t < s->steps; t++) {
    for (int j = (int)s->n - 2; j >= 1; j--)
      for (int k = 1; k < (int)s->n - 1; k++) s->b[j][k] = 7 * s->a[j][k] + s->a[j + 1][k];
    for (int j = 1; j < (int)s->n - 1; j++)
      for (int k = 1; k < (int)s->n - 1; k++) s->a[j][k] = s->b[j][k + 1] + s->b[j - 1][k];
  }
}

struct system {
  size_t rows, columns;
  double (*cells)[66];
};

KERNEL void by_elimination(struct system *s) {
  for (size_t i = 0; i < s->rows; i++)
    for (size_t j = i + 1; j < s->rows; j++) {
      s->cells[j][i] = s->cells[j][i] / s->cells[i][i];
      for (size_t k = i + 1; k < s->columns; k++) s->cells[j][k] -= s->cells[j][i] * s->cells[i][k];
    }
}

int main(void) {
  static double a[N + 1][N], b[N];
  static unsigned long whole[2][N][N];
  static struct work work;
  FILL(a), fill(b, N), fill(work.row, N + 3), fill(work.grid[0], N * (N - 1));
  for (int at = 0; at < N * N; at++) whole[0][at / N][at % N] = at;

  mark("mostly the diagonal");
  by_diagonal(N, N, a, b);
  SHOW(a);
  mark("a triangle right before the next array");
  by_triangle(N, a[0], a[N]);
  SHOW(a);
  mark("rows from the last one up");
  by_rows_upwards(11, 11, (void *)a);
  SHOW(a);
  mark("from the diagonal of each plane");
  by_planes(8, 14, 14, 14, (void *)a, b);
  SHOW(a);
  mark("two planes that take turns");
  by_turns(6, 21, 40, (void *)a);
  SHOW(a);
  mark("a short member before a matrix");
  by_short_member(N - 2, &work);
  SHOW(work);
  mark("a remainder that is less than its divisor allows");
  by_remainder(N, a, b);
  SHOW(a);
  mark("a pointer that is loaded twice");
  by_fields(&(struct fields){N, 3, whole[0], whole[1]});
  SHOW(whole);
  mark("a triangle that fills its first row");
  by_corner(N, N, a, b);
  SHOW(a);
  mark("every other row of an odd number");
  by_odd_rows(7, 15, 16, 15, a[0]);
  SHOW(a);
  mark("the remainder of every other number");
  by_odd_remainder(N, N, a, b);
  SHOW(a);
  mark("blocks that do not fill a row");
  by_blocks(N, N - 4, N, a, b);
  SHOW(a);
  mark("a triangle whose rows are read backwards");
  by_slant(40, 37, a[0], b);
  SHOW(b);
  mark("members with cells of different sizes");
  FILL(mixed.planes);
  for (int at = 0; at < 43 * 41; at++) mixed.counts[at / 41][at % 41] = at;
  by_mixed_members(3, 42, 33);
  SHOW(mixed.planes);
  mark("a pointer that is loaded again after it has been cleared through");
  by_cleared_field(&(struct counted){N - 1, b}, a);
  SHOW(a);
  mark("every fourth row of structs with three members");
  static struct point points[2][N * N];
  for (unsigned at = 0; at < N * N; at++) points[0][at] = (struct point){at % 7, at % 5, at};
  by_points(N - 6, N - 6, N, N - 1, points[0], points[1]);
  SHOW(points);
  mark("an elimination in rows of constant length, whose last steps LLVM has split off");
  static double cells[55][66];
  FILL(cells);
  by_elimination(&(struct system){55, 33, cells});
  SHOW(cells);
}
