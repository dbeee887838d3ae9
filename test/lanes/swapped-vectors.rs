// LLVM carries the pointers of two vectors that `mem::swap` exchanges as integers.
// REQUIRES: rustc
// RUN: env LORY_OPTIONS=-polly-process-unprofitable %compare-rust | FileCheck %s
// CHECK: lory: ran distance

use std::hint::black_box;

#[no_mangle]
#[inline(never)]
fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut above: Vec<usize> = (0..=b.len()).collect();
    let mut row = vec![0; b.len() + 1];
    for (i, &x) in a.iter().enumerate() {
        row[0] = i + 1;
        for (j, &y) in b.iter().enumerate() {
            row[j + 1] = (above[j] + usize::from(x != y)).min(above[j + 1] + 1).min(row[j] + 1);
        }
        std::mem::swap(&mut above, &mut row);
    }
    above[b.len()]
}

fn main() {
    let text: Vec<u8> = (0..900_u32).map(|it| (it * it / 7 % 5) as u8).collect();
    for (n, m) in [(300, 400), (301, 257), (1, 9), (0, 3)] {
        println!("{}", distance(black_box(&text[..n]), black_box(&text[n..n + m])));
    }
}
