// Rust's `as` saturates in lanes as it does alone, and the probes of bounds checks miss no lane.
// REQUIRES: rustc, avx2
// DEFINE: %{rustc} = sh -c 'exec "$RUSTC" "$@"' rustc --edition=2021 -O -Ctarget-cpu=x86-64-v3 -Ccodegen-units=1 %s
// RUN: %{rustc} -o %t.plain
// RUN: env LORY_OPTIONS='-lory-check -lory-trace -polly-process-unprofitable' RUSTC_BOOTSTRAP=1 \
// RUN:   %{rustc} -Zllvm-plugins=%plugin -Cremark=lory -o %t.lory 2>%t.log
// RUN: %t.plain >%t.expected
// RUN: %t.lory >%t.actual 2>>%t.log
// RUN: diff %t.expected %t.actual
// RUN: FileCheck %s --implicit-check-not='lory: ran resample' <%t.log

// CHECK-DAG: 'from_f32' optimized: {{.*}}vector
// CHECK-DAG: 'from_f64' optimized: {{.*}}vector
// CHECK-DAG: 'resample' optimized: {{.*}}vector
// CHECK:      lory: ran from_f32
// CHECK:      lory: ran from_f64
// CHECK:      lory: ran resample
// CHECK-NEXT: lory: ran resample
// CHECK-NEXT: the last is out of bounds
// CHECK:      the first is out of bounds

use std::hint::black_box;
use std::panic::{catch_unwind, set_hook, AssertUnwindSafe};

macro_rules! casts {
    ($name:ident, $real:ty) => {
        #[no_mangle]
        #[inline(never)]
        fn $name(n: usize, from: &[$real], to: &mut [[u64; 8]]) {
            for i in 0..n {
                let x = from[i];
                to[i] = [
                    x as i8 as u64, x as u8 as u64, x as i16 as u64, x as u16 as u64,
                    x as i32 as u64, x as u32 as u64, x as i64 as u64, x as u64,
                ];
            }
        }
    };
}
casts!(from_f32, f32);
casts!(from_f64, f64);

#[no_mangle]
#[inline(never)]
fn resample(n: usize, scale: f32, shift: f32, table: &[f32], out: &mut [f32]) {
    for i in 0..n {
        let position = i as f32 * scale + shift;
        let at = position as u32 as usize;
        out[i] += table[at] / (position + table[at + 1]);
    }
}

fn main() {
    let n = black_box(20003);
    let mut edges = vec![0.0, 0.5, 1e30, f64::INFINITY, f64::NAN];
    for power in [0, 7, 8, 15, 16, 31, 32, 63, 64].map(|it| 2f64.powi(it)) {
        edges.extend([power, power - 1.0, power - 0.5, power + 1.0, power.next_down(), (power as f32).next_down().into()]);
    }
    edges.extend(edges.clone().iter().map(|it| -it));
    let wide: Vec<f64> = edges.iter().copied().cycle().take(n).collect();
    let narrow: Vec<f32> = wide.iter().map(|&it| it as f32).collect();
    let mut whole = vec![[0; 8]; n];
    from_f32(n, black_box(&narrow), black_box(&mut whole));
    println!("{whole:?}");
    from_f64(n, black_box(&wide), black_box(&mut whole));
    println!("{whole:?}");

    let table: Vec<f32> = (0..n / 2 + 2).map(|it| 1.0 + (it * it % 997) as f32).collect();
    let mut out = vec![0.0; n];
    let mut run = |scale: f32, shift: f32| {
        let call = || black_box(resample as fn(_, _, _, &[f32], &mut [f32]))(n, scale, shift, &table, &mut out);
        println!("{} {out:?}", { catch_unwind(AssertUnwindSafe(call)).is_err() });
    };
    set_hook(Box::new(|_| {}));
    run(0.5, 0.5);
    run(-0.75, 10001.0);
    eprintln!("the last is out of bounds");
    run(0.5, 1.0);
    eprintln!("the first is out of bounds");
    run(-0.5, 10002.0);
}
