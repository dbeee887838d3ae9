// An original loop that can be entered at a later step keeps the vectors that it had.
// RUN: clang -O3 -Rpass=loop-vectorize -c %s -o /dev/null 2>&1 | FileCheck %s
// RUN: %lory -O3 -Rpass='lory|loop-vectorize' -c %s -o /dev/null 2>&1 | FileCheck %s --check-prefixes=LORY,CHECK

#include <math.h>

int factor(int n, double **a, int *pivots) {
  // LORY: :[[@LINE+1]]:{{.*}} 'factor' optimized: {{.*}}register tile
  for (int k = 0; k < n; k++) {
    int p = k;
    double most = fabs(a[k][k]);
    for (int i = k + 1; i < n; i++)
      if (fabs(a[i][k]) > most) p = i, most = fabs(a[i][k]);
    pivots[k] = p;
    if (most < 1e-12) return k + 1;
    if (p != k) {
      double *row = a[k];
      a[k] = a[p], a[p] = row;
    }
    for (int i = k + 1; i < n; i++) {
      a[i][k] /= a[k][k];
      // CHECK: :[[@LINE+1]]:{{.*}} vectorized loop
      for (int j = k + 1; j < n; j++) a[i][j] -= a[i][k] * a[k][j];
    }
  }
  return 0;
}
