// RUN: %ssa | opt %loadPolly -passes=polly-scops -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes=polly-scop-info -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes='print<polly-function-scops>' -disable-output | FileCheck %s

// CHECK:      Function: triangle
// CHECK:      Max Loop Depth: 2
// CHECK:      double MemRef_A[*][%m]; // Element size 8
// CHECK:      Domain :=
// CHECK-NEXT:   { Stmt_{{.+}}[i0, i1] : {{.*}}i0 < n and 0 <= i1 <= i0 };
// CHECK:      ReadAccess :=
// CHECK-NEXT:   -> MemRef_x[i1] };
// CHECK-NEXT: MustWriteAccess :=
// CHECK-NEXT:   -> MemRef_A[i0, i1] };

void triangle(long n, long m, double A[n][m], double *x) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j <= i; j++)
      A[i][j] = x[j];
}
