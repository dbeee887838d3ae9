// RUN: %ssa | opt %loadPolly -passes=polly-dependences -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes='print<polly-dependences>' -disable-output | FileCheck %s

// CHECK:      RAW dependences:
// CHECK-NEXT:   { Stmt_for_body[i0] -> Stmt_for_body[2 + i0] : 0 <= i0 <= 37 }
// CHECK-NEXT: WAR dependences:
// CHECK-NEXT:   { Stmt_for_body[i0] -> Stmt_for_body[3 + i0] : 0 <= i0 <= 36 }
// CHECK-NEXT: WAW dependences:
// CHECK-NEXT:   { }

void recur(long *A) {
  for (long i = 0; i < 40; i++)
    A[i + 2] = A[i] + A[i + 5];
}
