// With the plugin in both the compiler and the linker, the nest is optimized once.
// RUN: clang -O3 %s -o %t.plain && %t.plain > %t.expected
// RUN: env LORY_OPTIONS=-lory-trace %lory -O3 -flto=full -fuse-ld=lld -Wl,--load-pass-plugin=%plugin %s -o %t.lory
// RUN: %t.lory > %t.actual 2> %t.trace
// RUN: FileCheck %s < %t.trace
// RUN: diff %t.expected %t.actual

// CHECK: lory: ran product
// CHECK-NOT: lory: ran

#include "product-main.h"
