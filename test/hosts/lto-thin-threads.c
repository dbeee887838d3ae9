// Four modules that the linker optimizes at once give the program that one thread gives, and whole
// lines of records.
// DEFINE: %{module} = clang -O3 -flto=thin -c %s
// DEFINE: %{link} = clang -O3 -flto=thin -fuse-ld=lld -Wl,--load-pass-plugin=%plugin a.o b.o c.o d.o main.o
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %{module} -DNAME=a -o a.o && %{module} -DNAME=b -o b.o
// RUN: %{module} -DNAME=c -o c.o && %{module} -DNAME=d -o d.o
// RUN: %{module} -o main.o
// RUN: env LORY_OPTIONS='-lory-trace -lory-record=one.jsonl' %{link} -Wl,--thinlto-jobs=1 -o one
// RUN: env LORY_OPTIONS='-lory-trace -lory-record=four.jsonl' %{link} -Wl,--thinlto-jobs=4 -o four
// RUN: cmp one four
// RUN: sort one.jsonl > one.sorted && sort four.jsonl | diff one.sorted -
// RUN: clang -O3 -flto=thin -fuse-ld=lld a.o b.o c.o d.o main.o -o plain && ./plain > expected
// RUN: ./four 2> trace | diff expected -
// RUN: FileCheck %s < trace

// CHECK: lory: ran a
// CHECK: lory: ran b
// CHECK: lory: ran c
// CHECK: lory: ran d

#ifdef NAME
#define product NAME
#include "product.h"
#else
#include "harness.h"

typedef void Product(int, double *, const double *, const double *);
Product a, b, c, d;
double A[90 * 90], B[90 * 90], C[90 * 90];
volatile int size = 90;

int main(void) {
  FILL(A), FILL(B);
  a(size, C, A, B), b(size, C, A, B), c(size, C, A, B), d(size, C, A, B);
  SHOW(C);
}
#endif
