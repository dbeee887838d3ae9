// RUN: %ssa | env LORY_OPTIONS= opt %loadPolly -passes=polly-opt-isl,polly-ast -polly-tile-sizes=24,40 -disable-output | FileCheck %s
// RUN: %ssa | env LORY_OPTIONS= opt %loadPolly -passes=polly-opt-isl,polly-ast -polly-tile-sizes=24,40 -polly-tiling=false -disable-output | FileCheck %s -check-prefix=UNTILED

// CHECK: for (int c0 = 0; c0 <= 49; c0 += 1)
// CHECK: for (int c1 = 0; c1 <= 29; c1 += 1)
// CHECK: for (int c2 = 24 * c0; c2 <= 24 * c0 + 23; c2 += 1)
// CHECK: for (int c3 = 40 * c1; c3 <= 40 * c1 + 39; c3 += 1)

// UNTILED-COUNT-2: c{{[01]}} <= 1199; c{{[01]}} += 1)
// UNTILED-NOT: for (

void transpose(double A[1200][1200], double B[1200][1200]) {
  for (long i = 0; i < 1200; i++)
    for (long j = 0; j < 1200; j++)
      A[i][j] = B[j][i];
}
