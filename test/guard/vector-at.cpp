// An `at()` that would throw sends the call to the original, with its partial results and message.
// RUN: %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      in range
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: input short
// CHECK-NEXT: output short

#include "harness.h"
#include <stdexcept>
#include <vector>

using Vector = std::vector<double>;
enum { N = 30 };

KERNEL void multiply(size_t n, Vector &C, const Vector &A, const Vector &B) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < n; j++)
      for (size_t k = 0; k < n; k++)
        C.at(i * n + j) += A.at(i * n + k) * B.at(k * n + j);
}

PLAIN static void run(const char *label, size_t input, size_t output) {
  Vector A(N * N), B(input), C(output);
  fill(A.data(), A.size()), fill(B.data(), input), mark(label);
  try {
    multiply(N, C, A, B);
  } catch (const std::out_of_range &error) {
    puts(error.what());
  }
  show(C.data(), output * sizeof(double));
}

int main() {
  run("in range", N * N, N * N);
  run("input short", N * N - 1, N * N);
  run("output short", N * N, N * N - 1);
}
