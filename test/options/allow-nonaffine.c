// RUN: %ssa | opt %loadPolly -passes=polly-scops -polly-allow-nonaffine -disable-output | FileCheck %s
// RUN: %unchanged -polly-allow-nonaffine=false | FileCheck %s -check-prefix=REFUSED

// CHECK: MayWriteAccess :=
// CHECK-NEXT: -> MemRef_seen[o0]

// REFUSED: left alone: a subscript is not affine (see -polly-allow-nonaffine)

long seen[256];

void note(unsigned char *text) {
  for (long i = 0; i < 40; i++)
    seen[text[i]] = i;
}
