// Multiplies two matrices of the size that its argument gives, and prints a
// hash of every bit of the result.

#include <stdio.h>
#include <stdlib.h>

void product(int n, double *C, const double *A, const double *B);

__attribute__((noinline)) static double *matrix(size_t cells, unsigned seed) {
  double *all = (double *)malloc(cells * sizeof(double));
  if (!all)
    exit(1);
  for (size_t at = 0; at < cells; at++) {
    seed = seed * 1664525 + 1013904223;
    all[at] = seed / 4294967311.0;
  }
  return all;
}

__attribute__((noinline)) static unsigned long long hash(const void *bytes,
                                                         size_t count) {
  unsigned long long all = 0;
  for (size_t at = 0; at < count; at++)
    all = all * 31 + ((const unsigned char *)bytes)[at];
  return all;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 800;
  size_t cells = (size_t)n * n;
  double *A = matrix(cells, 97), *B = matrix(cells, 89), *C = matrix(cells, 83);
  product(n, C, A, B);
  printf("%016llx\n", hash(C, cells * sizeof(double)));
  free(A), free(B), free(C);
}
