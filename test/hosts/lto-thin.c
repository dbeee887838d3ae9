// Only the linker loads the plugin, and it takes its options from the environment.
// RUN: clang -O3 %s -o %t.plain && %t.plain > %t.expected
// RUN: env LORY_OPTIONS=-lory-trace clang -O3 -flto=thin -fuse-ld=lld -Wl,--load-pass-plugin=%plugin %s -o %t.lory
// RUN: %t.lory > %t.actual 2> %t.trace
// RUN: FileCheck %s < %t.trace
// RUN: diff %t.expected %t.actual

// CHECK: lory: ran product
// CHECK-NOT: lory: ran

#include "product-main.h"
