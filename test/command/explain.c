// RUN: cd %S && lory explain explain.c -- -DSCALE=2 | grep -v '| *//' | FileCheck %s
// RUN: lory explain %s --all -- -DSCALE=2 | FileCheck %s -check-prefix=ALL
// RUN: not lory explain %s 2>&1 | FileCheck %s -check-prefix=BROKEN
// RUN: not lory explain notes.txt 2>&1 | grep 'notes.txt is not named like C'
// RUN: lory explain %S/fortran.f90 | FileCheck %s -check-prefix=FORTRAN
// RUN: %if rustc %{ lory explain %S/../options/marks.rs | FileCheck %s -check-prefix=RUST %}

// ALL: a single loop is left to LLVM's vectorizer
// BROKEN: error: use of undeclared identifier 'SCALE'
// FORTRAN: optimized: loop nest in `multiply`
// FORTRAN: | do i = 1, n
// FORTRAN: it writes 'c'
// RUST: optimized: loop nest in `forced`
// RUST: | for i in 0..n {
// RUST: loop order now k, i, j; it writes 'c'
// RUST: switched off by lory_off

void observe(double);

// CHECK:      optimized: loop nest in `sums`
// CHECK-NEXT: --> explain.c:[[@LINE+12]]:3
// CHECK:      [[@LINE+13]] | total[j] += SCALE * A[i * n + j];
// CHECK:      = note: reordered{{.*}}; loop order now i, j; it writes 'total'
// CHECK-NEXT: = note: the new loops, which run {{.*}}line[[@LINE+11]](j, i)
// CHECK:      for (int c{{.}} = 0; c{{.}} < rows; c{{.}} += 1)
// CHECK:      #pragma simd
// CHECK:      line[[@LINE+8]](c
// CHECK:      = note: the original runs instead unless
// CHECK-NEXT: - the nest is large enough to gain
// CHECK:      - 'total' and 'A' do not overlap
//
void sums(int rows, int n, double *total, const double *A) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < rows; i++)
      total[j] += SCALE * A[i * n + j];
}

// CHECK:      left alone: loop nest in `watched`
// CHECK:      [[@LINE+7]] | /* größe */ observe(A[j * n + i]);
// CHECK-NEXT: | ---------------------- the call to 'observe' may have side effects
// CHECK:      = help: move the call out of the nest
// CHECK:      1 of 2 nests optimized; single loops, which --all shows: 1
void watched(int n, double *A) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      /* größe */ observe(A[j * n + i]);
}

void single(int n, double *A) {
  for (int i = 0; i < n; i++)
    A[i] *= 2;
}
