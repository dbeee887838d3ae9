// A nest that may stop on what it computes gets new code just where its arrays are known to be readable.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang++ -O3 -g -fno-caret-diagnostics %s 2> %t.remarks | FileCheck %s --implicit-check-not=lory:
// RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

// REMARK: 'unknown' {{.*}}the nest may stop short of its bounds, and 'A' is not known to be readable

// CHECK:      whole arrays
// CHECK-NEXT: lory: ran global
// CHECK-NEXT: lory: ran reference
// CHECK-NEXT: lory: ran allocated
// CHECK-NEXT: lory: ran vector
// CHECK-NEXT: lory: ran vectors
// CHECK-NEXT: lory: ran vouched
// CHECK-NEXT: lory: ran swept_first
// CHECK-NEXT: the bounds go beyond the arrays
// CHECK-NEXT: the first pivot fails
// CHECK-NEXT: lory: spoiled swept_first

#include "fence.h"
#include "harness.h"
#include <cstring>
#include <vector>

enum { N = 40, ROWS = 1 << 14 };
double G[N][N], weights[N][N];

// Every array ends at a fence.
void *operator new(size_t bytes) { return before_a_fence(bytes); }
void operator delete(void *) noexcept {}
void operator delete(void *, size_t) noexcept {}
__attribute__((alloc_size(1), noinline, weak)) void *allocate(size_t bytes) { return before_a_fence(bytes); }

#define SMOOTH(cell)                                                                               \
  for (long i = 0; i < rows; i++)                                                                  \
    for (long j = 0; j < n; j++) {                                                                 \
      double sum = cell;                                                                           \
      for (long k = 0; k < n; k++) sum += weights[j][k];                                           \
      cell = sum;                                                                                  \
      if (sum > 1e9) return i;                                                                     \
    }                                                                                              \
  return -1

extern "C" {
PLAIN static void prepare(double *last_row, bool stops) { fill(last_row, N), last_row[3] = stops ? 1e10 : 1; }

KERNEL long global(long rows, long n) { SMOOTH(G[i][j]); }
KERNEL long reference(long rows, long n, double (&A)[N][N]) { SMOOTH(A[i][j]); }
KERNEL long vector(long rows, std::vector<double> &A) { long n = A.size() / N; SMOOTH(A[i * n + j]); }
KERNEL long vectors(long rows, std::vector<std::vector<double>> &A) { long n = A.size(); SMOOTH(A[i][j]); }
__attribute__((annotate("lory_readable"))) KERNEL long vouched(long rows, long n, double *A) { SMOOTH(A[i * n + j]); }
KERNEL long unknown(long rows, long n, double *A) { SMOOTH(A[i * n + j]); }

KERNEL long allocated(long rows, long n, bool stops) {
  double *A = (double *)allocate(n * n * sizeof *A);
  prepare(A + (n - 1) * n, stops);
  SMOOTH(A[i * n + j]);
}

// Once the first pivot has held, the first step touches the whole matrix.
KERNEL long swept_first(long n, double *A) {
  for (long k = 0; k < n; k++) {
    if (A[k * n + k] == 0) return k;
    for (long i = k + 1; i < n; i++) {
      A[i * n + k] /= A[k * n + k];
      for (long j = k + 1; j < n; j++) A[i * n + j] -= A[i * n + k] * A[k * n + j];
    }
  }
  return -1;
}
}

PLAIN static void run(const char *label, long rows) {
  bool stops = rows > N;
  auto &A = *(double(*)[N][N])before_a_fence(sizeof G);
  std::vector<double> flat(N * N);
  std::vector<std::vector<double>> table(N, std::vector<double>(N));
  for (double *last : {G[N - 1], A[N - 1], &flat[(N - 1) * N], table[N - 1].data()}) prepare(last, stops);
  mark(label);
  printf("%ld\n", global(rows, N)), printf("%ld\n", reference(rows, N, A));
  printf("%ld\n", allocated(rows, N, stops));
  printf("%ld\n", vector(rows, flat)), printf("%ld\n", vectors(rows, table));
  SHOW(G), SHOW(A), show(flat.data(), sizeof G), show(table[7].data(), sizeof *G);
  if (!stops) printf("%ld\n", vouched(rows, N, A[0])), FILL(A), printf("%ld\n", swept_first(N, A[0])), SHOW(A);
}

PLAIN int main() {
  FILL(weights);
  run("whole arrays", N);
  run("the bounds go beyond the arrays", ROWS);
  mark("the first pivot fails");
  printf("%ld\n", swept_first(N, (double *)before_a_fence(sizeof(double))));
}
