// Threads get the caller's floating-point modes and C's own types, or the target gets none.
// DEFINE: %{build} = env LORY_OPTIONS= %lory -O3 -mllvm -polly-parallel -S -emit-llvm %s -o -
// RUN: %{build} --target=arm64-apple-macos | FileCheck %s --check-prefix=APPLE
// RUN: %{build} --target=riscv64-linux-gnu | FileCheck %s --check-prefix=ROUNDING
// RUN: %{build} --target=powerpc64le-linux-gnu | FileCheck %s --check-prefix=ROUNDING
// RUN: %{build} --target=x86_64-w64-mingw32 | FileCheck %s --check-prefix=WINDOWS
// RUN: %{build} --target=mipsel-linux-gnu | FileCheck %s --check-prefix=SERIAL --implicit-check-not=GOMP
// RUN: %{build} --target=x86_64-pc-cygwin | FileCheck %s --check-prefix=CYGWIN
// DEFINE: %{soft} = FileCheck %s --check-prefix=SERIAL --implicit-check-not=GOMP
// RUN: %{build} --target=riscv64-linux-gnu -march=rv64imac -mabi=lp64 | %{soft}
// RUN: %{build} --target=x86_64-linux-gnu -mgeneral-regs-only | %{soft}
// RUN: %{build} --target=x86_64-linux-gnu -mno-80387 | %{soft}
// RUN: %{build} --target=x86_64-linux-gnu -mno-sse | %{soft}
// RUN: %{build} --target=i686-linux-gnu -mno-80387 -mno-sse | %{soft}
// RUN: %{build} --target=aarch64-linux-gnu -mgeneral-regs-only | %{soft}
// RUN: %{build} --target=powerpc64-linux-gnu -msoft-float | %{soft}
// RUN: %lory -O3 -mllvm -polly-parallel -S %s -o /dev/null --target=riscv64-linux-gnu
// RUN: %lory -O3 -mllvm -polly-parallel -S %s -o /dev/null --target=powerpc64le-linux-gnu

// APPLE:    call void @llvm.aarch64.set.fpcr
// ROUNDING: call void @llvm.set.rounding
// WINDOWS:  declare void @GOMP_parallel_loop_dynamic(ptr, ptr, i32, i32, i32, i32, i32, i32)
// CYGWIN:   declare void @GOMP_parallel_loop_dynamic(ptr, ptr, i32, i64, i64, i64, i64, i32)
// SERIAL:   define internal {{.*}} @product.lory

void product(int n, unsigned *C, const unsigned *A, const unsigned *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i * n + j] += A[i * n + k] * B[k * n + j];
}
