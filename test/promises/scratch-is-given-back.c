// A large mapping goes back after its run, and a small one when its library is unloaded.
// RUN: %lory -O3 -mllvm -lory-trace -DLIBRARY -shared -fPIC %s -o %t.so
// RUN: clang %s -o %t && %t %t.so 2>&1 | FileCheck %s

// CHECK:      lory: ran weigh
// CHECK-NEXT: kept
// CHECK-NEXT: lory: ran weigh
// CHECK-NEXT: given back
// CHECK-NEXT: lory: ran weigh
// CHECK-NEXT: kept
// CHECK-NEXT: given back

#ifdef LIBRARY
// The new code works on a copy of C, since it may have to be undone.
__attribute__((annotate("lory_readable"), annotate("lory_force")))
void weigh(long n, long m, double C[n][m], double A[n][8], double B[8][m]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) {
      double sum = 0;
      for (long k = 0; k < 8; k++) sum += A[i][k] * B[k][j];
      C[i][j] *= sum;
      if (C[i][j] < 0) return;
    }
}
#else
#include <dlfcn.h>
#include <stdio.h>

static long mapped_mib(void) {
  long pages;
  FILE *file = fopen("/proc/self/statm", "r");
  fscanf(file, "%ld", &pages), fclose(file);
  return pages >> 8;
}

static double C[3000 * 3000], A[3000 * 8], B[8 * 3000];

int main(int count, char **arguments) {
  long start = mapped_mib();
  void *library = dlopen(arguments[1], RTLD_NOW);
  void (*weigh)(long, long, void *, void *, void *) = dlsym(library, "weigh");
  long loaded = mapped_mib();
  for (long n = 1200, round = 0; round < 3; n = 4200 - n, round++) {
    weigh(n, n, C, A, B);
    fputs(mapped_mib() > loaded + 4 ? "kept\n" : "given back\n", stderr);
  }
  dlclose(library);
  fputs(mapped_mib() > start + 4 ? "kept\n" : "given back\n", stderr);
}
#endif
