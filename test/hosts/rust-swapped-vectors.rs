// A time loop that exchanges two vectors with `mem::swap` is one region. Both must be long enough.
// REQUIRES: rustc
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=diffuse' %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      even
// CHECK-NEXT: lory: ran {{.*}}diffuse
// CHECK-NEXT: odd
// CHECK-NEXT: lory: ran {{.*}}diffuse
// CHECK-NEXT: second short
// CHECK:      index out of bounds

use std::hint::black_box;
use std::panic::{catch_unwind, AssertUnwindSafe};

#[inline(never)]
fn diffuse(steps: usize, n: usize, now: &mut Vec<f64>, next: &mut Vec<f64>) {
    for _ in 0..steps {
        for y in 1..n - 1 {
            for x in 1..n - 1 {
                let at = y * n + x;
                next[at] = 0.25 * (now[at - n] + now[at + n] + now[at - 1] + now[at + 1]);
            }
        }
        std::mem::swap(now, next);
    }
}

fn main() {
    let cells = |count: usize| -> Vec<f64> { (1..=count).map(|at| 1.0 / at as f64).collect() };
    // The short vector can be written in the first step, but not read in the second.
    for (label, steps, second) in [("even", 4, 403), ("odd", 5, 403), ("second short", 5, 398)] {
        let (mut now, mut next) = black_box((cells(400), cells(second)));
        eprintln!("{label}");
        let call = || diffuse(black_box(steps), black_box(20), &mut now, &mut next);
        let result = catch_unwind(AssertUnwindSafe(call));
        println!("{} {now:?} {next:?}", result.is_ok());
    }
}
