; Without `llvm.threadlocal.address`, the variable is still the caller's and not the worker's.
; RUN: %compare-ir -passes=lory -polly-parallel -polly-parallel-force -polly-scheduling=static | FileCheck %s

; CHECK: lory: threads kernel

@own = thread_local global [4096 x i64] zeroinitializer

declare void @barrier()

define i64 @kernel(i64 %n, ptr %A, ptr %B) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %loop, label %done
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %cell = getelementptr i64, ptr getelementptr (i64, ptr @own, i64 1), i64 %i
  store i64 %next, ptr %cell
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @barrier()
  %last = getelementptr i64, ptr @own, i64 %n
  %value = load i64, ptr %last
  ret i64 %value
}
