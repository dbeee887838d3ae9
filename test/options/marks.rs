// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

macro_rules! product {
    ($name:ident, $section:literal) => {
        #[inline(never)]
        #[unsafe(link_section = $section)]
        fn $name(n: usize, c: &mut [f64], a: &[f64]) {
            for i in 0..n {
                for j in 0..n {
                    for k in 0..n {
                        c[i * n + j] += a[i * n + k] * a[k * n + j];
                    }
                }
            }
        }
    };
}

product!(off, ".text.lory_off");
product!(forced, ".text.lory_force");

fn main() {
    let a: Vec<f64> = (1..=1600).map(|at| 1.0 / at as f64).collect();
    let mut c = a.clone();
    off(std::hint::black_box(40), &mut c, &a);
    // CHECK: lory: ran {{.*}}forced
    forced(std::hint::black_box(5), &mut c, &a);
    println!("{c:?}");
}
