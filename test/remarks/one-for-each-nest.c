// Copies of a nest, here made by inlining and by unswitching, share its remark.
// RUN: %lory -O3 -g -mllvm -lory-all-remarks -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=remark:

void log_row(double *row);

static inline __attribute__((always_inline)) void product(int n, int negate, double *C, double *A) {
  // CHECK-DAG: one-for-each-nest.c:[[@LINE+1]]:3: remark: loop nest in 'square' optimized:
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        if (negate)
          C[i * n + j] -= A[i * n + k] * A[k * n + j];
        else
          C[i * n + j] += A[i * n + k] * A[k * n + j];
}

void square(int n, int negate, double *A, double *B) {
  product(n, negate, B, A);
  // CHECK-DAG: one-for-each-nest.c:[[@LINE+1]]:3: remark: loop nest in 'square' left alone:
  for (int i = 0; i < n; i++)
    log_row(B + i * n);
  product(n, negate, A, B);
}
