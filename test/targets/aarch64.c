// Lory's own vector code keeps the bits with NEON. Left to itself, LLVM would unfuse the products of
// the original in some iterations of a sum.
// REQUIRES: aarch64
// RUN: env EMULATOR=qemu-aarch64 %compare clang -O3 --target=aarch64-linux-gnu -static -fuse-ld=lld -mllvm -force-ordered-reductions=false %s 2>&1 | FileCheck %s

// CHECK-DAG: 'product' optimized: {{.*}}register tile
// CHECK-DAG: 'eliminate' optimized: {{.*}}register tile
// CHECK-DAG: 'filter' optimized: {{.*}}outer loop vectorized
// CHECK-DAG: 'relax' optimized: {{.*}}outer loop vectorized
// CHECK:      lory: ran product
// CHECK-NEXT: lory: ran eliminate
// CHECK-NEXT: small offset
// CHECK-NEXT: lory: ran quantized
// CHECK-NEXT: lory: ran filter
// CHECK-NEXT: lory: ran relax
// CHECK-NEXT: large offset

#include "vector-nests.h"
