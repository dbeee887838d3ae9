// A switch on more than 64 bits is left alone.
// RUN: %lory -O3 -mllvm -polly-process-unprofitable -Rpass-missed=lory -c %s -o /dev/null 2>&1 \
// RUN:   | FileCheck %s

// CHECK: loop nest in 'f' left alone: {{.*}}instruction

void f(int n, int m, double *restrict c, __int128 *restrict key, double *restrict b) {
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++)
      switch (key[i * m + j]) {
      case 1:
        c[i * m + j] *= 3;
        break;
      case 7:
        c[i * m + j] /= b[i * m + j];
        break;
      case (__int128)1 << 70:
        b[i * m + j] += 2;
      }
}
