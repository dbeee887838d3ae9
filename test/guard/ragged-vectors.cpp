// A bound that is each row's own size must be the same in all rows.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      equal
// CHECK-NEXT: lory: ran {{.*}}scale
// CHECK-NEXT: one row longer
// CHECK-NEXT: last row shorter
// CHECK-NEXT: one row empty

#include "harness.h"
#include <vector>

using Matrix = std::vector<std::vector<double>>;

KERNEL void scale(Matrix &A, const std::vector<double> &by) {
  for (size_t i = 0; i < A.size(); i++)
    for (size_t j = 0; j < A[i].size(); j++)
      A[i][j] *= by[j];
}

PLAIN static void run(const char *label, size_t row, size_t size) {
  Matrix A(20, std::vector<double>(20));
  std::vector<double> by(21);
  A[row].resize(size);
  fill(by.data(), by.size());
  for (auto &cells : A) fill(cells.data(), cells.size());
  mark(label), scale(A, by);
  for (auto &cells : A) show(cells.data(), cells.size() * sizeof(double));
}

int main() {
  run("equal", 0, 20);
  run("one row longer", 7, 21);
  run("last row shorter", 19, 19);
  run("one row empty", 7, 0);
}
