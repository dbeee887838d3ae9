// The output depends on nothing but the input and the options.
// RUN: %lory -O3 -mllvm -polly-parallel -S -emit-llvm %s -o %t.first 2>&1 | FileCheck %s
// RUN: %lory -O3 -mllvm -polly-parallel -S -emit-llvm %s -o %t.second
// RUN: diff %t.first %t.second

// CHECK: optimized: {{.*}}run on threads

#include "product.h"
