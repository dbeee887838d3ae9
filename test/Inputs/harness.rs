// Input and output for the tests in Rust.

/// Values in [1, 2) that round when multiplied or summed.
fn values(count: usize) -> Vec<f32> {
    let step = |state: &u32| Some(state.wrapping_mul(1664525).wrapping_add(1013904223));
    let states = std::iter::successors(Some(count as u32), step).skip(1).take(count);
    std::hint::black_box(states.map(|state| 1.0 + state as f32 / 4294967311.0).collect())
}

/// Prints a hash of every bit.
fn show(cells: &[f32]) {
    let mix = |hash: u64, cell: &f32| (hash ^ u64::from(cell.to_bits())).wrapping_mul(1099511628211);
    println!("{:016x}", cells.iter().fold(cells.len() as u64, mix));
}

/// A number that LLVM cannot propagate.
fn hidden<T>(number: T) -> T {
    std::hint::black_box(number)
}
