// `push_back` is a store if the vector has room.
// RUN: %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}append
// CHECK-NEXT: lory: ran {{.*}}filtered
// CHECK-NEXT: one short
// CHECK-NEXT: lory: ran {{.*}}append
// CHECK-NEXT: lory: ran {{.*}}filtered

#include "harness.h"
#include <vector>

KERNEL void append(std::vector<double> &out, const double *x, const double *taps, int n, int m) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int k = 0; k < m; k++) sum += x[i + k] * taps[k];
    out.push_back(sum);
  }
}

KERNEL std::vector<double> filtered(const double *x, const double *taps, int n, int m, int room) {
  std::vector<double> out;
  out.reserve(room);
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int k = 0; k < m; k++) sum += x[i + k] * taps[k];
    out.push_back(sum);
  }
  return out;
}

PLAIN int main() {
  static double x[4000], taps[40];
  FILL(x), FILL(taps);
  for (int missing = 0; missing < 2; missing++) {
    std::vector<double> out{1, 2};
    out.reserve(3002 - missing);
    append(out, x, taps, 3000, 40);
    show(out.data(), out.size() * sizeof(double));
    out = filtered(x, taps, 3000, 40, 3000 - missing);
    show(out.data(), out.size() * sizeof(double));
    mark(missing ? "" : "one short");
  }
}
