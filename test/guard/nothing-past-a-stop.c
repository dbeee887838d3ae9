// Where the original leaves an elimination early, neither the guard nor the new code touches what only later steps
// would. An exchange that is more than one keeps the updates from being delayed.
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -lory-check=false' %compare clang -O3 %s -lm 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-lory-vector-bits=256 -lory-check=false -lory-verify' \
// RUN:   %compare clang -O3 %s -lm 2>&1 | FileCheck %s --check-prefix=VERIFY --implicit-check-not='internal error'

// CHECK:      {{^}}weights
// CHECK-NEXT: lory: ran with_weights
// CHECK:      lory: spoiled with_weights
// CHECK:      no exchange
// CHECK-NEXT: lory: ran unpivoted
// CHECK-NEXT: lory: spoiled unpivoted
// VERIFY:      no exchange
// VERIFY-NEXT: lory: ran unpivoted
// VERIFY-NEXT: lory: spoiled unpivoted

#include "elimination.h"
#include "fence.h"
#include "harness.h"

#define PIVOT                                                                                                          \
  SEARCH                                                                                                               \
  if (a[p * n + k] == 0) return k;                                                                                     \
  if (p != k) EXCHANGE(0)

KERNEL int with_weights(int n, int m, double *a, const double *w, const double *x, double *y) {
  for (int k = 0; k < n; k++) {
    PIVOT
    for (int i = 0; i < m; i++)
      for (int j = 0; j < m; j++) y[i] += w[i * m + j] * x[k * m + j];
    ELIMINATE
  }
  return -1;
}

KERNEL int with_rows(int n, double *a, double **y) {
  for (int k = 0; k < n; k++) {
    PIVOT
    y[k][0] += 1;
    ELIMINATE
  }
  return -1;
}

KERNEL int with_indices(int n, double *a, const int *at, double *y) {
  for (int k = 0; k < n; k++) {
    PIVOT
    y[at[k]] += 1;
    ELIMINATE
  }
  return -1;
}

KERNEL int unpivoted(int n, double *a) {
  for (int k = 0; k < n; k++) {
    if (a[k * n + k] == 0) return k;
    ELIMINATE
  }
  return -1;
}

KERNEL void looks_at_the_rows(int n, double *a, double *kept) {
  for (int k = 0; k < n; k++) {
    SEARCH
    for (int j = 0; j < n; j++) {
      double t = a[k * n + j];
      a[k * n + j] = a[p * n + j], a[p * n + j] = t, kept[j] += t;
    }
    ELIMINATE
  }
}

KERNEL void changes_partner(int n, double *a, const int *stays) {
  for (int k = 0; k < n; k++) {
    SEARCH
    for (int j = 0; j < n; j++) {
      if (stays[j]) p = k;
      double t = a[k * n + j];
      a[k * n + j] = a[p * n + j], a[p * n + j] = t;
    }
    ELIMINATE
  }
}

enum { N = 150, TAKEN = 5 };
static double A[N * N], W[N * N], X[N * N], Y[N];

PLAIN static double *singular_at(int column) {
  FILL(A);
  for (int i = 0; i < N && column < N; i++) A[i * N + column] = 0;
  return A;
}

PLAIN int main(void) {
  FILL(W), FILL(X);
  mark("weights");
  printf("%d\n", with_weights(N, N, singular_at(N), W, X, Y)), SHOW(A), SHOW(Y);
  printf("%d\n", with_weights(N, N, singular_at(0), 0, X, Y)), SHOW(A);

  double **rows = before_a_fence(TAKEN * sizeof *rows);
  for (int i = 0; i < TAKEN; i++) rows[i] = Y + i;
  printf("%d\n", with_rows(N, singular_at(TAKEN), rows)), SHOW(A), SHOW(Y);
  printf("%d\n", with_indices(N, singular_at(TAKEN), before_a_fence(TAKEN * sizeof(int)), Y)), SHOW(A), SHOW(Y);

  mark("no exchange");
  printf("%d\n", unpivoted(N, singular_at(N))), SHOW(A);
  printf("%d\n", unpivoted(N, singular_at(40))), SHOW(A);

  static int stays[N] = {[70] = 1};
  looks_at_the_rows(N, singular_at(N), Y), SHOW(A), SHOW(Y);
  changes_partner(N, singular_at(N), stays), SHOW(A);
}
