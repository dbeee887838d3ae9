// The guard rules out that a bounds check on data fails: from the bounds of the data, or by trying each.
// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}looked_up
// CHECK-NEXT: lory: ran {{.*}}nearest
// CHECK-NEXT: an index out of bounds
// CHECK-NEXT: lory: spoiled {{.*}}looked_up

#[inline(never)]
fn looked_up(n: usize, m: usize, token: &[u32], table: &[f64], w: &[f64], out: &mut [f64]) {
    for i in 0..n {
        for j in 0..m {
            let mut sum = table[token[i] as usize * m + j];
            for k in 0..m {
                sum += w[i * m + k] * w[k * m + j];
            }
            out[i * m + j] = sum;
        }
    }
}

#[inline(never)]
fn nearest(n: usize, m: usize, k: usize, a: &[f64], best: &mut [f64]) {
    for i in 0..n {
        for j in 0..n {
            let mut distance = 0.0;
            for d in 0..m {
                distance += a[i * m + d] * a[j * m + d];
            }
            let mut at = k - 1;
            while at > 0 && best[i * k + at - 1] > distance {
                best[i * k + at] = best[i * k + at - 1];
                at -= 1;
            }
            best[i * k + at] = distance;
        }
    }
}

fn main() {
    let n = std::hint::black_box(130);
    let a: Vec<f64> = (0..n * n).map(|it| 1.0 + (it * it % 997) as f64 / 997.0).collect();
    let mut token: Vec<u32> = (0..n as u32).map(|it| it * 7 % 130).collect();
    let (mut out, mut best) = (vec![0.0; n * n], vec![1e9; n * 5]);
    looked_up(n, n, &token, &a, &a, &mut out);
    nearest(n, n, std::hint::black_box(5), &a, &mut best);
    println!("{out:?} {best:?}");
    eprintln!("an index out of bounds");
    (token[60], out) = (130, vec![0.0; n * n]);
    std::panic::set_hook(Box::new(|_| {}));
    let run = std::panic::AssertUnwindSafe(|| looked_up(n, n, &token, &a, &a, &mut out));
    println!("{} {out:?}", std::panic::catch_unwind(run).is_err());
}
