; RUN: %unchanged | FileCheck %s --implicit-check-not=remark:
; The pass manager itself skips `lory` on an optnone function, but not `polly-codegen`.
; RUN: opt %loadPolly -passes=polly-codegen -pass-remarks-missed=lory -S %s 2>&1 | FileCheck %s -check-prefix=OPTNONE --implicit-check-not=polly.stmt

; CHECK: remark: {{.*}} 'strict' left alone: the function is marked strictfp
; CHECK: remark: {{.*}} 'sanitized' left alone: the function is marked sanitize_address
; OPTNONE: remark: {{.*}} 'unoptimized' left alone: the function is marked optnone

define void @strict(ptr %A) strictfp {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr inbounds i64, ptr %A, i64 %i
  store i64 %i, ptr %cell
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @sanitized(ptr %A) sanitize_address {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr inbounds i64, ptr %A, i64 %i
  store i64 %i, ptr %cell
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unoptimized(ptr %A) noinline optnone {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr inbounds i64, ptr %A, i64 %i
  store i64 %i, ptr %cell
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 40
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
