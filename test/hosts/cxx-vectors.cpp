// Sizes and base pointers are fields, read anew in every iteration.
// RUN: %compare clang++ -O3 %s | FileCheck %s

// CHECK: lory: ran {{.*}}multiply

#include "harness.h"
#include <vector>

struct Matrix {
  size_t rows, columns;
  std::vector<double> cells;
  Matrix(size_t rows, size_t columns) : rows(rows), columns(columns), cells(rows * columns) {
    fill(cells.data(), cells.size());
  }
  double &operator()(size_t i, size_t j) { return cells[i * columns + j]; }
};

KERNEL void multiply(Matrix &C, Matrix &A, Matrix &B) {
  for (size_t i = 0; i < C.rows; i++)
    for (size_t j = 0; j < C.columns; j++)
      for (size_t k = 0; k < A.columns; k++)
        C(i, j) += A(i, k) * B(k, j);
}

int main() {
  Matrix A(91, 77), B(77, 83), C(91, 83);
  multiply(C, A, B);
  show(C.cells.data(), C.cells.size() * sizeof(double));
}
