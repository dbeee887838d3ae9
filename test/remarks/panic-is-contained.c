// RUN: env LORY_OPTIONS=-lory-test-panic=modelling %unchanged | FileCheck %s -DPHASE=modelling
// RUN: env LORY_OPTIONS=-lory-test-panic=scheduling %unchanged | FileCheck %s -DPHASE=scheduling
// RUN: env LORY_OPTIONS=-lory-test-panic=code %unchanged | FileCheck %s -DPHASE=code
// RUN: env LORY_OPTIONS=-lory-test-panic=code %unchanged -polly-parallel | FileCheck %s -DPHASE=code

// CHECK-NOT: panicked
// CHECK: loop nest in 'product' left alone: internal error: -lory-test-panic in [[PHASE]]

#include "product.h"
