// RUN: %ssa | opt %loadPolly -passes=polly-scops -disable-output | FileCheck %s -check-prefix=NAMED
// RUN: %ssa | opt -load-pass-plugin=%plugin -passes=polly-scops -polly-use-llvm-names=false -disable-output | FileCheck %s -check-prefix=NUMBERED

// NAMED: [n] -> { Stmt_for_body[i0] -> MemRef_A[i0] };
// NUMBERED: [p_0] -> { Stmt{{[0-9]+}}[i0] -> MemRef{{[0-9]+}}[i0] };

void clear(long n, long *A) {
  for (long i = 0; i < n; i++)
    A[i] = 0;
}
