// Gauss-Seidel sweeps of a five-point stencil: each cell waits for the last.
#include "harness.h"

KERNEL relax(int steps, int n, double grid[n][n]) {
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++)
        grid[i][j] = 0.25 * (grid[i - 1][j] + grid[i][j - 1] + grid[i][j + 1] +
                             grid[i + 1][j]);
}

int main(void) {
  int steps = hidden(50), n = hidden(1300);
  void *grid = random_matrix(n, n);
  TIMED(relax(steps, n, grid));
  print_hash(grid, n, n);
}
