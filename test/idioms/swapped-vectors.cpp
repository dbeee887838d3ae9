// `std::vector::swap` in a time loop exchanges pointers that live in memory.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      even
// CHECK-NEXT: lory: ran {{.*}}relax
// CHECK-NEXT: odd
// CHECK-NEXT: lory: ran {{.*}}relax
// CHECK-NEXT: same vector

#include "harness.h"
#include <vector>

KERNEL void relax(int steps, int n, std::vector<double> &now, std::vector<double> &next) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      next[i] = (now[i - 1] + now[i] + now[i + 1]) / 3;
    now.swap(next);
  }
}

int main() {
  std::vector<double> A(40), B(43);
  const double *first = A.data();
  fill(A.data(), A.size()), fill(B.data(), B.size());
  auto print = [&] {
    printf("%d %zu %zu\n", A.data() == first, A.size(), A.capacity());
    show(A.data(), A.size() * sizeof(double)), show(B.data(), B.size() * sizeof(double));
  };
  mark("even"), relax(6, 40, A, B), print();
  mark("odd"), relax(7, 40, A, B), print();
  mark("same vector"), relax(7, 40, A, A), print();
}
