// A class that keeps its sizes beside a `std::vector`.
#include "spelling.h"

#include <vector>

class Matrix {
public:
  explicit Matrix(size_t n) : rows_(n), columns_(n), cells_(n * n) {
    randomize(cells_.data(), cells_.size());
  }
  size_t rows() const { return rows_; }
  size_t columns() const { return columns_; }
  double &operator()(size_t i, size_t j) { return cells_[i * columns_ + j]; }
  double operator()(size_t i, size_t j) const {
    return cells_[i * columns_ + j];
  }

private:
  size_t rows_, columns_;
  std::vector<double> cells_;
};

KERNEL product(Matrix &c, const Matrix &a, const Matrix &b) {
  for (size_t i = 0; i < c.rows(); i++)
    for (size_t j = 0; j < c.columns(); j++) {
      c(i, j) = 0;
      for (size_t k = 0; k < a.columns(); k++)
        c(i, j) += a(i, k) * b(k, j);
    }
}

int main() {
  int n = hidden(SIZE);
  Matrix a(n), b(n), c(n);
  TIMED(product(c, a, b));
  print_hash(&c(0, 0), n, n);
}
