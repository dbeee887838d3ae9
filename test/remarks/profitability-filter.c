// Nests that plainly have nothing to gain never get to isl, which here would fail. Their near
// relatives do, and so do all nests once threads are asked for.
// DEFINE: %{clang} = %lory -O3 -c %s -o /dev/null 2>&1
// RUN: env LORY_OPTIONS=-lory-test-panic=modelling %{clang} | FileCheck %s
// RUN: env LORY_OPTIONS='-lory-test-panic=modelling -polly-parallel' %{clang} | FileCheck %s -check-prefix=THREADS

// THREADS-NOT: no gain
// THREADS:     'stream' left alone: internal error
// THREADS-NOT: no gain

#include <math.h>

#define NEST(name, ...)                                                                            \
  void name(long n, long across, long along, float A[n][n], float B[n][n], float *x,              \
            unsigned char P[n][n], int *counts) {                                                  \
    for (long i = 1; i < n; i++)                                                                   \
      for (long j = 1; j < n; j++) __VA_ARGS__;                                                    \
  }

typedef float Four __attribute__((vector_size(16), aligned(4)));

// CHECK: 'stream' left alone: no gain expected: it already goes through memory once
NEST(stream, B[i][j] = B[i][j] * x[i] + A[i][j])
// CHECK: 'strides' left alone: no gain expected: it already goes through memory once
NEST(strides, B[i][j] = x[i * across + j * along])
// CHECK: 'look_up' left alone: no gain expected: it already goes through memory once
NEST(look_up, B[i][j] = x[P[i][j]])
// CHECK: 'histogram' left alone: no gain expected: it already goes through memory once
NEST(histogram, counts[P[i][j]]++)
// CHECK: 'vectors' left alone: no gain expected: the source has its own vector code
NEST(vectors, *(Four *)&x[4 * j] += *(Four *)&A[i][4 * j])

// CHECK: 'transposed' left alone: internal error
NEST(transposed, B[i][j] = A[j][i])
// CHECK: 'reused' left alone: internal error
NEST(reused, B[i][j] = A[i][j] * x[j])
// CHECK: 'summed' left alone: internal error
NEST(summed, x[i] += A[i][j])
// CHECK: 'carried' left alone: internal error
NEST(carried, A[i][j] *= A[i][j - 1])
// CHECK: 'root' left alone: internal error
NEST(root, B[i][j] = sqrtf(A[i][j]))
