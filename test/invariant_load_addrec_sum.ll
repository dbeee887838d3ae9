; Two loops, neither dominating the other, each add their own load of *j to their counter.
; Both loads become one parameter.
;
; RUN: opt %loadPolly -passes=polly-scops -polly-invariant-load-hoisting=true -polly-ignore-aliasing -polly-process-unprofitable -disable-output < %s | FileCheck %s

; CHECK: Region: %entry.split---%if.end
; CHECK:     Invariant Accesses: {
; CHECK:             ReadAccess :=       [Reduction Type: NONE] [Scalar: 0]
; CHECK:                 [y, p_1_loaded_from_j] -> { Stmt_for_body[i0] -> MemRef_j[0] };
; CHECK:             Execution Context: [y, p_1_loaded_from_j] -> {  :  }
; CHECK:     }
; CHECK:            MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK:                [y, p_1_loaded_from_j] -> { Stmt_for_body5[i0] -> MemRef_p[p_1_loaded_from_j + i0] };
; CHECK:            MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK:                [y, p_1_loaded_from_j] -> { Stmt_for_body[i0] -> MemRef_p[p_1_loaded_from_j + i0] };

define void @fill_window(i32 %y, ptr %p, ptr %j) {
entry:
  br label %entry.split

entry.split:
  %is.zero = icmp eq i32 %y, 0
  br i1 %is.zero, label %for.body5, label %for.body

for.body:
  %a = phi i32 [ 0, %entry.split ], [ %a.next, %for.body ]
  %0 = load i32, ptr %j
  %a.index = add nsw i32 %a, %0
  %a.cell = getelementptr inbounds float, ptr %p, i32 %a.index
  store float 1.0, ptr %a.cell
  %a.next = add nsw i32 %a, 1
  %a.more = icmp slt i32 %a.next, 48
  br i1 %a.more, label %for.body, label %if.end

for.body5:
  %b = phi i32 [ 0, %entry.split ], [ %b.next, %for.body5 ]
  %1 = load i32, ptr %j
  %b.index = add nsw i32 %b, %1
  %b.cell = getelementptr inbounds float, ptr %p, i32 %b.index
  %b.value = sitofp i32 %b to float
  store float %b.value, ptr %b.cell
  %b.next = add nsw i32 %b, 1
  %b.more = icmp slt i32 %b.next, 80
  br i1 %b.more, label %for.body5, label %if.end

if.end:
  ret void
}
