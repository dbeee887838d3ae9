// Scratch is freed on every way out. Without it the original runs, and errno stays as it was.
// DEFINE: %{clang} = clang -O3 %s -Wl,--wrap=malloc,--wrap=free
// RUN: %compare %{clang} | FileCheck %s --implicit-check-not='lory: ran'
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare %{clang} -lgomp | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:      panels
// CHECK-NEXT: lory: ran product
// CHECK:      asked 1, holds 0
// CHECK-NEXT: no memory for panels
// CHECK-NEXT: asked 1, holds 0
// CHECK-NEXT: rows that overlap
// CHECK-NEXT: asked 1, holds 0
// CHECK-NEXT: no memory to sort rows
// CHECK-NEXT: asked 1, holds 0
// CHECK-NEXT: a rare path
// CHECK:      lory: spoiled until_large
// CHECK-NEXT: asked 1, holds 0
// CHECK-NEXT: no memory for results
// CHECK-NEXT: asked 1, holds 0

#include "harness.h"
#include "product.h"
#include <errno.h>

enum { N = 160 };
double A[N * N], B[N * N], C[N * N];
volatile int asked, held, refuses;

void *__real_malloc(size_t), __real_free(void *);

void *__wrap_malloc(size_t bytes) {
  asked++;
  if (refuses)
    return errno = ENOMEM, NULL;
  return held++, __real_malloc(bytes);
}

void __wrap_free(void *block) { held -= block != NULL, __real_free(block); }

KERNEL void from_rows(int n, double **to) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) to[i][j] += A[i * n + k] * B[k * n + j];
}

KERNEL int until_large(int n, double to[][N], double by[][N]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      for (int k = 0; k < n; k++) to[i][j] += by[i][k] * by[k][j];
      if (to[i][j] > 380)
        return i;
    }
  return -1;
}

#define TRY(label, refuse, call)                                                                   \
  (FILL(C), mark(label), asked = 0, refuses = refuse, errno = EDOM, call, printf("%d\n", errno),   \
   fprintf(stderr, "asked %d, holds %d\n", asked, held), SHOW(C))

PLAIN int main(void) {
  double *rows[N];
  FILL(A), FILL(B);
  TRY("panels", 0, product(N, C, A, B));
  TRY("no memory for panels", 1, product(N, C, A, B));
  for (int i = 0; i < N; i++) rows[i] = C + i * (N - 1);
  TRY("rows that overlap", 0, from_rows(N, rows));
  TRY("no memory to sort rows", 1, from_rows(N, rows));
  TRY("a rare path", 0, until_large(N, (void *)C, (void *)B));
  TRY("no memory for results", 1, until_large(N, (void *)C, (void *)B));
}
