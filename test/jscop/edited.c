// A file that was edited by hand gives the same bits, or a message with the place.
// RUN: rm -rf %t && mkdir %t && cd %t && %ssa > input.ll
// RUN: opt %loadPolly -passes=polly-export-jscop -polly-only-func=wave -disable-output input.ll
// RUN: mv wave___* exported
// DEFINE: %{file} = 'wave___%for.cond1.preheader---%for.end11.jscop.new'
// DEFINE: %{import} = opt %loadPolly -passes=polly-import-jscop,polly-codegen -polly-only-func=wave -polly-import-jscop-postfix=new -lory-trace input.ll -o new.bc
// DEFINE: %{schedule} = sh %S/../Inputs/reschedule.sh exported %{file}

// RUN: %{import} 2>&1 | grep 'warning: .*jscop.new: there is no such file'

// RUN: clang input.ll -o plain && %t/plain > expected
// RUN: %{schedule} '{ S[i, j] -> [i, -floor(j/7), j] }' && %{import} -pass-remarks=lory 2>&1 | grep 'optimized: schedule imported'
// RUN: clang new.bc -o new && %t/new 2>&1 > actual | grep 'lory: ran wave'
// RUN: diff expected actual

// RUN: %{schedule} '{ S[i, j] -> [j, i] }' && not %{import} 2>&1 | FileCheck %s -check-prefix=ILLEGAL
// ILLEGAL: error: {{.*}}jscop.new: statements[0].schedule is illegal: it breaks the RAW dependence { Stmt_for_body4[i0, i1] -> Stmt_for_body4[1 + i0, -1 + i1] }

// RUN: %{schedule} '{ S[i, j] -> [i, j' && not %{import} 2>&1 | grep -F 'statements[0].schedule is not a relation'
// RUN: %{schedule} '{ S[i] -> [i] }' && not %{import} 2>&1 | grep 'must start from Stmt_for_body4 with 2 counters'
// RUN: %{schedule} '[m] -> { S[i, j] -> [i + m, j] }' && not %{import} 2>&1 | grep 'has the parameter m'
// RUN: %{schedule} '{ S[i, j] -> [i, j] : i < 5 }' && not %{import} 2>&1 | grep 'gives some instances no time'
// RUN: %{schedule} '{ S[i, j] -> [i, t] }' && not %{import} 2>&1 | grep 'more than one time'
// RUN: %{schedule} '{ S[i, j] -> [i, max(j, 5)] }' && not %{import} 2>&1 | grep 'no single formula for coordinate 1'
// RUN: %{schedule} '{ S[i, j] -> [4611686018427387904i, j] }' && not %{import} 2>&1 | grep 'no loop for coordinate 0'

// RUN: sed 's/"name": "Stmt_for_body4"/"name": "Other"/' exported > %{file} && not %{import} 2>&1 | grep -F 'statements[0].name is none of the region'
// RUN: sed 's/"schedule"/"shedule"/' exported > %{file} && not %{import} 2>&1 | grep 'missing field `schedule` at line'
// RUN: sed 's/"double"/"double",/' exported > %{file} && not %{import} 2>&1 | grep 'trailing comma at line 9'

// RUN: sed -e 's/1 + 100i0/2 + 100i0/' -e 's/i0 <= 98/i0 <= 9/' exported > %{file} && %{import} 2>&1 | FileCheck %s -check-prefix=KEPT
// RUN: clang new.bc -o new && %t/new | diff expected -
// KEPT: warning: {{.*}} statements[0].domain is not as in Lory's model, and only schedules are imported
// KEPT: warning: {{.*}} statements[0].accesses[0] is not as in

#include "jscop.h"
