// Tables of row pointers into one pool of cells, for a test to rearrange.

#include "harness.h"

enum { N = 24 };

static double pool[4 * N * N];
static double *A[N], *B[N], *C[N];

// Fills the pool, and gives each table rows that touch, in ascending order.
PLAIN static void lay_out(void) {
  FILL(pool);
  for (int i = 0; i < N; i++)
    A[i] = pool + i * N, B[i] = A[i] + N * N, C[i] = B[i] + N * N;
}

// Marks the trace, makes the call, prints the pool, and lays it out anew.
#define TRY(label, call) (mark(label), call, SHOW(pool), lay_out())
