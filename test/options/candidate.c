// The runners-up are other plans with the same bits.
// RUN: env LORY_OPTIONS=-lory-candidate=1 %compare clang -O3 %s 2> %t.1 | FileCheck %s
// RUN: env LORY_OPTIONS=-lory-candidate=2 %compare clang -O3 %s 2> %t.2 | FileCheck %s
// RUN: grep 'register tile' %t.1 && not grep 'register tile' %t.2
// RUN: not %lory -O3 -c %s -o /dev/null -mllvm -lory-candidate=0 2>&1 | grep 'from 1 up, or original'

// CHECK: lory: ran product

#include "product-main.h"
