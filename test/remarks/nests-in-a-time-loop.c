// Each nest inside a refused loop has its own verdict. A single loop has a remark only on request.
// RUN: %lory -O2 -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: %lory -O2 -mllvm -lory-all-remarks -c %s -o %t.o 2>&1 | grep "in 'single' left alone"

void observe(double), report(void);

void steps(int count, int n, double *restrict c, const double *restrict a) {
  // CHECK: :[[@LINE+1]]:3: remark: {{.*}} only its inner loops, since the call to 'observe'
  for (int step = 0; step < count; step++) {
    // CHECK: :[[@LINE+1]]:5: remark: {{.*}} left alone: the call to 'observe'
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) observe(c[i * n + j]);
    // CHECK: :[[@LINE+1]]:5: remark: {{.*}} optimized: reordered
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * a[k * n + j];
  }
}

void copies(int count, int n, double *restrict c, const double *restrict a) {
  // CHECK: :[[@LINE+1]]:3: remark: {{.*}} left alone: the call to 'report'
  for (int step = 0; step < count; step++) {
    // CHECK: :[[@LINE+1]]:5: remark: {{.*}} left alone: no gain expected
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) c[i * n + j] += a[i * n + j];
    report();
  }
}

void single(int n, double *c) {
  for (int i = 0; i < n; i++) c[i] += 1;
}
