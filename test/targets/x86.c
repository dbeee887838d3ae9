// Lory's own vector code keeps the bits at each width. A zero point too large for paired 16-bit
// products runs the original.
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare clang -O3 %s 2>&1 | FileCheck %s --check-prefixes=CHECK,PAIRS
// RUN: %compare clang -O3 -march=native %s 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-lory-vector-bits=512 -lory-vector-registers=32 -lory-cache-sizes=8,32,64' \
// RUN:   %compare clang -O3 -march=native %s 2>&1 | FileCheck %s
// RUN: %lory -O3 -march=sapphirerapids -S %s -o - 2>/dev/null | FileCheck %s --check-prefix=WIDE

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
// PAIRS-NOT: lory: ran

// WIDE: vfmadd231pd {{.*}}zmm
// WIDE: vpdpwssd {{.*}}zmm

#include "vector-nests.h"
