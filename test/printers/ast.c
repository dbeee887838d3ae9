// The loop tree is the source's, unless polly-opt-isl comes first.
// RUN: %ssa | opt %loadPolly -passes=polly-ast -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes='print<polly-ast>' -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes=polly-opt-isl,polly-ast -polly-tiling=false -disable-output | FileCheck %s -check-prefix=SWAPPED

// CHECK: for (int c0 = 0; c0 <= 499; c0 += 1)
// CHECK: for (int c1 = 0; c1 <= 299; c1 += 1)
// CHECK-NEXT: Stmt_{{.+}}(c0, c1);

// SWAPPED: for (int c0 = 0; c0 <= 299; c0 += 1)
// SWAPPED: for (int c1 = 0; c1 <= 499; c1 += 1)
// SWAPPED-NEXT: Stmt_{{.+}}(c1, c0);

void columns(double A[300][500]) {
  for (long j = 0; j < 500; j++)
    for (long i = 0; i < 300; i++)
      A[i][j] += 1;
}
