; RUN: opt %loadPolly -passes=lory -pass-remarks-missed=lory -disable-output %s 2>&1 | FileCheck %s

; CHECK: 'scalable' left alone: {{.*}}instruction
; CHECK: 'error_slot' left alone: {{.*}}instruction
; CHECK: 'kernel_mode' left alone: the function is marked noimplicitfloat

target triple = "aarch64-unknown-linux-gnu"

define void @scalable(i64 %n, ptr %from, ptr %to) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %pair = load [2 x <vscale x 2 x i64>], ptr %from
  store [2 x <vscale x 2 x i64>] %pair, ptr %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @error_slot(i64 %n, ptr %A, ptr swifterror %error) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr i64, ptr %A, i64 %i
  store i64 %i, ptr %cell
  store ptr null, ptr %error
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @kernel_mode(i64 %n, ptr %A) noimplicitfloat {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %cell = getelementptr i64, ptr %A, i64 %i
  store i64 %i, ptr %cell
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
