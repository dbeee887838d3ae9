; In a non-affine region each incoming block writes its own PHI operand, once, at its branch.
;
; RUN: opt %loadPolly -passes=polly-codegen -S < %s | FileCheck %s

; CHECK: polly.stmt.bb3: ; preds = %polly.stmt.bb3.entry
; CHECK:   %tmp6_p_scalar_ = load double, ptr %{{.+}}, !alias.scope !{{[0-9]+}}, !noalias !{{[0-9]+}}
; CHECK:   %p_tmp7 = fadd double undef, %tmp6_p_scalar_
; CHECK:   %p_tmp8 = fcmp olt double undef, %p_tmp7
; CHECK-NOT: %tmp12.phiops
; CHECK:   br i1 %p_tmp8, label %polly.stmt.bb9, label %polly.stmt.bb10

; CHECK:      polly.stmt.bb9: ; preds = %polly.stmt.bb3
; CHECK-NEXT:   store double 1.000000e+00, ptr %tmp12.phiops
; CHECK-NEXT:   br label %polly.stmt.bb11.exit

; CHECK:      polly.stmt.bb10: ; preds = %polly.stmt.bb3
; CHECK-NEXT:   store double 2.000000e+00, ptr %tmp12.phiops
; CHECK-NEXT:   br label %polly.stmt.bb11.exit

define void @classify(ptr %cells) {
entry:
  br label %bb3

bb3:
  %i = phi i64 [ 0, %entry ], [ %i.next, %bb11 ]
  %cell = getelementptr inbounds double, ptr %cells, i64 %i
  %tmp6 = load double, ptr %cell
  %tmp7 = fadd double undef, %tmp6
  %tmp8 = fcmp olt double undef, %tmp7
  br i1 %tmp8, label %bb9, label %bb10

bb9:
  br label %bb11

bb10:
  br label %bb11

bb11:
  %tmp12 = phi double [ 1.0, %bb9 ], [ 2.0, %bb10 ]
  store double %tmp12, ptr %cell
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 32
  br i1 %more, label %bb3, label %exit

exit:
  ret void
}
