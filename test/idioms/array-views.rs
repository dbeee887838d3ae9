// A view with run-time strides gets a version for contiguous rows, and one for any others. A row length that is a difference does
// not keep the guard from passing.
// REQUIRES: rustc
// RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=smooth,valid' %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}smooth
// CHECK-NEXT: transposed
// CHECK-NEXT: lory: ran {{.*}}smooth
// CHECK-NEXT: lory: ran {{.*}}valid

include!("../Inputs/harness.rs");

struct View {
    cells: Vec<f32>,
    strides: [usize; 2],
}

impl View {
    fn at(&self, row: usize, column: usize) -> usize {
        row * self.strides[0] + column * self.strides[1]
    }
}

#[inline(never)]
fn smooth(out: &mut View, from: &View, taps: &[f32], rows: usize, columns: usize) {
    for y in 0..rows {
        for x in 0..columns {
            let mut sum = 0.0;
            for k in 0..taps.len() {
                sum += from.cells[from.at(y, x + k)] * taps[k];
            }
            let at = out.at(y, x);
            out.cells[at] = sum;
        }
    }
}

#[inline(never)]
fn valid(out: &mut [f32], from: &[f32], taps: &[f32], rows: usize, width: usize) {
    let columns = width - taps.len() + 1;
    for y in 0..rows {
        for x in 0..columns {
            let mut sum = 0.0;
            for k in 0..taps.len() {
                sum += from[y * width + x + k] * taps[k];
            }
            out[y * columns + x] = sum;
        }
    }
}

fn main() {
    let view = |strides| hidden(View { cells: values(200 * 200), strides });
    let (mut out, taps) = (view([200, 1]), values(21));
    smooth(&mut out, &view([200, 1]), &taps, hidden(200), hidden(180));
    show(&out.cells);
    eprintln!("transposed");
    smooth(&mut out, &view([1, 200]), &taps, hidden(200), hidden(180));
    show(&out.cells);
    valid(&mut out.cells[..200 * 180], &values(200 * 200), &taps, hidden(200), hidden(200));
    show(&out.cells);
}
