// Lanes that share a divisor multiply by its inverse. That is exact at the ends of the range, and traps on no idle one.
// REQUIRES: avx2
// RUN: env LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %compare clang -O3 -march=x86-64-v3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,FORM
// RUN: env LORY_LOG=trace LORY_OPTIONS=-polly-process-unprofitable \
// RUN:   %lory -O3 -march=x86-64-v3 -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=PROGRAM

// FORM-DAG: 'with_signs' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'without_signs' optimized: {{.*}}outer loop vectorized
// FORM-DAG: 'sometimes' optimized: {{.*}}outer loop vectorized
// CHECK-COUNT-10: lory: ran with_signs
// CHECK-COUNT-10: lory: ran without_signs
// CHECK-COUNT-2:  lory: ran sometimes
// CHECK-COUNT-6:  lory: ran in_64_bits

// PROGRAM: isl ast :: with_signs
// PROGRAM: = udiv i32 -1,
// PROGRAM: isl ast :: without_signs
// PROGRAM: = udiv i32 -1,
// PROGRAM: isl ast :: sometimes
// PROGRAM: = udiv i32 -1,
// PROGRAM: isl ast :: in_64_bits
// PROGRAM: = udiv i32 -1,

#include "harness.h"
#include <limits.h>

KERNEL void with_signs(int n, int d, const int *x, int *restrict quotient, int *restrict rest) {
  for (int i = 0; i < n; i++) quotient[i] = x[i] / d, rest[i] = ~x[i] % d;
}

KERNEL void without_signs(int n, unsigned d, const unsigned *x, unsigned *restrict quotient, unsigned *restrict rest) {
  for (int i = 0; i < n; i++) quotient[i] = x[i] / d, rest[i] = ~x[i] % d;
}

KERNEL void sometimes(int n, int d, int least, const int *x, int *restrict quotient) {
  for (int i = 0; i < n; i++)
    if (x[i] > least) quotient[i] = x[i] / d;
}

// Some vectors have only numbers that fit 32 bits, and others not.
KERNEL void in_64_bits(int n, long d, long scale, const int *x, long *restrict quotient, long *restrict rest) {
  for (int i = 0; i < n; i++) {
    long wide = (unsigned)x[i] * scale;
    quotient[i] = wide / d, rest[i] = (wide + i) % d;
  }
}

enum { N = 5003 };

PLAIN int main(void) {
  static int X[N] = {INT_MIN, INT_MIN + 1, INT_MAX, INT_MAX - 1, -2, -1, 0, 1}, QUOTIENT[N], REST[N];
  unsigned state = 1;
  for (int i = 8; i < N; i++) X[i] = (int)(state = state * 1664525 + 1013904223) >> i % 31;
  static const int divisors[] = {1, 2, 3, -7, 641, 65536, 123456789, INT_MAX, INT_MIN, -2};
  for (int k = 0; k < 10; k++) with_signs(N, divisors[k], X, QUOTIENT, REST), SHOW(QUOTIENT), SHOW(REST);
  for (int k = 0; k < 10; k++)
    without_signs(N, divisors[k], (void *)X, (void *)QUOTIENT, (void *)REST), SHOW(QUOTIENT), SHOW(REST);
  // No lane divides by zero, and none the least integer by -1.
  sometimes(N, 0, INT_MAX, X, QUOTIENT), SHOW(QUOTIENT);
  sometimes(N, -1, INT_MIN, X, QUOTIENT), SHOW(QUOTIENT);
  static long WIDE[2][N];
  static const long wide[][2] = {{7, 1}, {4294967295, 1}, {4294967296, 1}, {-3, 1}, {160, 2}, {160, -1}};
  for (int k = 0; k < 6; k++) in_64_bits(N, wide[k][0], wide[k][1], X, WIDE[0], WIDE[1]), SHOW(WIDE);
}
