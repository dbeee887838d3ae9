// Under -ffp-contract=fast, clang's back end fuses even what has no flag. New code still fuses just what
// the original does, and a nest whose own iterations differ is left alone.
// RUN: export LORY_OPTIONS=-polly-process-unprofitable
// RUN: %compare clang -O3 -march=native -ffp-contract=fast %s -lm | FileCheck %s
// RUN: %if aarch64 %{ env EMULATOR=qemu-aarch64 %compare clang -O3 -ffp-contract=fast --target=aarch64-linux-gnu -static -fuse-ld=lld %s -lm | FileCheck %s %}
// RUN: %lory -O3 -march=znver4 -ffp-contract=fast -DMIXED -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=MIXED

// Full link-time optimization runs the passes again, on code that is not known yet.
// RUN: %lory -O3 -march=x86-64-v3 -ffp-contract=fast -flto=full -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=LTO

// The trial that finds this out leaves no remark and no function behind.
// RUN: clang -O3 -march=x86-64-v3 -ffp-contract=fast -Rpass=. -S -emit-llvm %s -o %t.plain.ll 2> %t.plain
// RUN: clang -O3 -march=x86-64-v3 -ffp-contract=fast -Rpass=. -S -emit-llvm %s -o %t.lory.ll -fpass-plugin=%plugin -mllvm -polly-code-generation=none 2> %t.lory
// RUN: diff %t.plain.ll %t.lory.ll && diff %t.plain %t.lory

// CHECK: lory: ran hoisted
// CHECK: lory: ran doubled
// CHECK: lory: ran parted_by_a_root
// CHECK: lory: ran complex_product
// MIXED: 'invariant_behind_a_pointer' left alone: LLVM may fuse a product with a sum in some iterations only
// MIXED: 'factors_in_a_struct' left alone: LLVM may fuse a product with a sum in some iterations only
// MIXED: 'backwards' left alone: LLVM may fuse a product with a sum in some iterations only
// MIXED: 'paired_factors' left alone: LLVM may fuse a product with a sum in some iterations only
// MIXED: 'in_a_pair' left alone: LLVM may fuse a product with a sum in some iterations only
// LTO:   'doubled' left alone: {{.*}} settled only by link-time optimization{{.*}} without -flto=full

#include "harness.h"
#include <math.h>

enum { N = 131 };
double A[N][N], B[N][N], C[N][N], x[N], y[N];

#define COLUMNS(statement)                                                                         \
  for (int j = 0; j < n; j++)                                                                      \
    for (int i = 0; i < n; i++) statement

KERNEL void hoisted(int n) { COLUMNS(C[i][j] = A[i][j] + x[j] * y[j]); }
KERNEL void doubled(int n) { COLUMNS(C[i][j] = (2 * A[i][j] + B[i][j] * x[i]) * (-2 * B[i][j] + C[i][j] * y[i])); }

KERNEL void parted_by_a_root(int n) { COLUMNS(C[i][j] = A[i][j] * x[i] + sqrt(B[i][j])); }

KERNEL void complex_product(int n, float _Complex C[n][n], float _Complex A[n][n], float _Complex B[n][n]) {
  COLUMNS(for (int k = 0; k < n; k++) C[i][j] += A[i][k] * B[k][j]);
}

#ifdef MIXED
// The vector loop has the product ahead of it, since it has tested for overlap. Its remainder does not.
void invariant_behind_a_pointer(int n, double C[n][n], double *x, double *y) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) C[i][j] += x[i] * y[i];
}

// The same, but the vectorizer's copy of the second sum cannot be traced to it.
struct problem { int m, p; double alpha, beta, (*A)[40], (*B)[42][39]; };
void factors_in_a_struct(struct problem *s) {
  for (int i = 0; i < s->p; i++)
    for (int j = 0; j < s->m; j++) {
      s->A[i][j] += 0.5 * s->B[j][j + 2][i] + s->A[i][j];
      s->B[j][j + 2][i] -= s->alpha * s->beta + s->A[i][j];
    }
}

// The vector loop turns the product round before it subtracts it.
void backwards(unsigned long n, unsigned long m, float (*A)[41], float (*D)[39], float (*E)[36]) {
  for (unsigned long i = 0; i < n; i++)
    for (unsigned long j = 0; j < n; j++)
      for (unsigned long k = m; k-- > 0;) D[i][k] -= A[j][i] * E[k][j];
}

// The product ends up in one lane of a vector, which the back end may take apart again.
void paired_factors(int n, double alpha, double beta, int rows, unsigned char *A, unsigned char *x, double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++) sum += (A[j * rows + i] % 4 * beta) * (x[j] % 4 * alpha);
    y[i] = sum;
  }
}

// LLVM widens the product to both fields and drops its flag, and the back end fuses it all the same.
struct pair { float first, second; };
void in_a_pair(int n, int m, int *restrict at, struct pair *restrict pairs) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      struct pair old = pairs[at[j]];
      pairs[at[j]].first += 0.3f * old.second + old.first;
      pairs[at[j]].second += old.first + old.second;
    }
}
#endif

PLAIN int main(void) {
  FILL(A), FILL(B), FILL(x), FILL(y);
  hoisted(N), SHOW(C), doubled(N), SHOW(C), parted_by_a_root(N), SHOW(C);
  static float _Complex Z[3][N][N];
  for (int i = 0; i < N * N; i++) Z[1][0][i] = A[0][i] + B[0][i] * 1i, Z[2][0][i] = B[0][i] - x[i % N] * 1i;
  complex_product(N, Z[0], Z[1], Z[2]), SHOW(Z);
}
