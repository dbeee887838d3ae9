// A bounds check that would fail sends the call to the original, which panics at the same cell.
// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      in range
// CHECK-NEXT: lory: ran {{.*}}multiply
// CHECK-NEXT: input short
// CHECK:      index out of bounds: the len is 1599 but the index is 1599
// CHECK:      output short
// CHECK:      index out of bounds: the len is 1598 but the index is 1598

use std::hint::black_box;
use std::panic::{catch_unwind, AssertUnwindSafe};

#[inline(never)]
fn multiply(n: usize, c: &mut [f64], a: &[f64], b: &[f64]) {
    for i in 0..n {
        for j in 0..n {
            let mut sum = 0.0;
            for k in 0..n {
                sum += a[i * n + k] * b[k * n + j];
            }
            c[i * n + j] = sum;
        }
    }
}

fn main() {
    let cells = |count: usize| -> Vec<f64> { (1..=count).map(|at| 1.0 / at as f64).collect() };
    for (label, input, output) in
        [("in range", 1600, 1600), ("input short", 1599, 1600), ("output short", 1600, 1598)]
    {
        let (a, b, mut c) = black_box((cells(1600), cells(input), cells(output)));
        eprintln!("{label}");
        let result = catch_unwind(AssertUnwindSafe(|| multiply(black_box(40), &mut c, &a, &b)));
        println!("{} {c:?}", result.is_ok());
    }
}
