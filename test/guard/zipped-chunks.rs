// `zip` finds a chunk by its number, and tests whether anything is left for it.
// REQUIRES: rustc
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^product' %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      whole chunks
// CHECK-NEXT: lory: ran product
// CHECK-NEXT: the last is short

use std::hint::black_box;

#[no_mangle]
#[inline(never)]
fn product(m: usize, p: usize, a: &mut [u32], b: &[u32], c: &[u32]) {
    for (target, left) in a.chunks_exact_mut(m).zip(b.chunks(p)) {
        for (k, &x) in left.iter().enumerate() {
            for (cell, &y) in target.iter_mut().zip(&c[k * m..][..m]) {
                *cell += x * y;
            }
        }
    }
}

fn main() {
    let (n, m, p) = black_box((20, 30, 25));
    let cells = |count: usize| Vec::from_iter((0..count as u32).map(|at| at * 7 % 13));
    let (mut a, b, c) = (cells(n * m), cells(n * p), cells(p * m));
    eprintln!("whole chunks");
    product(m, p, &mut a, &b, &c);
    eprintln!("the last is short");
    product(m, p, &mut a, &b[..n * p - 3], &c);
    println!("{a:?}");
}
