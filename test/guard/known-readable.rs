// A slice's length says how far it can be read. A raw pointer has none.
// REQUIRES: rustc
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=^smooth' %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      slice
// CHECK-NEXT: lory: ran smooth_slice
// CHECK-NEXT: vector
// CHECK-NEXT: lory: ran smooth_vector
// CHECK-NEXT: rows of rows
// CHECK-NEXT: lory: ran smooth_planes
// CHECK-NEXT: the bounds go beyond the slice

use std::hint::black_box;

const N: usize = 30;

macro_rules! smooth {
    ($rows:ident, $n:ident, $i:ident, $j:ident, $cell:expr) => {{
        for $i in 0..$rows {
            for $j in 0..$n {
                let cell = $cell;
                for k in 0..$n {
                    *cell = *cell * 0.5 + k as f64;
                }
                if *cell > 1e9 {
                    return Some($i);
                }
            }
        }
        None
    }};
}

#[no_mangle]
#[inline(never)]
fn smooth_slice(rows: usize, n: usize, cells: &mut [f64]) -> Option<usize> {
    smooth!(rows, n, i, j, &mut cells[i * n + j])
}

#[no_mangle]
#[inline(never)]
fn smooth_vector(rows: usize, n: usize, cells: &mut Vec<f64>) -> Option<usize> {
    smooth!(rows, n, i, j, &mut cells[i * n + j])
}

#[no_mangle]
#[inline(never)]
fn smooth_unchecked(rows: usize, n: usize, cells: &mut [f64]) -> Option<usize> {
    smooth!(rows, n, i, j, unsafe { cells.get_unchecked_mut(i * n + j) })
}

#[no_mangle]
#[inline(never)]
fn smooth_planes(n: usize, cells: &mut Vec<Vec<Vec<f64>>>) {
    for k in 0..n {
        for i in 0..n {
            for j in 0..n {
                cells[i][j][k] += (i + k) as f64;
            }
        }
    }
}

fn main() {
    let (mut cells, n) = (vec![1.0; N * N], black_box(N));
    eprintln!("slice");
    println!("{:?}", smooth_slice(n, n, black_box(&mut cells)));
    eprintln!("vector");
    println!("{:?}", smooth_vector(n, n, black_box(&mut cells)));
    eprintln!("rows of rows");
    let mut planes = vec![vec![vec![1.0; N]; N]; N];
    smooth_planes(n, black_box(&mut planes));
    eprintln!("the bounds go beyond the slice");
    cells[N * N - 1] = 1e300;
    println!("{:?}", smooth_unchecked(black_box(1 << 12), n, black_box(&mut cells)));
    println!("{cells:?} {planes:?}");
}
