// Callers keep what LLVM has concluded of a function, such as that it touches only its arguments, and
// full LTO optimizes them again on that basis. Scratch and threads must not show.
// RUN: %compare clang -O3 -flto -fuse-ld=lld %s | FileCheck %s
// RUN: env LORY_OPTIONS=-polly-parallel %compare clang -O3 -flto -fuse-ld=lld %s -lgomp | FileCheck %s
// RUN: %lory -O3 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=IR

// CHECK-COUNT-3: lory: ran product

// IR:     define internal {{.*}} @product(
// IR-NOT: captures
// IR-SAME: #[[ATTRIBUTES:[0-9]+]]
// IR:     attributes #[[ATTRIBUTES]] =
// IR-NOT: {{memory|nosync|nofree}}
// IR-SAME: }

#include "harness.h"

enum { N = 200 };
static _Alignas(64) char pool[4 << 20];
static size_t top;

// An allocator that LLVM knows the product not to call.
void *malloc(size_t bytes) { return top += (bytes + 63) & -64, pool + top - ((bytes + 63) & -64); }
void *calloc(size_t count, size_t bytes) { return malloc(count * bytes); }
void free(void *block) {}

__attribute__((noinline)) static void product(int n, double *C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}

__attribute__((noinline, pure)) static double corner_of_square(int n, const double *A) {
  double C[N * N] = {0};
  product(n, C, A, A);
  return C[n * n - 1];
}

int main(int count, char **arguments) {
  int n = N + 1 - count;
  double *A = malloc(sizeof(double) * N * N), *C = malloc(sizeof(double) * N * N);
  fill(A, N * N), fill(C, N * N);
  product(n, C, A, A);
  double *corners = malloc(2 * sizeof(double));
  corners[0] = corner_of_square(n, A), A[n * n - 1] = 5, corners[1] = corner_of_square(n, A);
  show(corners, 2 * sizeof(double)), show(C, sizeof(double) * N * N);
}
