// A bad option is one line of error, however many functions there are.
// RUN: %ssa > %t.ll
// RUN: not opt %loadPolly -passes=lory -polly-tile-sizes=8,0 -disable-output %t.ll 2> %t.err
// RUN: FileCheck %s -check-prefix=SIZES < %t.err && count 1 < %t.err
// RUN: not env LORY_OPTIONS=-polly-parallel=maybe opt %loadPolly -passes=lory -disable-output %t.ll 2> %t.err
// RUN: FileCheck %s -check-prefix=FLAG < %t.err && count 1 < %t.err
// RUN: not env LORY_OPTIONS=-lory-nonsense %lory -O3 -c %s -o %t.o 2> %t.err
// RUN: FileCheck %s -check-prefix=UNKNOWN < %t.err && count 1 < %t.err

// SIZES: error: {{.*}}lory: -polly-tile-sizes takes sizes from 1 to 1048576, with commas between them, not '8,0'
// FLAG: error: {{.*}}lory: -polly-parallel takes true or false, not 'maybe'
// UNKNOWN: error: {{.*}}lory: LORY_OPTIONS has an unknown option, -lory-nonsense

#include "product.h"

void another(void) {}
