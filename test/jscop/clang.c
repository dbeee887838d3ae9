// Under clang, -polly-export and -polly-import do what the passes do, and the host's Polly writes nothing.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %lory -O2 -c %s -o /dev/null -mllvm -polly -mllvm -polly-export -mllvm -polly-only-func=wave 2>&1 | FileCheck %s -check-prefix=WROTE --implicit-check-not=JScop
// RUN: sed -i 's/-> .i0, i1. }/-> [i0 + i1, i0] }/' wave___*
// RUN: env LORY_OPTIONS='-polly-import -polly-only-func=wave' %compare clang -O2 %s 2> remarks | grep 'lory: ran wave'
// RUN: grep 'optimized: schedule imported' remarks

// WROTE: lory: wrote wave___{{.*}}.jscop

#include "jscop.h"
