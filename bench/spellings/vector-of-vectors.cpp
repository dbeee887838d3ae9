// A vector for each row, and a local sum.
#include "spelling.h"

#include <vector>

using Matrix = std::vector<std::vector<double>>;

KERNEL product(Matrix &c, const Matrix &a, const Matrix &b) {
  for (size_t i = 0; i < c.size(); i++)
    for (size_t j = 0; j < c[i].size(); j++) {
      double sum = 0;
      for (size_t k = 0; k < b.size(); k++)
        sum += a[i][k] * b[k][j];
      c[i][j] = sum;
    }
}

static Matrix random_rows(int n) {
  Matrix rows(n, std::vector<double>(n));
  for (auto &row : rows)
    randomize(row.data(), n);
  return rows;
}

int main() {
  int n = hidden(SIZE);
  Matrix a = random_rows(n), b = random_rows(n), c = random_rows(n);
  TIMED(product(c, a, b));
  std::vector<double> cells;
  for (auto &row : c)
    cells.insert(cells.end(), row.begin(), row.end());
  print_hash(cells.data(), n, n);
}
