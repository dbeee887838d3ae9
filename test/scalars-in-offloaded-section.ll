; A scalar that is defined ahead of a parallel loop reaches it through the context.
;
; RUN: opt %loadPolly -passes=polly-ast -polly-ignore-aliasing -polly-parallel -polly-parallel-force -polly-allow-nonaffine -disable-output < %s | FileCheck %s -check-prefix=AST
; RUN: opt %loadPolly -passes=polly-codegen -polly-ignore-aliasing -polly-parallel -polly-parallel-force -polly-allow-nonaffine -S < %s | FileCheck %s -check-prefix=IR

; AST: {
; AST: Stmt_bb3();
; AST: #pragma simd
; AST: #pragma omp parallel for
; AST: for (int c0 = 0; c0 <{{.+}}; c0 += 1)
; AST: Stmt_bb6(c0);
; AST: }

; IR: getelementptr inbounds {{.*}}, ptr %polly.par.userContext, i32 0, i32 {{[0-9]+}}
; IR: store ptr %tmp4.s2a, ptr %{{.+}}

define void @broadcast(i64 %n, ptr %row, ptr %source) {
entry:
  br label %bb3

bb3:
  %tmp4 = load float, ptr %source
  %is.empty = icmp slt i64 %n, 1
  br i1 %is.empty, label %exit, label %bb6

bb6:
  %i = phi i64 [ 0, %bb3 ], [ %i.next, %bb6 ]
  %cell = getelementptr inbounds float, ptr %row, i64 %i
  store float %tmp4, ptr %cell
  %i.next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %i.next, %n
  br i1 %more, label %bb6, label %exit

exit:
  ret void
}
