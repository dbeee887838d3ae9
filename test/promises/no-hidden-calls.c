// Without threads, an object with new code names no function that it does not name without Lory.
// DEFINE: %{build} = %lory -O3 -fno-stack-protector -fno-pic -fno-asynchronous-unwind-tables -c %s -o %t.o
// DEFINE: %{check} = 2>&1 | FileCheck %s && llvm-nm -u %t.o | not grep -Ev 'mem(cpy|set)$|__stack_pointer$|__aeabi_unwind|chkstk$|\.TOC\.'
// RUN: %{build} --target=x86_64-linux-gnu -march=x86-64-v4 %{check}
// RUN: %{build} --target=i686-linux-gnu -msse2 %{check}
// RUN: %{build} --target=aarch64-linux-gnu -moutline-atomics %{check}
// RUN: %{build} --target=armv7-linux-gnueabihf %{check}
// RUN: %{build} --target=riscv64-linux-gnu %{check}
// RUN: %{build} --target=powerpc64le-linux-gnu %{check}
// RUN: %{build} --target=x86_64-windows-msvc %{check}
// RUN: %{build} --target=x86_64-apple-macos %{check}
// RUN: %{build} --target=arm64-apple-macos %{check}
// RUN: %{build} --target=wasm32 %{check}
// RUN: %{build} --target=thumbv7m-none-eabi %{check}
// RUN: %{build} --target=riscv32-none-elf %{check}

// A vector of 64-bit quotients does not go to the compiler's library.
// RUN: %{build} --target=i686-linux-gnu -march=znver5 -DTHIRDS -mllvm -lory-vector-bits=512 -mllvm -polly-process-unprofitable %{check}

// Linux, where a program may lock its memory, gets no static reserve; nor do firmware and WebAssembly.
// RUN: %{build} --target=x86_64-linux-gnu && llvm-nm %t.o | not grep lory.scratch.reserve
// RUN: %{build} --target=powerpc64le-linux-gnu && llvm-nm %t.o | not grep lory.scratch
// RUN: %{build} --target=wasm32 && llvm-nm %t.o | not grep lory.scratch
// RUN: %{build} --target=thumbv7m-none-eabi && llvm-nm %t.o | not grep lory.scratch

// A nest that calls a math function does not ask for errno.
// RUN: %{build} -DMATH 2>&1 | FileCheck %s --check-prefixes=CHECK,MATH
// RUN: llvm-nm -u %t.o | not grep -Ev 'sqrtf?$|mem(cpy|set)$'

// The options that print need a function that Windows lacks.
// RUN: %{build} --target=x86_64-windows-msvc -mllvm -lory-profile 2>&1 | FileCheck %s --check-prefix=WINDOWS

// CHECK:   'product' optimized
// CHECK:   'every_third' optimized
// MATH:    'norms' optimized
// WINDOWS: 'product' left alone: {{.*}} has no dprintf

#include "needy-nests.h"

#ifdef THIRDS
typedef unsigned long long Row[40];
void thirds(int n, int m, Row *A, Row *B, Row *C) {
  for (int i = 0; i < n; i++)
    for (int j = 2; j < m; j++) B[i][j] = (A[i][j - 2] + A[i][j + 2] + A[i][j]) / 3;
  for (int i = 1; i < n; i++)
    for (int j = 2; j < m; j++) C[i][j] = B[i - 1][j] + B[i][j];
}
#endif

#ifdef MATH
void norms(int n, float *sums, const float *A, const unsigned char *weights) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) sums[j] += __builtin_sqrtf(A[i * n + j]) * weights[i];
}
#endif
