// What `lory doctor` builds as Rust.

use std::hint::black_box;

fn main() {
    let mut to = black_box([[0.0; 64]; 64]);
    let n = black_box(64).min(64);
    for i in 0..n {
        for j in 0..n {
            to[j][i] += (i + j) as f64;
        }
    }
    assert_eq!(black_box(to)[5][7], 12.0);
}
