// A loop that gains nothing in stretches is put back as it was.
// RUN: clang -O3 -S -emit-llvm %s -o %t.plain
// RUN: env LORY_LOG=debug clang -O3 -S -emit-llvm -fpass-plugin=%plugin %s -o %t.lory 2>&1 | FileCheck %s
// RUN: diff %t.plain %t.lory

// CHECK: a loop in stretches failed: no gain expected

void rows(long count, long width, long m, double *out, const double *in) {
  for (long i = 0, x = 0; i < count; i++) {
    for (long k = 0; k < m; k++) out[i * m + k] = in[x * m + k] + 1;
    if (++x == width) x = 0;
  }
}
