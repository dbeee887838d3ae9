// Lory reads what Polly 22 writes, and the other way round.
// REQUIRES: polly
// RUN: rm -rf %t && mkdir -p %t/polly %t/lory && cd %t && %ssa > input.ll
// RUN: clang input.ll -o plain && %t/plain > expected
// DEFINE: %{polly} = opt -polly-process-unprofitable -polly-use-llvm-names input.ll

// Polly's tiled and skewed schedules, through Lory's code generator.
// RUN: %{polly} '-passes=polly-custom<opt-isl;export-jscop>' -polly-pattern-matching-based-opts=0 -polly-import-jscop-dir=polly -disable-output
// RUN: opt %loadPolly -passes=polly-import-jscop,polly-ast,polly-codegen -polly-import-jscop-dir=polly -lory-trace input.ll -o lory.bc 2> warnings | FileCheck %s -check-prefix=TILED
// RUN: count 0 < warnings
// RUN: clang lory.bc -o lory.out && %t/lory.out 2>&1 > actual | FileCheck %s -check-prefix=RAN
// RUN: diff expected actual

// Lory's export, with a new order, through Polly's code generator. The files have the same names.
// RUN: opt %loadPolly -passes=polly-export-jscop -polly-import-jscop-dir=lory -disable-output input.ll
// RUN: ls polly > polly.list && ls lory | diff - polly.list
// RUN: sed -i -e 's/-> .i0, i1, 1, i2./-> [i1, i0, 1, i2]/' -e 's/-> .i0, i1, 0, 0./-> [i1, i0, 0, 0]/' -e 's/-> .i0, i1. }/-> [i0 + i1, i0] }/' lory/*
// RUN: %{polly} '-passes=polly-custom<import-jscop;ast;codegen>' -polly-print-ast -polly-import-jscop-dir=lory -o polly.bc | FileCheck %s -check-prefix=EDITED
// RUN: llvm-dis polly.bc -o - | grep polly.start
// RUN: clang polly.bc -o polly.out && %t/polly.out | diff expected -

// Polly's two levels of tiles, and its strips for vectors.
// RUN: %{polly} '-passes=polly-custom<opt-isl;export-jscop>' -polly-pattern-matching-based-opts=0 -polly-2nd-level-tiling -polly-vectorizer=stripmine -polly-import-jscop-dir=polly -disable-output
// RUN: opt %loadPolly -passes=polly-import-jscop,polly-codegen -polly-import-jscop-dir=polly -lory-trace input.ll -o lory.bc
// RUN: clang lory.bc -o lory.out && %t/lory.out 2>&1 > actual | FileCheck %s -check-prefix=RAN
// RUN: diff expected actual

// TILED: isl ast :: product
// TILED-COUNT-6: for (int
// TILED: isl ast :: wave
// TILED: for (int c0 = 0; c0 <= 6; c0 += 1)

// EDITED: Stmt_for_body9(c1, c0, c3);
// EDITED: Stmt_for_body4(c1, c0 - c1);

// RAN: lory: ran product
// RAN: lory: ran wave

#include "jscop.h"
