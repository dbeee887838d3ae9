// The nest that docs/architecture.md takes through each stage, with the output that it shows.
// RUN: %ssa > %t.ll
// RUN: opt -load-pass-plugin=%plugin -disable-output %t.ll -pass-remarks-analysis=lory 2> %t.remarks \
// RUN:   -passes='polly-detect,polly-scops,polly-dependences,polly-opt-isl,polly-ast,print<lory-program>' \
// RUN:   | FileCheck %s
// RUN: FileCheck %s -check-prefix=REMARK < %t.remarks
// RUN: opt -load-pass-plugin=%plugin -passes=lory -S %t.ll | FileCheck %s -check-prefix=IR

// CHECK: Valid Region for Scop: entry => for.end9
// CHECK: double MemRef_a[*][%m]; // Element size 8
// CHECK: [m, n] -> { Stmt_for_body4[i0, i1] : 0 <= i0 < m and 0 <= i1 < n };
// CHECK: [m, n] -> { Stmt_for_body4[i0, i1] -> [i0, 1, i1] };
// CHECK: [m, n] -> { Stmt_for_body4[i0, i1] -> MemRef_sum_0_lcssa__phi[] };
// CHECK: [m, n] -> { Stmt_for_body4[i0, i1] -> MemRef_a[i1, i0] };
// CHECK: Stmt_for_body4[i0, i1] -> Stmt_for_body4[i0, 1 + i1] : 0 <= i0 < m and 0 <= i1 <= -2 + n
// CHECK: Stmt_for_end[i0] -> Stmt_for_cond1_preheader[1 + i0] : 0 <= i0 <= -2 + m

// CHECK:      for (int c0 = 0; c0 < m; c0 += 1)
// CHECK-NEXT:   Stmt_for_cond1_preheader(c0);
// CHECK-NEXT: for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:   #pragma simd
// CHECK-NEXT:   #pragma known-parallel
// CHECK-NEXT:   for (int c1 = 0; c1 < m; c1 += 1)
// CHECK-NEXT:     Stmt_for_body4(c1, c0);

// CHECK:      :: lory program :: column_sums
// CHECK-NEXT: guard:
// CHECK-NEXT:   // it needs that the nest is large enough to gain
// CHECK:        %MemRef_total.end = total + 8 + %MemRef_total.high0 * 8
// CHECK-NEXT:   // it needs that MemRef_a and MemRef_total do not overlap
// CHECK:      body:
// CHECK-NEXT:   for %c0 = 0 to m - 1 (independent) (LLVM may vectorize):
// CHECK-NEXT:     // for.cond1.preheader
// CHECK-NEXT:     store 0.0 to total[%c0 * 8]
// CHECK-NEXT:   for %c0.1 = 0 to n - 1:
// CHECK-NEXT:     for %c1 = 0 to m - 1 (independent) (LLVM may vectorize):
// CHECK-NEXT:       // for.body4
// CHECK-NEXT:       %0 = load double total[%c1 * 8]
// CHECK-NEXT:       %1 = load double a[%c0.1 * (m * 8) + %c1 * 8]
// CHECK-NEXT:       %2 = fadd double %0, %1
// CHECK-NEXT:       store %2 to total[%c1 * 8]

// REMARK: checked: the same results as the model in 15 runs, which reached 100% of the new code

// IR: define internal i1 @column_sums.lory(
// IR: %p_add = fadd double
// IR-NEXT: store double %p_add, ptr %{{.*}}, align 8, !alias.scope !{{.*}}, !noalias !{{.*}}, !llvm.access.group

void column_sums(long n, long m, const double a[n][m], double *total) {
  for (long j = 0; j < m; j++) {
    double sum = 0;
    for (long i = 0; i < n; i++)
      sum += a[i][j];
    total[j] = sum;
  }
}
