// libgomp's threads are gone in a child, which must not wait for them, even if the program
// started them itself.
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 %s -lgomp 2>&1 | FileCheck %s
// RUN: env LORY_OPTIONS='-polly-parallel -polly-parallel-force' %compare clang -O3 -DOWN %s -lgomp 2>&1 | FileCheck %s --check-prefix=OWN

// OWN: lory: ran second
// CHECK: lory: threads first
// CHECK: lory: ran second

#include "harness.h"
#include <sys/wait.h>
#include <unistd.h>

enum { N = 300 };
double A[N][N], B[N][N];

KERNEL void first(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) A[i][j] += B[j][i];
}

KERNEL void second(int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) B[i][j] *= A[j][i];
}

void GOMP_parallel(void (*)(void *), void *, unsigned threads, unsigned flags);

static void idle(void *unused) {}

PLAIN int main(void) {
  FILL(A), FILL(B);
#ifdef OWN
  GOMP_parallel(idle, 0, 2, 0);
#else
  first(N);
#endif
  if (!fork()) {
    alarm(60);
    second(N), SHOW(B);
    return 0;
  }
  int status;
  wait(&status);
  return status != 0;
}
