// A complex product that comes out as NaN takes the library's path, which recovers infinities.
// RUN: env LORY_OPTIONS='-polly-process-unprofitable' %compare clang++ -O3 %s | FileCheck %s --implicit-check-not=lory:

// CHECK:      finite
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: infinite
// CHECK-NEXT: lory: spoiled {{.*}}multiply
// CHECK-NEXT: NaN
// CHECK-NEXT: lory: spoiled {{.*}}multiply

#include "harness.h"
#include <cmath>
#include <complex>

using Complex = std::complex<float>;
enum { N = 24 };

KERNEL void multiply(int n, Complex *C, const Complex *A, const Complex *B) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i * n + j] += A[i * n + k] * B[k * n + j];
}

PLAIN static void run(const char *label, Complex odd) {
  static Complex cells[3 * N * N];
  for (Complex &cell : cells) {
    double parts[2];
    FILL(parts), cell = Complex(parts[0], parts[1]);
  }
  cells[N * N + 100] = odd;
  mark(label), multiply(N, cells, cells + N * N, cells + 2 * N * N);
  // The sign and payload of a NaN are not kept.
  for (float &part : (float(&)[6 * N * N])cells)
    if (std::isnan(part)) part = NAN;
  SHOW(cells);
}

int main() {
  run("finite", {1, 2});
  run("infinite", {INFINITY, NAN});
  run("NaN", {NAN, NAN});
}
