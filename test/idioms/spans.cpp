// Spans carry their sizes, and may be views of one buffer.
// RUN: %compare clang++ -O3 %s -std=c++20 | FileCheck %s --implicit-check-not=lory:

// CHECK:      apart
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: one cell shared

#include "harness.h"
#include <span>

KERNEL void multiply(std::span<double> y, std::span<const double> A, std::span<const double> x) {
  for (size_t j = 0; j < y.size(); j++)
    for (size_t i = 0; i < x.size(); i++)
      y[j] += A.subspan(i * y.size(), y.size())[j] * x[i];
}

int main() {
  static double cells[80 + 80 * 90 + 90];
  FILL(cells);
  std::span<double> all(cells);
  mark("apart"), multiply(all.first(80), all.subspan(80), all.last(90));
  mark("one cell shared"), multiply(all.first(80), all.subspan(79), all.last(90));
  SHOW(cells);
}
