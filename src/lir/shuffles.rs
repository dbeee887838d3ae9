//! Moves values between the lanes of vectors. A scalar counts as a vector of one lane.

use super::{Builder, Id, Inst, Value};

impl Builder {
    /// A value with so many lanes: a vector as it is, and a scalar in each lane.
    pub fn splat(&mut self, value: Value, lanes: u32) -> Value {
        let ty = value.ty.with_lanes(lanes);
        match value.id {
            _ if value.ty == ty => value,
            Id::Constant(constant) => ty.constant(constant),
            _ => self.define(ty, Inst::Splat(value)),
        }
    }

    pub fn vector(&mut self, lanes: Vec<Value>) -> Value {
        match lanes[..] {
            [only] => only,
            _ => self.define(lanes[0].ty.with_lanes(lanes.len() as u32), Inst::Vector(lanes)),
        }
    }

    pub fn lane(&mut self, vector: Value, at: u32) -> Value {
        if !vector.ty.is_vector() {
            return vector;
        }
        self.define(vector.ty.with_lanes(1), Inst::Lane(vector, at))
    }

    /// The given lanes of two vectors; those of the second count on from those of the first.
    pub fn shuffle(&mut self, a: Value, b: Value, lanes: impl Iterator<Item = u32>) -> Value {
        let (lanes, count): (Vec<u32>, _) = (lanes.collect(), a.ty.lanes);
        match lanes[..] {
            _ if lanes.iter().copied().eq(0..count) => a,
            [only] => self.lane(if only < count { a } else { b }, only % count),
            _ if count == 1 => self.vector(lanes.iter().map(|&at| [a, b][at as usize]).collect()),
            _ => self.define(a.ty.with_lanes(lanes.len() as u32), Inst::Shuffle(a, b, lanes)),
        }
    }

    pub fn reverse(&mut self, vector: Value) -> Value {
        self.shuffle(vector, vector, (0..vector.ty.lanes).rev())
    }

    /// The given lanes of any number of vectors of one type.
    pub fn pick_lanes(&mut self, lanes: &[(Value, u32)]) -> Value {
        let (first, count) = (lanes[0].0, lanes.len() as u32);
        let mut others: Vec<Value> = Vec::new();
        for &(vector, _) in lanes {
            others.extend((vector != first && !others.contains(&vector)).then_some(vector));
        }
        let own = lanes.iter().map(|&(vector, lane)| if vector == first { lane } else { 0 });
        let start = self.shuffle(first, first, own);
        others.into_iter().fold(start, |all, next| {
            let take = |(at, &(vector, lane))| if vector == next { count + lane } else { at };
            self.shuffle(all, next, (0..).zip(lanes).map(take))
        })
    }

    /// Vectors of one type, a power of two of them, as one.
    pub fn concatenate(&mut self, vectors: &[Value]) -> Value {
        if let [only] = vectors {
            return *only;
        }
        let (low, high) = vectors.split_at(vectors.len() / 2);
        let (low, high) = (self.concatenate(low), self.concatenate(high));
        self.shuffle(low, high, 0..2 * low.ty.lanes)
    }

    /// From a short row for each lane to a vector for each place in a row.
    pub fn columns_of(&mut self, rows: &[Value]) -> Vec<Value> {
        let places = rows[0].ty.lanes as usize;
        let side_by_side = |first: usize| {
            self.concatenate(&rows[first..].iter().copied().step_by(places).collect::<Vec<_>>())
        };
        let squares = (0..places).map(side_by_side).collect();
        self.transpose_squares(squares)
    }

    /// One lane's row, out of the transposed squares of such vectors.
    pub fn row_of(&mut self, squares: &[Value], lane: u32) -> Value {
        let places = squares.len() as u32;
        let (row, start) = (squares[(lane % places) as usize], lane - lane % places);
        self.shuffle(row, row, start..start + places)
    }

    /// Takes a power of two of vectors as the rows of squares that stand side by side, and transposes
    /// each square.
    pub fn transpose_squares(&mut self, mut rows: Vec<Value>) -> Vec<Value> {
        let (size, lanes) = (rows.len() as u32, rows[0].ty.lanes);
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
