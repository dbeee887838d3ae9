// An elimination that swaps the pointers to its rows delays its updates like one that swaps their contents.
// RUN: env LORY_LOG=debug LORY_OPTIONS='-lory-vector-bits=256 -polly-process-unprofitable' \
// RUN:   %compare clang++ -O3 %s >%t.log 2>&1
// RUN: FileCheck %s --input-file=%t.log --check-prefixes=PLAN,CHECK

// PLAN: isl ast :: of_pointers
// PLAN: Stmt{{.*}}_part
// PLAN: isl ast :: of_vectors
// PLAN: Stmt{{.*}}_part

// CHECK:      square, tall and wide
// CHECK-COUNT-3: lory: ran of_pointers
// CHECK-NEXT: singular
// CHECK-NEXT: lory: ran of_pointers
// CHECK-NEXT: lory: spoiled of_pointers
// CHECK-NEXT: two entries lead to one row
// CHECK-NOT:  lory: {{.*}} of_pointers{{$}}
// CHECK:      vectors
// CHECK-NEXT: lory: ran of_vectors

#include "harness.h"
#include <cmath>
#include <vector>

#define SEARCH                                                                                                         \
  int p = k;                                                                                                           \
  for (int i = k + 1; i < m; i++)                                                                                      \
    if (std::fabs(a[i][k]) > std::fabs(a[p][k])) p = i;

#define ELIMINATE(pivot_row)                                                                                           \
  for (int i = k + 1; i < m; i++) {                                                                                    \
    double f = a[i][k] /= a[k][k];                                                                                     \
    for (int j = k + 1; j < n; j++) a[i][j] -= f * pivot_row[j];                                                       \
  }

extern "C" {
// The original writes the pivot's number again when it takes over.
KERNEL int of_pointers(int m, int n, double **a, int *pivots) {
  for (int k = 0; k < (m < n ? m : n); k++) {
    int p = k;
    double most = std::fabs(a[k][k]);
    for (int i = k + 1; i < m; i++)
      if (std::fabs(a[i][k]) > most) most = std::fabs(a[i][k]), p = i;
    pivots[k] = p;
    if (a[p][k] == 0) return k;
    if (p != k) std::swap(a[k], a[p]);
    ELIMINATE(a[k])
  }
  return -1;
}

KERNEL void of_vectors(std::vector<std::vector<double>> &a) {
  int m = a.size(), n = m;
  for (int k = 0; k < n; k++) {
    SEARCH
    std::swap(a[k], a[p]);
    ELIMINATE(a[k])
  }
}

// After the exchange, that pointer no longer leads to row k.
KERNEL void keeps_a_pointer(int m, int n, double **a) {
  for (int k = 0; k < n; k++) {
    SEARCH
    double *old = a[k];
    std::swap(a[k], a[p]);
    ELIMINATE(old)
  }
}
}

enum { N = 75 };

static double pool[N][N], *rows[N];
static int pivots[N];

PLAIN static void lay_out() {
  FILL(pool);
  for (int i = 0; i < N; i++) rows[i] = pool[i];
}

PLAIN static void report(int result) {
  for (double *row : rows) printf("%td ", row - pool[0]);
  printf("%d\n", result), SHOW(pool), SHOW(pivots), lay_out();
}

PLAIN int main() {
  lay_out();
  mark("square, tall and wide");
  report(of_pointers(N, N, rows, pivots)), report(of_pointers(N, 40, rows, pivots));
  report(of_pointers(40, N, rows, pivots));
  mark("singular");
  for (double *row : rows) row[40] = 0;
  report(of_pointers(N, N, rows, pivots));
  mark("two entries lead to one row");
  rows[50] = rows[60];
  report(of_pointers(N, N, rows, pivots));

  mark("vectors");
  std::vector<std::vector<double>> a(N, std::vector<double>(N));
  for (auto &row : a) fill(row.data(), N);
  of_vectors(a);
  for (auto &row : a) show(row.data(), sizeof pool[0]);

  keeps_a_pointer(N, N, rows), report(0);
}
