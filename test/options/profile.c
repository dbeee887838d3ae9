// The profile counts each way through a region, blames the right test, and changes no result.
// RUN: env LORY_OPTIONS=-lory-profile %compare clang -O3 -g %s -lpthread | grep -v 'lory: ran' | FileCheck %s --implicit-check-not=lory:
// RUN: rm -f %t.json && clang -O3 -g %s -fpass-plugin=%plugin -mllvm -lory-profile-file=%t.json -o %t.json.out -lpthread
// RUN: %t.json.out 2>&1 >/dev/null | count 0
// RUN: python3 -m json.tool --json-lines --compact %t.json | FileCheck %s -check-prefix=JSON
// RUN: not %lory -O3 -c %s -o /dev/null -mllvm -lory-profile -mllvm -lory-verify 2>&1 | grep 'exclude each other'

#include "harness.h"
#include <pthread.h>
#include <time.h>

// A clock that goes on by a millisecond each time that a thread reads it.
int timespec_get(struct timespec *now, int base) {
  static _Thread_local long readings;
  *now = (struct timespec){1, ++readings * 1000000};
  return base;
}

KERNEL double product(int n, double *C, const double *A, const double *B) {
  double last = 0;
  // CHECK: lory: {{.*}}profile.c:[[@LINE+5]]: in 'product': new code 201 times in 201000 us, the original 5 times in 5000 us
  // CHECK-NEXT: lory: 3 times, the guard failed: it needs that the nest is large enough to gain
  // CHECK-NEXT: lory: the last time, the loop over i had {{[1-9]}} iterations; it needs {{[1-9][0-9]}}
  // CHECK-NEXT: lory: 2 times, the guard failed: it needs that 'C' and 'B' do not overlap
  // JSON: {"version":1,"function":"product",{{.*}}"line":[[@LINE+1]],{{.*}}"new_runs":201,"new_microseconds":201000,"original_runs":5,"original_microseconds":5000,"failures":{{.}}["the nest is large enough to gain",3]
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        last = C[i * n + j] += A[i * n + k] * B[k * n + j];
  return last;
}

KERNEL void never_called(int n, double *C, const double *A) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      C[j] += A[i * n + j];
}

double A[20 * 20], C[3][20 * 20];

PLAIN void *work(void *cells) {
  for (int round = 0; round < 100; round++)
    product(20, cells, A, A);
  return 0;
}

PLAIN int main(void) {
  FILL(A);
  pthread_t other;
  pthread_create(&other, 0, work, C[1]);
  work(C[2]);
  pthread_join(other, 0);
  printf("%a\n", product(20, C[0], A, A));
  for (int n = 5; n < 8; n++)
    printf("%a\n", product(n, C[0], A, A));
  for (int round = 0; round < 2; round++)
    printf("%a\n", product(20, C[0], A, C[0]));
  SHOW(C);
}
