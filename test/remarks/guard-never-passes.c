// Where the guard could not pass, nothing is emitted.
// RUN: %unchanged | FileCheck %s

// CHECK: left alone: the run-time guard could never pass

void kernel(double *A) {
  for (int j = 0; j < 40; j++)
    for (int i = 0; i < 200; i++) {
      if (i == 150)
        __builtin_trap();
      A[i * 64 + j] += 1;
    }
}
