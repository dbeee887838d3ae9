; A frozen sum is a value of its type even if it overflowed, as it does here from the ninth row on.
; RUN: %compare-ir -passes=lory | FileCheck %s

; CHECK: lory: ran kernel

define i64 @kernel(i64 %n, ptr %A, ptr %B) {
entry:
  %any = icmp sgt i64 %n, 0
  %count = trunc i64 %n to i32
  br i1 %any, label %rows, label %done
rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %row.end ]
  %sum = add nsw i32 %i, 2147483640
  %frozen = freeze i32 %sum
  %wide = sext i32 %frozen to i64
  br label %columns
columns:
  %j = phi i32 [ 0, %rows ], [ %j.next, %columns ]
  %cell = getelementptr [64 x i64], ptr %A, i32 %i, i32 %j
  store i64 %wide, ptr %cell
  %j.next = add nsw i32 %j, 1
  %more.columns = icmp slt i32 %j.next, %count
  br i1 %more.columns, label %columns, label %row.end
row.end:
  %i.next = add nsw i32 %i, 1
  %more.rows = icmp slt i32 %i.next, %count
  br i1 %more.rows, label %rows, label %done
done:
  ret i64 0
}
