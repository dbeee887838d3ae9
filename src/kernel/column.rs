//! Finds the loops in a register tile's plain code that can keep a column of cells in registers.
//!
//! ```text
//! for k: for i in the tile: C[i][j] += …;   =>   load C[i..][j]; for k: 8 updates; store C[i..][j];
//! ```
//!
//! Every row takes every step there, so a read could meet a held cell only if it did so within one step.

use crate::ast::{Expr, For, Node};
use crate::model::{RegisterTile, Scop};

/// Whether no row reads the cell of a row in the same column and step, but for its own.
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

/// Whether a loop is over steps, and has just a loop over the same rows in each.
fn is_rectangle(tile: &RegisterTile, steps: &For) -> bool {
    let Node::For(rows) = &steps.body else { return false };
    let Node::Run(id, counters) = &rows.body else { return false };
    let is_only = |this: &For, wanted: usize| {
        let is_right =
            |(at, value): (usize, &Expr)| value.slope(&this.counter) == Some((at == wanted).into());
        this.step == 1 && counters.iter().enumerate().all(is_right)
    };
    *id == tile.statement
        && is_only(rows, tile.counters[0])
        && is_only(steps, tile.counters[2])
        && [&rows.start, &rows.bound].iter().all(|end| end.slope(&steps.counter) == Some(0))
}

/// The plain code of the tiling with this number, with each such loop marked.
pub fn hold_columns(scop: &Scop, number: usize, tile: &RegisterTile, code: Node) -> Node {
    let has_one = |node: &&Node| matches!(node, Node::For(this) if is_rectangle(tile, this));
    if !code.nodes().iter().any(has_one) || !rows_keep_apart(scop, tile) {
        return code;
    }
    code.map_loops(&|this| {
        if is_rectangle(tile, &this) { Node::Column(number, this) } else { Node::For(this) }
    })
}
