// Operands whose steps are neighbours in memory are packed by transposing squares, with ragged ends.
// RUN: clang -O3 -fpass-plugin=%plugin -S -emit-llvm -fno-vectorize -fno-slp-vectorize %s -o - | FileCheck %s -check-prefix=IR
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=256' %compare clang -O3 %s | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -lory-vector-bits=512 -lory-vector-registers=32' %compare clang -O3 %s | FileCheck %s

// IR: shufflevector <2 x double> %{{[^,]*}}, <2 x double> %{{[^,]*}}, <2 x i32> <i32 1, i32 3>
// CHECK: lory: ran kernel

#include "square.h"

double kernel(int n, double A[n][n], double B[n][n], double C[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += (A[i][k] * A[i][0] + 0.5) * B[j][k];
  return 0;
}
