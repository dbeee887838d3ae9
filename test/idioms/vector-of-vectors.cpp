// Rows of `vector<vector<T>>` may be longer than the nest needs, but not written under two names.
// RUN: %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: one row longer
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: in place

#include "harness.h"
#include <vector>

using Matrix = std::vector<std::vector<double>>;

KERNEL void multiply(Matrix &C, const Matrix &A, const Matrix &B) {
  for (size_t i = 0; i < A.size(); i++)
    for (size_t j = 0; j < B[0].size(); j++)
      for (size_t k = 0; k < B.size(); k++)
        C[i][j] += A[i][k] * B[k][j];
}

PLAIN static Matrix make() {
  Matrix A(37, std::vector<double>(37));
  for (auto &row : A) fill(row.data(), row.size());
  return A;
}

int main() {
  Matrix A = make(), B = make(), C = make();
  mark("apart"), multiply(C, A, B);
  B[3].push_back(1);
  mark("one row longer"), multiply(C, A, B);
  for (auto &row : C) show(row.data(), row.size() * sizeof(double));
  mark("in place"), multiply(A, A, B);
  for (auto &row : A) show(row.data(), row.size() * sizeof(double));
}
