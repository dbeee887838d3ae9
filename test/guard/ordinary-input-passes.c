// Nests whose offsets, tables or counters invite a guard that no ordinary input could pass.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^by_' %compare clang -O3 %s | FileCheck %s

// CHECK:      a column that is twice the row
// CHECK-NEXT: lory: ran by_steep_diagonal
// CHECK:      a statement that runs only for some shapes
// CHECK-NEXT: lory: ran by_wide_shapes
// CHECK:      a remainder in a short row
// CHECK-NEXT: lory: ran by_three_columns
// CHECK:      a sweep over the last rows of a matrix
// CHECK-NEXT: lory: ran by_lower_half
// CHECK:      every other entry of a table, and all of them
// CHECK-NEXT: lory: ran by_even_rows
// CHECK:      a length that LLVM masks
// CHECK-NEXT: lory: ran by_cleared_triangle
// CHECK:      a counter of two bits
// CHECK-NEXT: lory: ran by_phase

#include "harness.h"

enum { N = 24 };

KERNEL void by_steep_diagonal(int n, int ld, double (*b)[ld], double *c) {
  for (int i = 0; i < n; i += 3) {
    b[i][i + i] += b[i][i];
    for (int j = 0; j < i / 2 + 1; j++) c[j] += b[i][j + 1];
  }
}

KERNEL void by_wide_shapes(long n, long m, double *a, const double *b) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j < m; j++) a[i * m + j] += b[j];
  for (long i = m - 1; i >= 2; i--)
    if (i >= n) a[i * m + i - 1] -= b[i];
}

KERNEL void by_three_columns(int n, double (*a)[N], double (*b)[4][3]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 3; j++)
      for (unsigned k = 2; k < n - i; k++) b[i][j][k % 3] += a[j][k];
}

KERNEL void by_lower_half(int n, int m, double *a, const double *b) {
  for (int j = 0; j < (n - n / 2) * m; j++) (&a[n / 2 * m])[j] *= 0.3;
  for (int j = 1; j < n; j++)
    for (int k = 0; k < m; k++) a[j * m + k] += a[(j - 1) * m + k] * b[k];
}

struct table {
  double **rows;
};

KERNEL void by_even_rows(int n, struct table *t, const double *b) {
  for (int i = 2; i < n; i += 4)
    for (int j = n - 1; j >= 2; j--) {
      if (j % 4 == 1) t->rows[j][i] -= b[j];
      if (j % 4 == 2) t->rows[i][j] = t->rows[i - 1][j];
    }
}

KERNEL void by_cleared_triangle(int n, double **restrict rows, const double *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) rows[i][j] += b[j];
  for (int i = n - 1; i >= 0; i--)
    for (int j = i + 1; j < n; j++) rows[i][j] = 0;
}

KERNEL void by_phase(int m, double (*a)[N], const double *b) {
  for (int i = m - 1; i >= 2; i--)
    for (int j = i % 4; j < m; j++) a[j][i] += b[j];
}

PLAIN int main(void) {
  static double a[N][N], b[N], c[N][4][3], *rows[N];
  FILL(a), fill(b, N), FILL(c);
  for (int at = 0; at < N; at++) rows[at] = a[at];

  mark("a column that is twice the row");
  by_steep_diagonal(10, 19, (void *)a, b);
  mark("a statement that runs only for some shapes");
  by_wide_shapes(N - 5, N, a[0], b);
  mark("a remainder in a short row");
  by_three_columns(N, a, c);
  mark("a sweep over the last rows of a matrix");
  by_lower_half(N, N, a[0], b);
  mark("every other entry of a table, and all of them");
  by_even_rows(N, &(struct table){rows}, b);
  SHOW(a);
  mark("a length that LLVM masks");
  by_cleared_triangle(N, rows, b);
  mark("a counter of two bits");
  by_phase(N, a, b);
  SHOW(a), SHOW(b), SHOW(c);
}
