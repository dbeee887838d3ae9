// A program for Linux that has no C library links, and its new code gets mappings.
// The trace calls the program's own `write`, which runs the product once more, inside the first run.
// REQUIRES: aarch64
// DEFINE: %{build} = %lory -O3 -mllvm -lory-trace -mllvm -polly-process-unprofitable -nostdlib -static -fno-stack-protector -fuse-ld=lld %s -o %t
// RUN: %{build} --target=x86_64-linux-gnu && qemu-x86_64 %t
// RUN: %{build} --target=i686-linux-gnu -msse2 -mstackrealign && qemu-i386 %t
// RUN: %{build} --target=aarch64-linux-gnu && qemu-aarch64 %t
// RUN: %{build} --target=riscv64-linux-gnu -mllvm -lory-vector-bits=128 && qemu-riscv64 %t

#include "needy-nests.h"

#define PLAIN __attribute__((optnone, noinline))

enum { N = 150 };
unsigned A[N * N], B[N * N], C[3][N * N], sums[2][N], *to[N], *from[N];
int runs, error;

int *__errno_location(void) { return &error; }

PLAIN void *memset(void *start, int byte, __SIZE_TYPE__ count) {
  while (count--) ((char *)start)[count] = byte;
  return start;
}

PLAIN long write(int file, const char *text, __SIZE_TYPE__ bytes) {
  if (runs++ == 0) product(N, C[1], A, B);
  return bytes;
}

PLAIN static int fails(void) {
  for (int i = 0; i < N * N; i++) A[i] = i * 2654435761u, B[i] = i * 40503u;
  for (int i = 0; i < N; i++) to[i] = C[0] + i * 7 % N * N, from[i] = C[1] + i * 7 % N * N;
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      for (int k = 0; k < N; k++) C[2][i * N + j] += A[i * N + k] * B[k * N + j];
      sums[1][j] += i % 3 ? 0 : A[i * N + j];
    }
  product(N, C[0], A, B), transpose_rows(N, to, from), every_third(N, sums[0], A);
  for (int i = 0; i < N * N; i++)
    if (C[0][i] || C[1][i] != C[2][i] || sums[0][i % N] != sums[1][i % N]) return 1;
  return runs == 4 ? 0 : 10 + runs;
}

__attribute__((force_align_arg_pointer)) void _start(void) {
  long status = fails();
#if defined __x86_64__
  __asm__ volatile("syscall" : : "a"(60), "D"(status));
#elif defined __i386__
  __asm__ volatile("int $0x80" : : "a"(1), "b"(status));
#elif defined __aarch64__
  __asm__ volatile("mov x0, %0; mov x8, 93; svc 0" : : "r"(status));
#else
  __asm__ volatile("mv a0, %0; li a7, 93; ecall" : : "r"(status));
#endif
}
