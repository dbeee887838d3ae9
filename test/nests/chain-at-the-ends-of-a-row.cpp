// A slow step that ends each row does not hold up the row's own loop, so there is nothing to gain by parting that loop.
// RUN: %lory -O3 -march=x86-64-v3 -c %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=optimized

// CHECK: 'relax' left alone: no gain expected

#include <algorithm>
#include <complex>
#include <vector>

using Complex = std::complex<double>;

void relax(const std::vector<std::vector<Complex>> &a, const std::vector<Complex> &b, std::vector<Complex> &x) {
  for (int sweep = 0; sweep < 1000; sweep++) {
    double change = 0;
    for (size_t i = 1; i < x.size(); i++) {
      Complex sum = 0;
      for (size_t j = 0; j < x.size(); j++)
        if (j != i) sum += a[i][j] * x[j];
      Complex step = (std::conj(b[i] / x[i]) - sum) / a[i][i] - x[i];
      x[i] += 1.4 * step;
      change = std::max(change, std::abs(step));
    }
    if (change < 1e-6) break;
  }
}
