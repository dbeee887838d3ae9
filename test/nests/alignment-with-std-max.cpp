// The lengths are differences of pointers, and LLVM compares the running best without a sign. The rows run as a wavefront all the same.
// RUN: %compare clang++ -O3 -march=native %s 2>&1 | FileCheck %s

// CHECK: 'align' optimized: {{.*}}outer loop vectorized
// CHECK: lory: ran {{.*}}align

#include "harness.h"
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

struct Best {
  int score = 0, row = 0, column = 0;
};

using Letters = std::vector<uint8_t>;
using Scores = std::array<std::array<int, 20>, 20>;

KERNEL Best align(const Letters &a, const Letters &b, const Scores &scores) {
  std::vector<int> h(b.size() + 1), down(b.size() + 1);
  Best best;
  for (size_t i = 1; i <= a.size(); i++) {
    int diagonal = 0, across = 0;
    for (size_t j = 1; j <= b.size(); j++) {
      down[j] = std::max(down[j], h[j] - 10) - 1;
      across = std::max(across, h[j - 1] - 10) - 1;
      int match = diagonal + scores[a[i - 1]][b[j - 1]];
      diagonal = h[j];
      h[j] = std::max({0, match, down[j], across});
      if (h[j] > best.score) best = {h[j], int(i), int(j)};
    }
  }
  return best;
}

PLAIN int main() {
  Scores scores;
  for (int i = 0; i < 20; i++)
    for (int j = 0; j < 20; j++) scores[i][j] = i == j ? 4 + i % 5 : (i + j) % 5 - 4;
  Letters a(1203), b(1511);
  for (size_t i = 0; i < a.size(); i++) a[i] = i * i % 1009 % 20;
  for (size_t j = 0; j < b.size(); j++) b[j] = j * j * j % 1013 % 20;
  Best best = align(a, b, scores);
  SHOW(best);
}
