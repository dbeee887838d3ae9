// `..=` counts like any other range, signed or not, upwards or downwards.
// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}window
// CHECK-NEXT: lory: ran {{.*}}lower_triangle
// CHECK-NEXT: lory: ran {{.*}}backwards
// CHECK-NEXT: lory: ran {{.*}}narrow
// CHECK-NEXT: extremes

include!("../Inputs/harness.rs");

#[inline(never)]
fn window(out: &mut [f32], signal: &[f32], taps: &[f32], length: isize, radius: isize) {
    for at in radius..length - radius {
        let mut sum = 0.0;
        for shift in -radius..=radius {
            sum += taps[(shift + radius) as usize] * signal[(at + shift) as usize];
        }
        out[at as usize] = sum;
    }
}

#[inline(never)]
fn lower_triangle(c: &mut [f32], a: &[f32], n: usize) {
    for i in 0..n {
        for j in 0..=i {
            for k in 0..n {
                c[i * n + j] += a[i * n + k] * a[j * n + k];
            }
        }
    }
}

#[inline(never)]
fn backwards(out: &mut [f32], signal: &[f32], taps: &[f32], last: usize, order: usize) {
    for at in 0..=last {
        let mut sum = 0.0;
        for k in (1..=order).rev() {
            sum += taps[k] * signal[at + k];
        }
        out[at] = sum;
    }
}

/// The counter may end at the largest value of its type.
#[inline(never)]
fn narrow(out: &mut [f32], signal: &[f32], taps: &[f32], count: usize, last: u8) {
    for at in 0..count {
        let mut sum = 0.0;
        for k in 0..=last {
            sum += taps[k as usize] * signal[at + k as usize];
        }
        out[at] = sum;
    }
}

fn main() {
    let (mut out, signal, taps) = (values(10000), values(10001), values(300));
    window(&mut out, &signal, &taps, hidden(5000), hidden(20));
    show(&out);
    lower_triangle(&mut out, &signal, hidden(97));
    show(&out);
    backwards(&mut out, &signal, &taps, hidden(4000), hidden(33));
    show(&out);
    narrow(&mut out, &signal, &taps, hidden(1000), hidden(100));
    show(&out);
    eprintln!("extremes");
    narrow(&mut out, &signal, &taps, hidden(1000), hidden(255));
    window(&mut out, &signal[..0], &taps, hidden(0), hidden(0));
    backwards(&mut out, &signal, &taps, hidden(4000), hidden(0));
    show(&out);
}
