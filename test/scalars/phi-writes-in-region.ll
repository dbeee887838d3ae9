; Of the region's four blocks, three reach the PHI. Each of those writes once, and %test does not.
;
; RUN: opt %loadPolly -passes=polly-codegen -S %s | FileCheck %s --implicit-check-not='store {{.*}}%class.phiops'
; RUN: %compare-ir -passes=polly-codegen | FileCheck %s -check-prefix=RAN
; RUN: %compare-ir -passes=lory | FileCheck %s -check-prefix=RAN

; CHECK-LABEL: polly.stmt.body:
; CHECK:       store i64 -1, ptr %class.phiops
; CHECK-NEXT:  br i1
; CHECK-LABEL: polly.stmt.test:
; CHECK-DAG:   store i64 %p_doubled, ptr %class.phiops
; CHECK-DAG:   store i64 %n, ptr %class.phiops

; RAN-COUNT-7: lory: ran kernel

define i64 @kernel(i64 %n, ptr %A, ptr %B) {
entry:
  br label %body

body:
  %i = phi i64 [ 0, %entry ], [ %i.next, %join ]
  %a = getelementptr inbounds i64, ptr %A, i64 %i
  %x = load i64, ptr %a
  %is.small = icmp slt i64 %x, 3
  br i1 %is.small, label %join, label %test

test:
  %is.large = icmp sgt i64 %x, 7
  br i1 %is.large, label %large, label %medium

large:
  %doubled = shl i64 %x, 1
  br label %join

medium:
  br label %join

join:
  %class = phi i64 [ -1, %body ], [ %doubled, %large ], [ %n, %medium ]
  %b = getelementptr inbounds i64, ptr %B, i64 %i
  store i64 %class, ptr %b
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 40
  br i1 %more, label %body, label %exit

exit:
  ret i64 %class
}
