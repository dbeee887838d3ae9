// A push is a store if the vector has room. Where it has none, the nests inside are still optimized.
// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}append
// CHECK-NEXT: one short
// CHECK-NEXT: lory: ran {{.*}}append
// CHECK-NEXT: history
// CHECK-NEXT: lory: ran {{.*}}powers
// CHECK-NEXT: lory: ran {{.*}}powers

include!("../Inputs/harness.rs");

#[inline(never)]
fn append(out: &mut Vec<f32>, signal: &[f32], taps: &[f32], count: usize) {
    for at in 0..count {
        let mut sum = 0.0;
        for k in 0..taps.len() {
            sum += signal[at + k] * taps[k];
        }
        out.push(sum);
    }
}

#[inline(never)]
fn powers(history: &mut Vec<f32>, c: &mut [f32], a: &[f32], n: usize, steps: usize) {
    for _ in 0..steps {
        for i in 0..n {
            for j in 0..n {
                for k in 0..n {
                    c[i * n + j] += a[i * n + k] * a[k * n + j];
                }
            }
        }
        history.push(c[0]);
    }
}

fn main() {
    let (signal, taps) = (values(10000), values(40));
    for capacity in [3002, 3001] {
        let mut out = Vec::with_capacity(hidden(capacity));
        out.extend([1.0, 2.0]);
        append(&mut out, &signal, &taps, hidden(3000));
        show(&out);
        eprint!("{}", if capacity == 3002 { "one short\n" } else { "history\n" });
    }
    let mut history = Vec::new();
    powers(&mut history, &mut values(10000), &signal, hidden(100), hidden(2));
    show(&history);
}
