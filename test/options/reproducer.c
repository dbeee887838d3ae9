// An internal error leaves its input, whose first line is a command that repeats the error.
// RUN: rm -rf %t && mkdir %t && ln -s %plugin %t/liblory.so
// RUN: env LORY_OPTIONS='-lory-reproducer=%t' %lory -O3 -c %s -o /dev/null
// RUN: not ls %t/product.ll
// RUN: env LORY_OPTIONS='-lory-reproducer=%t -lory-test-panic=scheduling' %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -check-prefixes=SAVED,CHECK
// RUN: cd %t && sed -n '1s/^; //p' product.ll | env LD_LIBRARY_PATH=. sh 2>&1 | FileCheck %s

// SAVED: lory: the input of an internal error is in {{.*}}product.ll
// CHECK: loop nest in 'product' left alone: internal error: -lory-test-panic in scheduling

#include "product.h"
