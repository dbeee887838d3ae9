// The address has the row's length as a value of its own, which the check must draw to fit `m`.
// RUN: env LORY_OPTIONS='-lory-check -polly-process-unprofitable -polly-parallel -polly-parallel-force' \
// RUN:   %lory -O3 -Rpass-analysis=lory -c %s -o /dev/null 2>&1 | FileCheck %s

// CHECK: checked: the same results as the model

void scatter(int n, int m, double (*a)[m + 1], unsigned *row) {
  for (int i = 0; i < n; i += 2)
    for (int j = 0; j < m; j++) a[row[j] % n][j] += 1;
}
