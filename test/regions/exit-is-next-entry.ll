; The first region's exit is the second's entry, and its PHIs carry the first's results. One of
; them bounds the second loop, which keeps the two regions apart.
;
; RUN: opt %loadPolly -passes='polly-scops,polly-ast,polly-codegen,verify<domtree>,verify<loops>' -disable-output %s | FileCheck %s
; RUN: %compare-ir -passes=polly-codegen | FileCheck %s -check-prefix=RAN
; RUN: %compare-ir -passes=lory | FileCheck %s -check-prefix=RAN

; CHECK: Region: %{{.+}}---%second
; CHECK: for (int c0 = 0;
; CHECK-NEXT: Stmt_first(c0);
; CHECK: Region: %second---%exit
; CHECK: for (int c0 = 0;
; CHECK-NEXT: Stmt_second(c0);

; RAN-COUNT-14: lory: ran kernel

define i64 @kernel(i64 %n, ptr %A, ptr %B) {
entry:
  br label %first

first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %sum = phi i64 [ %n, %entry ], [ %sum.next, %first ]
  %a = getelementptr inbounds i64, ptr %A, i64 %i
  %term = load i64, ptr %a
  %sum.next = add nsw i64 %sum, %term
  store i64 %sum.next, ptr %a
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp slt i64 %i.next, 20
  br i1 %i.more, label %first, label %second

second:
  %j = phi i64 [ 0, %first ], [ %j.next, %second ]
  %carry = phi i64 [ %term, %first ], [ %carry.next, %second ]
  %b = getelementptr inbounds i64, ptr %B, i64 %j
  %old = load i64, ptr %b
  %carry.next = add i64 %carry, %old
  store i64 %carry.next, ptr %b
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp slt i64 %j.next, %sum.next
  br i1 %j.more, label %second, label %exit

exit:
  ret i64 %carry.next
}
