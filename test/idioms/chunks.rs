// Rows from `chunks` are taken to be whole. With a short last one, the original runs.
// REQUIRES: rustc
// RUN: %compare-rust | FileCheck %s --implicit-check-not=lory:

// CHECK:      lory: ran {{.*}}scores
// CHECK-NEXT: lory: ran {{.*}}numbered
// CHECK-NEXT: lory: ran {{.*}}stepped
// CHECK-NEXT: short

include!("../Inputs/harness.rs");

#[inline(never)]
fn scores(out: &mut [f32], queries: &[f32], keys: &[f32], width: usize, count: usize) {
    for (row, query) in out.chunks_mut(count).zip(queries.chunks(width)) {
        for (score, key) in row.iter_mut().zip(keys.chunks(width)) {
            *score = query.iter().zip(key).map(|(q, k)| q * k).sum();
        }
    }
}

#[inline(never)]
fn numbered(out: &mut [f32], queries: &[f32], keys: &[f32], width: usize, count: usize) {
    for (i, query) in queries.chunks(width).enumerate() {
        for (j, key) in keys.chunks(width).enumerate() {
            out[i * count + j] = query.iter().zip(key).map(|(q, k)| q * k).sum();
        }
    }
}

#[inline(never)]
fn stepped(out: &mut [f32], queries: &[f32], keys: &[f32], width: usize, count: usize) {
    for (i, at) in (0..queries.len()).step_by(width).enumerate() {
        for j in 0..count {
            out[i * count + j] = (0..width).map(|k| queries[at + k] * keys[j * width + k]).sum();
        }
    }
}

fn main() {
    let (mut out, queries, keys) = (values(90 * 110), values(90 * 70), values(110 * 70));
    let (width, count) = (hidden(70), hidden(110));
    scores(&mut out, &queries, &keys, width, count);
    show(&out);
    numbered(&mut out, &queries, &keys, width, count);
    show(&out);
    stepped(&mut out, &queries, &keys, width, count);
    show(&out);
    eprintln!("short");
    numbered(&mut out, &queries[1..], &keys, width, count);
    show(&out);
    numbered(&mut out, &queries, &keys[69..], width, count);
    show(&out);
    scores(&mut out, &queries[1..], &keys, width, count);
    show(&out);
    scores(&mut out, &queries, &keys[69..], width, count);
    show(&out);
    scores(&mut out[3..], &queries, &keys, width, count);
    show(&out);
}
