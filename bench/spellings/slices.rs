//! Slices with bounds checks, and a local sum. Rust fuses a product and a sum only on request.
use std::hint::black_box;
use std::time::Instant;

#[inline(never)]
fn product(n: usize, c: &mut [f64], a: &[f64], b: &[f64]) {
    for i in 0..n {
        for j in 0..n {
            let mut sum = 0.0;
            for k in 0..n {
                sum = a[i * n + k].mul_add(b[k * n + j], sum);
            }
            c[i * n + j] = sum;
        }
    }
}

/// The same input and hash as in ../programs/harness.h.
fn main() {
    let n = black_box(780);
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 11) as f64 / (1u64 << 53) as f64
    };
    let [a, b, mut c] = [(); 3].map(|()| (0..n * n).map(|_| random()).collect::<Vec<_>>());
    let start = Instant::now();
    product(n, &mut c, &a, &b);
    eprintln!("{:.6}", start.elapsed().as_secs_f64());
    let bytes = c.iter().flat_map(|cell| cell.to_ne_bytes());
    let hash = bytes.fold(0xcbf29ce484222325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3)
    });
    println!("{hash:016x}");
}
