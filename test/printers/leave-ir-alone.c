// RUN: %ssa > %t.ll
// RUN: opt -S %t.ll -o %t.before
// RUN: opt %loadPolly -passes=polly-detect,polly-scops,polly-dependences,polly-opt-isl,polly-ast -S %t.ll -o %t.after | FileCheck %s
// RUN: diff %t.before %t.after

// CHECK: for (int c0

#include "product.h"
