// Sums of products of bytes take the target's dot product that fits their signs, with the same results.
// RUN: %lory -O3 -march=sapphirerapids -S %s -o - 2>/dev/null | FileCheck %s --check-prefix=VNNI
// RUN: %lory -O3 -march=alderlake -S %s -o - 2>/dev/null | FileCheck %s --check-prefix=AVX
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s
// RUN: %if aarch64 %{ %lory -O3 --target=aarch64-linux-gnu -mcpu=neoverse-n1 -S %s -o - 2>/dev/null \
// RUN:   | FileCheck %s --check-prefix=NEON %}
// RUN: %if aarch64 %{ env EMULATOR=qemu-aarch64 %compare clang -O3 --target=aarch64-linux-gnu \
// RUN:   -mcpu=neoverse-n1 -static -fuse-ld=lld %s 2>&1 | FileCheck %s %}
// 32-bit ARM calls a feature `dotprod` too, but has none of AArch64's intrinsics.
// RUN: %lory -O3 --target=armv8a-unknown-freebsd-gnueabihf -march=armv8.2-a+dotprod -DNO_MAIN \
// RUN:   -mfpu=neon-fp-armv8 -S %s -o - 2>/dev/null | FileCheck %s --check-prefix=ARM

// CHECK:      lory: ran unsigned_by_signed
// CHECK-NEXT: lory: ran signed_by_unsigned
// CHECK-NEXT: lory: ran both_signed
// CHECK-NEXT: lory: ran both_unsigned

// VNNI-LABEL: {{^}}unsigned_by_signed.lory:
// VNNI:       vpdpbusd {{.*}}zmm
// VNNI-LABEL: {{^}}signed_by_unsigned.lory:
// VNNI:       vpdpbusd {{.*}}zmm
// VNNI-LABEL: {{^}}both_signed.lory:
// VNNI-NOT:   vpdpbusd

// AVX: vpdpbusd {{.*}}ymm

// NEON-LABEL: {{^}}both_signed.lory:
// NEON:       sdot {{.*}}.4s
// NEON-LABEL: {{^}}both_unsigned.lory:
// NEON:       udot {{.*}}.4s

// ARM: {{^}}both_signed.lory:

#ifdef NO_MAIN
#define KERNEL
#else
#include "harness.h"
#endif

#define PRODUCT(name, Left, Right)                                                                 \
  KERNEL void name(int n, int *c, const Left *a, const Right *b) {                                 \
    for (int i = 0; i < n; i++)                                                                    \
      for (int j = 0; j < n; j++)                                                                  \
        for (int k = 0; k < n; k++)                                                                \
          c[i * n + j] += a[i * n + k] * b[k * n + j];                                             \
  }

PRODUCT(unsigned_by_signed, unsigned char, signed char)
PRODUCT(signed_by_unsigned, signed char, unsigned char)
PRODUCT(both_signed, signed char, signed char)
PRODUCT(both_unsigned, unsigned char, unsigned char)

#ifndef NO_MAIN
// The last three values of k fill no instruction.
enum { N = 103 };

PLAIN int main(void) {
  static double A[N * N], B[N * N];
  static int C[N * N];
  FILL(A), FILL(B);
  unsigned_by_signed(N, C, (void *)A, (void *)B), SHOW(C);
  signed_by_unsigned(N, C, (void *)A, (void *)B), SHOW(C);
  both_signed(N, C, (void *)A, (void *)B), SHOW(C);
  both_unsigned(N, C, (void *)A, (void *)B), SHOW(C);
  return 0;
}
#endif
