// Transposes a matrix that is far larger than the caches.
#include "harness.h"

KERNEL transpose(int n, int m, double to[m][n], double from[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      to[j][i] = from[i][j];
}

int main(void) {
  int n = hidden(5100), m = hidden(5900);
  void *from = random_matrix(n, m), *to = random_matrix(m, n);
  TIMED(transpose(n, m, to, from));
  print_hash(to, m, n);
}
