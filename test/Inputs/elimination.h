// The parts of a step k of LU with partial pivoting, on a flat matrix a of n rows.
#include <math.h>

#define SEARCH                                                                                                         \
  int p = k;                                                                                                           \
  for (int i = k + 1; i < n; i++)                                                                                      \
    if (fabs(a[i * n + k]) > fabs(a[p * n + k])) p = i;

#define EXCHANGE(first)                                                                                                \
  for (int j = first; j < n; j++) {                                                                                    \
    double t = a[k * n + j];                                                                                           \
    a[k * n + j] = a[p * n + j], a[p * n + j] = t;                                                                     \
  }

#define ELIMINATE                                                                                                      \
  for (int i = k + 1; i < n; i++) {                                                                                    \
    double f = a[i * n + k] /= a[k * n + k];                                                                           \
    for (int j = k + 1; j < n; j++) a[i * n + j] -= f * a[k * n + j];                                                  \
  }
