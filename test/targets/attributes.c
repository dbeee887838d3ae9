// New functions are placed and hardened like the original, but do not take on its role.
// RUN: %lory -O3 -mspeculative-load-hardening -S -emit-llvm %s -o - | FileCheck %s
// RUN: %lory -O3 --target=riscv64-linux-gnu -mllvm -polly-parallel -S -emit-llvm %s -o - | FileCheck %s --check-prefix=EXTENDED

// The new code may read what the original only wrote.
// CHECK:     define {{.*}} @product(
// CHECK-NOT: writeonly
// CHECK-SAME: section ".fast"
// CHECK:     define internal i1 @product.lory({{.*}} [[NEW:#[0-9]+]] section ".fast"
// CHECK:     attributes [[NEW]] = { {{.*}}speculative_load_hardening
// CHECK-NOT: dontcall
// CHECK-SAME: }

// EXTENDED: call void @GOMP_parallel{{.*}}, i32 signext

__attribute__((section(".fast"), warning("slow"))) void product(int n, double *restrict C, const double *A, const double *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += A[i * n + k] * B[k * n + j];
      C[i * n + j] = sum;
    }
}
