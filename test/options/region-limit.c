// Two options narrow a fault down: LLVM's to a function, and Lory's to a region.
// RUN: env LORY_OPTIONS=-lory-region-limit=1 %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s
// RUN: %ssa | opt -load-pass-plugin=%plugin -passes=lory -opt-bisect-limit=0 -S 2>&1 | FileCheck %s -check-prefix=BISECT

// CHECK: lory: optimizing region 1 in 'twice' at {{.*}}region-limit.c:[[@LINE+10]]
// CHECK: lory: NOT optimizing region 2 in 'twice'
// CHECK: loop nest in 'twice' optimized
// CHECK: loop nest in 'twice' left alone: it is past -lory-region-limit

// BISECT: NOT running pass (1) lory on twice
// BISECT-NOT: polly.

void between(void);
void twice(int n, double A[n][n], double *x) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      x[j] += A[i][j];
  between();
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      A[i][j] /= x[j];
}
