// By default only the load that feeds an address is hoisted.
// RUN: %ssa | opt %loadPolly -passes=polly-scops -disable-output | FileCheck %s -check-prefixes=CHECK,DEFAULT
// RUN: %ssa | opt %loadPolly -passes=polly-scops -polly-invariant-load-hoisting -disable-output | FileCheck %s -check-prefixes=CHECK,ALL
// RUN: %unchanged -polly-invariant-load-hoisting=false | FileCheck %s -check-prefix=NONE

// CHECK: Invariant Accesses: {
// DEFAULT-NOT: MemRef_value
// DEFAULT: MemRef_row[0]
// DEFAULT-NOT: MemRef_value
// ALL-DAG: MemRef_row[0]
// ALL-DAG: MemRef_value[0]
// CHECK: Assumed Context:

// NONE: left alone: an array's base pointer changes inside the nest

void set(double **row, double *value) {
  for (long i = 0; i < 40; i++)
    (*row)[i] = *value;
}
