// RUN: %lory -O2 -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: %lory -O3 -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: %lory -O0 -c %s -o %t.o 2>&1 | count 0
// RUN: %lory -O1 -c %s -o %t.o 2>&1 | count 0
// RUN: %lory -Os -c %s -o %t.o 2>&1 | count 0
// RUN: %lory -Oz -c %s -o %t.o 2>&1 | count 0

// CHECK: loop nest in 'product' optimized

#include "product.h"
