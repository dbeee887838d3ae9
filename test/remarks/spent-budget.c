// RUN: %unchanged -lory-isl-budget=10 | FileCheck %s

// CHECK: loop nest in 'product' left alone: {{.+}} spent its isl budget (see -lory-isl-budget)

#include "product.h"
