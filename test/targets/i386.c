// Vector code, threads and the guard's arithmetic with 32-bit pointers, on both sides of 2 GiB.
// REQUIRES: i386
// DEFINE: %{clang} = clang -O3 --target=i686-linux-gnu -msse2 -static %s -lm
// RUN: %compare %{clang} | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare %{clang} -lgomp | FileCheck %s --check-prefixes=CHECK,THREADS --implicit-check-not='lory: ran'

// CHECK:      across the middle
// CHECK-NEXT: lory: ran product
// THREADS:    lory: threads product
// CHECK:      overlapping across the middle
// CHECK-NEXT: a stride that wraps around
// CHECK-NEXT: rounding upwards
// CHECK-NEXT: lory: ran product
// CHECK:      rows on both sides
// CHECK-NEXT: lory: ran from_rows
// CHECK:      rows that overlap

#include "harness.h"
#include <fenv.h>
#include <stdint.h>
#include <sys/mman.h>

enum { N = 160, HALF = 1 << 20 };

KERNEL void product(unsigned n, unsigned stride, double *C, const double *A, const double *B) {
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      for (unsigned k = 0; k < n; k++) C[i * stride + j] += A[i * n + k] * B[k * n + j];
}

KERNEL void from_rows(int n, double **C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i][j] += A[i * n + k] * B[k * n + j];
}

#define TRY(label, call) (fill(low, 2 * HALF / sizeof *low), mark(label), call, show(low, 2 * HALF))

PLAIN int main(void) {
  double *middle = (double *)0x80000000u, *low = middle - HALF / sizeof *low, *rows[N];
  if (mmap(low, 2 * HALF, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) != low) return 1;
  double *high = middle + 2 * N * N, *C = middle - N * N / 2;
  TRY("across the middle", product(N, N, C, low, high));
  TRY("overlapping across the middle", product(N, N, C, low, middle + N));
  // In bytes, this stride is 8 modulo 2^32.
  TRY("a stride that wraps around", product(N, (1 << 29) + 1, C, low, high));
  fesetround(FE_UPWARD);
  TRY("rounding upwards", product(N, N, C, low, high));
  for (int i = 0; i < N; i++) rows[i] = C + i * 7 % N * N;
  TRY("rows on both sides", from_rows(N, rows, low, high));
  rows[0] = middle - 1;
  TRY("rows that overlap", from_rows(N, rows, low, high));
}
