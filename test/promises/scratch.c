// Scratch is safe under re-entry, threads, fork and longjmp, and never comes from the program's malloc.
// The trace calls `write` while a run holds its scratch, which stands in for a signal at that point.
// RUN: %compare clang -O3 %s -pthread -Wl,--wrap=write,--wrap=malloc,--wrap=mmap | FileCheck %s --implicit-check-not='lory: ran'

// CHECK:          nested
// CHECK-NEXT:     4 runs
// CHECK-NEXT:     forked
// CHECK-NEXT:     the child's run agrees
// CHECK-NEXT:     1 runs
// CHECK-NEXT:     abandoned
// CHECK-NEXT:     1001 runs
// CHECK-NEXT:     at once
// CHECK-NEXT:     40 runs
// CHECK-NEXT:     too many at once
// CHECK-NEXT:     299 runs
// CHECK-NEXT:     one mapping
// CHECK-NEXT:     no memory
// CHECK-NEXT:     1 runs
// CHECK-NEXT:     rows that overlap
// CHECK-NEXT:     lory: ran product

#include "harness.h"
#include "product.h"
#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 64, THREADS = 40, DEEP = 300 };
double A[N * N], B[N * N], C[DEEP][N * N];
static void (*in_a_run)(void);
static _Atomic int runs;
static _Thread_local int is_in_kernel;
static int depth, deepest;
static jmp_buf abandon;
static pthread_barrier_t all_are_in;

ssize_t __real_write(int, const void *, size_t);
void *__real_malloc(size_t);

PLAIN ssize_t __wrap_write(int file, const void *text, size_t bytes) {
  if (!in_a_run) return __real_write(file, text, bytes);
  runs++, in_a_run();
  return bytes;
}

PLAIN void *__wrap_malloc(size_t bytes) { return is_in_kernel ? abort(), NULL : __real_malloc(bytes); }
void *__wrap_mmap(void) { abort(); }

// Works out row `at` of C, and leaves errno alone.
PLAIN static void *multiply(void *at) {
  is_in_kernel = 1, errno = EDOM;
  product(N, C[(long)at], A, B);
  is_in_kernel = 0;
  return errno == EDOM ? NULL : (abort(), NULL);
}

PLAIN static void nest(void) {
  if (depth < deepest) multiply((void *)(long)++depth);
}

// The runs that no hook has made, as in the build without Lory.
PLAIN static void nested(int count) {
  depth = 0, deepest = count - 1;
  for (multiply(0); depth < deepest;) multiply((void *)(long)++depth);
}

PLAIN static void nested_once(void) {
  if (depth == 0) nest();
}

PLAIN static void split(void) {
  if (fork()) return (void)wait(NULL);
  in_a_run = nest, depth = deepest = 0;
  memset(C, 0, sizeof C), multiply((void *)1), multiply((void *)2);
  if (runs == 3 && !memcmp(C[1], C[2], sizeof *C)) mark("the child's run agrees");
  _exit(0);
}

PLAIN static void leave(void) {
  if (runs <= 1000) longjmp(abandon, 1);
}

PLAIN static void meet(void) { pthread_barrier_wait(&all_are_in); }

PLAIN static void start(const char *label, void (*hook)(void)) { mark(label), in_a_run = hook, runs = 0; }
PLAIN static void finish(void) { fprintf(stderr, "%d runs\n", runs), SHOW(C); }

KERNEL void from_rows(int n, double **to) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) to[i][j] += A[i * n + k] * B[k * n + j];
}

PLAIN static void without_memory(void) {
  // The one slot that has memory is that of the first run.
  if (fork()) return (void)wait(NULL);
  start("one mapping", nest), nested(1);
  setrlimit(RLIMIT_AS, &(struct rlimit){0, 0});
  start("no memory", nested_once), nested(2), finish();
  exit(0);
}

PLAIN int main(int count, char **arguments) {
  FILL(A), FILL(B);
  setvbuf(stdout, NULL, _IONBF, 0);
  if (count > 1) return without_memory(), 0;

  start("nested", nest), nested(4), finish();
  start("forked", split), multiply(0), finish();
  start("abandoned", leave), setjmp(abandon), multiply(0), finish();

  pthread_t threads[THREADS];
  start("at once", meet), pthread_barrier_init(&all_are_in, NULL, THREADS);
  for (long at = 0; at < THREADS; at++) pthread_create(threads + at, NULL, multiply, (void *)at);
  for (long at = 0; at < THREADS; at++) pthread_join(threads[at], NULL);
  finish();

  // The run that finds all 251 slots taken is the original's.
  start("too many at once", nest), nested(DEEP), finish();
  if (!fork()) execl(arguments[0], arguments[0], "in a new process", NULL);
  wait(NULL);

  // A run that fails in the inspector gives its slot back.
  double *rows[N];
  start("rows that overlap", NULL);
  for (int i = 0; i < N; i++) rows[i] = C[0] + i * (N - 1);
  for (int round = 0; round < 3; round++) from_rows(N, rows);
  multiply(0), SHOW(C);
}
