// Where new code could not call a function, or would round differently, the nest is left alone.
// DEFINE: %{compile} = %lory -O3 -mllvm -polly-process-unprofitable -S -o /dev/null %s
// RUN: %{compile} --target=riscv64 -DMARK='interrupt("machine")' 2>&1 | FileCheck %s --check-prefix=INTERRUPT
// RUN: %{compile} --target=x86_64 -mgeneral-regs-only -DMARK=interrupt -DFRAME='void *' 2>&1 | FileCheck %s --check-prefix=INTERRUPT
// RUN: %{compile} --target=avr -mmcu=atmega2560 2>&1 | FileCheck %s --check-prefix=TARGET
// RUN: %{compile} --target=thumbv6m-none-eabi 2>&1 | FileCheck %s --check-prefix=TARGET
// RUN: %{compile} --target=amdgcn-amd-amdhsa -nogpulib 2>&1 | FileCheck %s --check-prefix=TARGET
// RUN: %{compile} --target=x86_64-windows-msvc -DIN_A_HANDLER 2>&1 | FileCheck %s --check-prefix=FUNCLET
// RUN: %{compile} --target=x86_64-linux-gnu -DIN_A_HANDLER 2>&1 | FileCheck %s --check-prefix=TAKEN
// RUN: %{compile} --target=i686-linux-gnu -mno-sse2 -DCELL=double 2>&1 | FileCheck %s --check-prefix=X87
// RUN: %{compile} --target=i686-linux-gnu -mno-sse2 2>&1 | FileCheck %s --check-prefix=TAKEN
// RUN: %{compile} --target=i686-linux-gnu -msse2 -DCELL=double 2>&1 | FileCheck %s --check-prefix=TAKEN

// INTERRUPT: left alone: the function is marked interrupt
// TARGET:    left alone: the target is a device, or too small a processor
// FUNCLET:   left alone: the control flow {{.*}} exceptions
// X87:       left alone: x87 arithmetic rounds differently
// TAKEN:     optimized

#ifndef MARK
#define MARK noinline
#endif
#ifndef FRAME
#define FRAME
#endif
#ifndef CELL
#define CELL int
#endif

extern int size;
extern CELL A[50][50], B[50][50];
void may_throw();

__attribute__((MARK)) void transpose(FRAME) {
#ifdef IN_A_HANDLER
  try { may_throw(); } catch (int)
#endif
  {
    for (int i = 0, n = size; i < n; i++)
      for (int j = 0; j < n; j++) A[j][i] += B[j][i];
  }
}
