// With the plugin loaded, -polly is Lory's: the host's Polly does nothing, wherever it would run.
// REQUIRES: polly
// DEFINE: %{ir} = clang -O3 -S -emit-llvm %s -fpass-plugin=%plugin
// RUN: %{ir} -o %t.alone
// RUN: %{ir} -mllvm -polly -mllvm -polly-vectorizer=stripmine -o %t.both && cmp %t.alone %t.both
// RUN: %{ir} -mllvm -polly -mllvm -polly-position=early -o %t.both && cmp %t.alone %t.both
// RUN: env LORY_OPTIONS='-polly -polly-vectorizer=stripmine' %{ir} -o %t.both && cmp %t.alone %t.both
// RUN: %compare clang -O3 %s -mllvm -polly | FileCheck %s -check-prefix=RAN

// Polly does take this nest, and a linker with Lory then leaves its work alone.
// RUN: clang -O3 -S -emit-llvm %s -mllvm -polly -o %t.polly.ll && grep polly-optimized %t.polly.ll
// RUN: opt -load-pass-plugin=%plugin -passes=lory -pass-remarks=lory -pass-remarks-missed=lory -disable-output %t.polly.ll 2>&1 | FileCheck %s -check-prefix=POLLY --implicit-check-not='optimized:'

// Each way to switch it off gives the compiler's own code.
// RUN: clang -O3 -S -emit-llvm %s -o %t.plain
// RUN: %{ir} -mllvm -polly=false -o %t.off && cmp %t.plain %t.off
// RUN: %{ir} -mllvm -polly -mllvm -polly-code-generation=none -o %t.off && cmp %t.plain %t.off
// RUN: %{ir} -mllvm -polly-optimizer=none -o %t.off && cmp %t.plain %t.off
// RUN: %{ir} -mllvm -polly-ignore-func=other,^prod -o %t.off && cmp %t.plain %t.off

// Without the optimizer, the source's loops still get threads.
// RUN: env LORY_OPTIONS='-polly-optimizer=none -polly-parallel' %compare clang -O3 %s -lgomp 2> %t.remarks | FileCheck %s -check-prefix=RAN
// RUN: grep 'optimized: run on threads' %t.remarks

// RUN: %{ir} -mllvm -print-before=lory -o /dev/null 2>&1 | grep 'IR Dump Before lory on product'

// RAN-COUNT-1: lory: ran product
// RAN-NOT: lory: ran
// POLLY: left alone: no gain expected: Polly has optimized this function

#include "harness.h"

KERNEL void product(long n, double C[n][n], double A[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        C[i][j] += A[i][k] * A[k][j];
}

double A[90][90], C[90][90];

int main(void) {
  FILL(A);
  product(90, C, A);
  SHOW(C);
}
