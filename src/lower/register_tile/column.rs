//! Keeps a column of cells in registers in the remainder of a tile that a diagonal cuts.
//!
//! ```text
//! for k: for i in the tile: C[i][j] += …;   =>   load C[i..][j]; for k: 8 updates; store C[i..][j];
//! ```
//!
//! Every row takes every `k` there, so a read could meet a cell in a register only if it did so for one `k`.

use super::Kernel;
use crate::ast::{Expr, For, Node};
use crate::lir::VariableId;
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::Lanes;
use crate::model::{Operation, RegisterTile, Scop, TypeKind};

/// Whether no row reads the cell of a row in the same column and for the same `k`, but for its own.
fn rows_keep_apart(scop: &Scop, tile: &RegisterTile) -> bool {
    let statement = &scop[tile.statement];
    let writes = statement.accesses().filter(|&(at, _)| statement.operations[at].op.is_write());
    writes.into_iter().all(|(_, write)| {
        let mut reads = (statement.accesses())
            .filter(|&(at, read)| read.array == write.array && statement.cell_of(at).is_none());
        reads.all(|(_, read)| {
            let others = (0..statement.depth()).filter(|&counter| counter != tile.counters[0]);
            let meetings = write.relation.then(&read.relation.reverse());
            others.fold(meetings, |pairs, counter| pairs.same_at(counter)).is_empty()
        })
    })
}

/// Whether a loop is over `k`, and has just a loop over the same rows in each.
fn is_rectangle(tile: &RegisterTile, along_k: &For) -> bool {
    let Node::For(rows) = &along_k.body else { return false };
    let Node::Run(id, counters) = &rows.body else { return false };
    let is_only = |this: &For, wanted: usize| {
        let is_right =
            |(at, value): (usize, &Expr)| value.slope(&this.counter) == Some((at == wanted).into());
        this.step == 1 && counters.iter().enumerate().all(is_right)
    };
    *id == tile.statement
        && is_only(rows, tile.counters[0])
        && is_only(along_k, tile.counters[2])
        && [&rows.start, &rows.bound].iter().all(|end| end.slope(&along_k.counter) == Some(0))
}

/// Whether the remainder has such a loop, and may run it in registers.
pub fn can_hold_columns(scop: &Scop, tile: &RegisterTile, remainder: &Node) -> bool {
    let is_one = |node: &&Node| matches!(node, Node::For(this) if is_rectangle(tile, this));
    remainder.nodes().iter().any(is_one) && rows_keep_apart(scop, tile)
}

impl Kernel {
    /// Whether a loop of the remainder runs as a column.
    pub fn is_column(&self, this: &For) -> bool {
        self.has_columns && is_rectangle(&self.tile, this)
    }
}

impl Lowering<'_> {
    /// `along_k` has a loop over rows inside. A short column repeats its last row.
    pub fn column(&mut self, kernel: &Kernel, along_k: &For) {
        let Node::For(rows) = &along_k.body else { unreachable!("a column has rows") };
        let Node::Run(id, counters) = &rows.body else { unreachable!("a row has a statement") };
        let ((begin, end, _), (first, last, _)) = (self.range_of(along_k), self.range_of(rows));
        let [begin, end, first, last] =
            [begin, end, first, last].map(|it| self.code.wrapping("", it));
        let instance = |this: &mut Self, row: u32, k: Expr| {
            let row = this.code.exact("", (first.clone() + i64::from(row)).min(last.clone()));
            this.bind(&rows.counter, row);
            this.bind(&along_k.counter, k);
            Lanes::one(*id, this.numbers(counters))
        };
        // LLVM would put a last pair of `float`s in half a register, and compute in vain in the other half.
        let is_float = |it: &Operation| it.ty.kind == TypeKind::Float && it.ty.bytes == 4;
        let height = match kernel.tile.height {
            rows if rows % 4 > 1 && self.scop[*id].operations.iter().any(is_float) => {
                rows.next_multiple_of(4)
            }
            rows => rows,
        };
        self.when(
            begin.clone().at_most(end.clone()) & first.clone().at_most(last.clone()),
            |this| {
                let mut all: Vec<(Lanes, Vec<(usize, VariableId)>)> = Vec::new();
                for row in 0..height {
                    let lanes = instance(this, row, begin.clone());
                    let load = |at: usize| {
                        let old = this.load(&lanes, at);
                        (at, this.code.variable_from("column_sum", old))
                    };
                    let sums = kernel.writes().map(load).collect();
                    all.push((lanes, sums));
                }
                this.count("k", (begin.clone(), end, 1), |this, k| {
                    for (row, (_, sums)) in (0..).zip(&all) {
                        let lanes = instance(this, row, k.clone());
                        this.vectorize(&Lanes { promoted: kernel.promoted(sums), ..lanes }, None);
                    }
                });
                for (lanes, sums) in &all {
                    for &(at, sum) in sums {
                        let new = this.code.get(sum);
                        this.store(lanes, at, new);
                    }
                }
            },
        );
    }
}
