// RUN: %ssa | opt %loadPolly -passes=polly-detect -disable-output | FileCheck %s
// RUN: %ssa | opt %loadPolly -passes='print<polly-detect>' -disable-output | FileCheck %s

// CHECK: Detected Scops in Function affine
// CHECK-NEXT: Valid Region for Scop: {{.+}} => for.{{.+}}
void affine(long *A) {
  for (long i = 0; i < 40; i++)
    A[i] = i;
}

// CHECK: Detected Scops in Function search
// CHECK-NOT: Valid Region
void search(long *A) {
  for (long i = 0; A[i]; i++)
    A[i] = i;
}
