//! Moving values between the lanes of vectors.

use super::{Builder, Value};

impl Builder {
    /// The given lanes of vectors of one type.
    pub fn pick_lanes(&self, lanes: &[(Value, u32)]) -> Value {
        let (first, count) = (lanes[0].0, lanes.len() as u32);
        let mut others: Vec<Value> = Vec::new();
        for &(vector, _) in lanes {
            others.extend((vector != first && !others.contains(&vector)).then_some(vector));
        }
        let own = lanes.iter().map(|&(vector, lane)| if vector == first { lane } else { 0 });
        others.into_iter().fold(self.shuffle(first, first, own), |all, next| {
            let take = |(at, &(vector, lane))| if vector == next { count + lane } else { at };
            self.shuffle(all, next, (0..).zip(lanes).map(take))
        })
    }

    /// Vectors of one type, a power of two of them, as one.
    pub fn concatenate(&self, vectors: &[Value]) -> Value {
        if let [only] = vectors {
            return *only;
        }
        let (low, high) = vectors.split_at(vectors.len() / 2);
        let (low, high) = (self.concatenate(low), self.concatenate(high));
        self.shuffle(low, high, 0..2 * low.ty().lanes().expect("it is a vector") as u32)
    }

    /// Takes a power of two of vectors as the rows of squares that stand side by side, and transposes
    /// each square.
    pub fn transpose_squares(&self, mut rows: Vec<Value>) -> Vec<Value> {
        let (size, lanes) =
            (rows.len() as u32, rows[0].ty().lanes().expect("it is a vector") as u32);
        for _ in 0..size.ilog2() {
            let interleaved = |at: u32| {
                let (a, b) = (rows[at as usize / 2], rows[(at + size) as usize / 2]);
                let source = |lane: u32| {
                    lane - lane % size + at % 2 * size / 2 + lane % size / 2 + lane % 2 * lanes
                };
                self.shuffle(a, b, (0..lanes).map(source))
            };
            rows = (0..size).map(interleaved).collect();
        }
        rows
    }
}
