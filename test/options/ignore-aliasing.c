// RUN: %ssa | opt %loadPolly -passes=polly-codegen -S | FileCheck %s -check-prefix=TESTED
// RUN: %ssa | opt %loadPolly -passes=polly-codegen -polly-ignore-aliasing -S | FileCheck %s --implicit-check-not=ptrtoint

// TESTED: ptrtoint ptr %{{A|B}}
// CHECK: polly.stmt.for.body:

void copy(long *A, long *B) {
  for (long i = 0; i < 40; i++)
    A[i] = B[i];
}
