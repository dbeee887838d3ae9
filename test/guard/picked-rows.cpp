// Data may pick the row of a table that a nest writes, if the table is known to be readable within the data's bounds.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang++ -O3 -g -fno-caret-diagnostics %s 2> %t.remarks | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

// REMARK-DAG: 'in_vectors' optimized{{[^;]*}}; loop order
// REMARK-DAG: 'in_pointers' {{.*}}only its inner loops

// CHECK:      apart
// CHECK-NEXT: lory: ran in_vectors
// CHECK-NEXT: the centres are the totals
// CHECK:      a table that ends after the rows that are picked
// CHECK-NEXT: lory: ran in_pointers

#include "fence.h"
#include "harness.h"
#include <vector>

#define ASSIGN                                                                                                         \
  for (size_t i = 0; i < n; i++) {                                                                                     \
    size_t nearest = 0;                                                                                                \
    double least = 1e30;                                                                                               \
    for (size_t c = 0; c < k; c++) {                                                                                   \
      double sum = 0;                                                                                                  \
      for (size_t j = 0; j < d; j++) sum += (points[i][j] - centres[c][j]) * (points[i][j] - centres[c][j]);           \
      if (sum < least) least = sum, nearest = c;                                                                       \
    }                                                                                                                  \
    for (size_t j = 0; j < d; j++) totals[nearest][j] += points[i][j];                                                 \
  }

using Rows = std::vector<std::vector<double>>;

extern "C" {
KERNEL void in_vectors(size_t n, size_t d, const Rows &points, const Rows &centres, Rows &totals) {
  size_t k = totals.size();
  ASSIGN
}

KERNEL void in_pointers(size_t n, size_t k, size_t d, double **points, double **centres, double **totals) { ASSIGN }
}

enum { N = 50, K = 9, D = 13 };

PLAIN static Rows filled(int count) {
  Rows rows(count, std::vector<double>(D));
  for (auto &row : rows) fill(row.data(), D);
  return rows;
}

PLAIN static double **table(Rows &rows) {
  auto **entries = (double **)before_a_fence(rows.size() * sizeof(double *));
  for (size_t i = 0; i < rows.size(); i++) entries[i] = rows[i].data();
  return entries;
}

PLAIN static void show_rows(const Rows &rows) {
  for (auto &row : rows) show(row.data(), D * sizeof(double));
}

PLAIN int main() {
  Rows points = filled(N), centres = filled(K), totals = filled(K);
  mark("apart");
  in_vectors(N, D, points, centres, totals), show_rows(totals);
  mark("the centres are the totals");
  in_vectors(N, D, points, totals, totals), show_rows(totals);

  mark("a table that ends after the rows that are picked");
  for (int c = 2; c < K; c++) centres[c][0] = 1000;
  totals.resize(2);
  in_pointers(N, K, D, table(points), table(centres), table(totals)), show_rows(totals);
}
