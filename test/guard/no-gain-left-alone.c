// Nests that LLVM already runs as fast as Lory could get no new code.
// RUN: clang -O3 -march=x86-64-v4 -fpass-plugin=%plugin -Rpass=lory -Rpass-missed=lory -c %s -o %t 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=' optimized:'

// Fusing the colours would gain only if LLVM's vectors for them were whole, but they are scattered.
// CHECK: 'colours_upwards' left alone: no gain expected
void colours_upwards(long n, long m, float weight, float (*A)[m]) {
  for (long colour = 0; colour < 2; colour++)
    for (unsigned long i = n - 1; i-- > 1;)
      for (long j = (i + colour) % 2 + 1; j < m - 1; j += 2) A[i][j] = weight * (A[i][j - 1] + A[i - 1][j]);
}
