// The product in two loop orders. Built once for each type and each compiler,
// under a prefix.
#define JOIN(prefix, name) prefix##name
#define NAMED(prefix, name) JOIN(prefix, name)

void NAMED(PREFIX, dots)(int m, int n, int k, const REAL *a, const REAL *b,
                         REAL *c) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      REAL sum = c[i * n + j];
      for (int p = 0; p < k; p++)
        sum += a[i * k + p] * b[p * n + j];
      c[i * n + j] = sum;
    }
}

void NAMED(PREFIX, rows)(int m, int n, int k, const REAL *a, const REAL *b,
                         REAL *c) {
  for (int i = 0; i < m; i++)
    for (int p = 0; p < k; p++)
      for (int j = 0; j < n; j++)
        c[i * n + j] += a[i * k + p] * b[p * n + j];
}
