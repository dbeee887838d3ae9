//! An exchange of two entries of a table of rows, as for a pivot.
//!
//! ```text
//! t = A[k]; A[k] = A[p]; A[p] = t;
//! ```
//!
//! The model names a row by its place in the table, so to it this exchanges the contents of two rows. New code swaps
//! the same pointers, and looks a row up at each use. That agrees with the source unless it holds on to a row's pointer
//! across the exchange. The guard is not affected, since the table keeps the same set of rows. But rows may differ in
//! length, so an access to a cell does not show that the cell can be read at another time.

use super::graph::Graph;
use super::polynomial::Polynomial;
use super::rows::Family;
use super::span::Span;
use super::symbols::{Reference, Symbols, underlying};
use super::{Verdict, refuse};
use crate::llvm::{Opcode::*, Value};
use crate::report::Refusal;

/// The one exchange of a region.
#[derive(Clone)]
pub struct Swap {
    pub table: Value,
    /// All the region's writes to the table, in their order. They are in one block.
    pub writes: Vec<Value>,
    /// Pointers to the two entries.
    entries: [Value; 2],
    /// The first byte and the length of each part of an entry that moves.
    fields: Vec<[i64; 2]>,
}

/// A write of some bytes that were read from the table.
struct Move {
    to: Value,
    from: Value,
    field: [i64; 2],
    read: Value,
}

/// Where an instruction lies: ahead of the exchange's loop, in that loop, or behind it.
#[derive(PartialEq)]
enum Side {
    Ahead,
    Before,
    During,
    After,
    Behind,
}

/// An address as a pointer and a constant number of bytes.
pub fn split(graph: &Graph, address: Value) -> (Value, i64) {
    match address.is(LLVMGetElementPtr).then(|| address.offsets(graph.function)).flatten() {
        Some((indices, bytes)) if indices.is_empty() => {
            let (start, more) = split(graph, address.operand(0));
            (start, bytes + more)
        }
        _ => (address, 0),
    }
}

fn copied_bytes(call: Value) -> Option<i64> {
    let is_copy = matches!(call.intrinsic().as_deref(), Some("memcpy" | "memmove"));
    is_copy.then(|| call.operand(2).constant())?
}

/// Rust moves an entry through a variable on the stack.
fn move_of(graph: &Graph, (write, to): Reference, writes: &[Reference]) -> Option<Move> {
    let (read, from, bytes) = match copied_bytes(write) {
        Some(bytes) if write.operand(1).is(LLVMAlloca) => {
            let mut fills = writes.iter().filter(|it| underlying(graph, it.1) == write.operand(1));
            let &(fill, spare) = fills.next().filter(|_| fills.next().is_none())?;
            (spare == write.operand(1) && copied_bytes(fill) == Some(bytes)).then_some(())?;
            (fill.block() == write.block()).then(|| (fill, fill.operand(1), bytes))?
        }
        Some(bytes) => (write, write.operand(1), bytes),
        None => {
            let load =
                write.is(LLVMStore).then(|| write.operand(0)).filter(|it| it.is(LLVMLoad))?;
            (load, load.operand(0), graph.function.store_size(load.ty()) as i64)
        }
    };
    let [(to, start), (from, other)] = [to, from].map(|it| split(graph, it));
    (start == other).then_some(Move { to, from, field: [start, bytes], read })
}

impl Swap {
    /// The exchange that the writes to a table make, if they do nothing else.
    pub fn find(graph: &Graph, span: &Span, table: Value, all: &[Reference]) -> Option<Swap> {
        let own = all.iter().filter(|it| underlying(graph, it.1) == table);
        let moves: Vec<Move> =
            own.clone().map(|&it| move_of(graph, it, all)).collect::<Option<_>>()?;
        let writes: Vec<Value> = own.map(|it| it.0).collect();
        let block = graph.home(*writes.first()?).filter(|it| !span.opaque.contains(it))?;
        let [id] = span.loops_around(graph, block)[..] else { return None };
        let order: Vec<Value> =
            graph[id].blocks.iter().flat_map(|&it| graph.blocks[it].instructions()).collect();
        let position = |it: Value| order.iter().position(|&other| other == it);
        let entries = [moves[0].to, moves[0].from];
        let is_half_of_a_pair = |(at, this): (usize, &Move)| {
            let [start, bytes] = this.field;
            let meets =
                |it: &Move| it.field[0] < start + bytes && start < it.field[0] + it.field[1];
            let others = (0..moves.len()).filter(|&other| other != at && meets(&moves[other]));
            let [other] = Vec::from_iter(others)[..] else { return false };
            (moves[other].to, moves[other].from, moves[other].field)
                == (this.from, this.to, this.field)
                && entries.contains(&this.to)
                && entries.contains(&this.from)
                && graph.home(writes[at]) == Some(block)
                && position(this.read).is_some_and(|it| Some(it) <= position(writes[at.min(other)]))
        };
        let fields = moves.iter().map(|it| it.field).collect();
        moves.iter().enumerate().all(is_half_of_a_pair).then(|| Swap {
            table,
            writes: writes.clone(),
            entries,
            fields,
        })
    }

    fn side(&self, graph: &Graph, instruction: Value) -> Side {
        let block = graph.home(self.writes[0]).expect("it is in the region");
        let this = &graph[graph.innermost[block].expect("it is in a loop")];
        let home = graph.home(instruction).unwrap_or(0);
        let position = |it: Value| graph.blocks[block].instructions().position(|other| other == it);
        let [first, last] = [0, self.writes.len() - 1].map(|at| position(self.writes[at]));
        match () {
            // Whatever can follow the loop comes later in the order of blocks, though a path may skip the loop.
            () if home < this.header => Side::Ahead,
            () if !this.blocks.contains(&home) => Side::Behind,
            () if home < block || home == block && position(instruction) < first => Side::Before,
            () if home > block || position(instruction) > last => Side::After,
            () => Side::During,
        }
    }
}

impl Symbols<'_> {
    /// The leaf of the table whose rows are exchanged, and the numbers of the two rows.
    pub fn swapped_rows(&mut self) -> Option<(usize, [Polynomial; 2])> {
        let swap = self.swap.clone()?;
        let loads = self.pointer_loads[&swap.table].clone();
        let Family::Table(root, levels) = loads.into_iter().find_map(|it| self.entry(it))?.0.family
        else {
            return None;
        };
        let stride = levels[0].stride;
        let fits = |&[start, bytes]: &[i64; 2]| 0 <= start && start + bytes <= stride;
        (levels.len() == 1 && swap.fields.iter().all(fits)).then_some(())?;
        let [a, b] = swap.entries.map(|entry| {
            let term = Some(self.term(entry)).filter(|it| it.base == Some(root))?;
            term.value.divided(stride.into()).filter(Polynomial::is_linear)
        });
        Some((root, [a?, b?]))
    }

    /// Makes sure that all the rows of that table move with the exchange, and that no pointer to one is kept across it.
    pub(super) fn check_swap(&mut self) -> Verdict<()> {
        let Some(swap) = self.swap.clone() else { return Ok(()) };
        let (graph, culprit) = (self.graph, swap.writes[0]);
        let Some((root, _)) = self.swapped_rows().filter(|_| !self.has_earlier_row) else {
            return refuse(Refusal::VariantBase, culprit);
        };
        for (write, to) in self.writes.clone() {
            if self.term(to).base == Some(root) && !swap.writes.contains(&write) {
                return refuse(Refusal::VariantBase, write);
            }
        }
        let header = graph.home(culprit).and_then(|it| Some(graph[graph.innermost[it]?].header));
        let users = self.span.instructions(graph).filter(|it| !swap.writes.contains(it));
        for user in Vec::from_iter(users) {
            for operand in user.operands() {
                let pointer = if operand.is(LLVMPtrToInt) { operand.operand(0) } else { operand };
                let base = pointer.ty().is_pointer().then(|| self.term(pointer).base).flatten();
                let levels = match base.map(|it| self.row(it).family) {
                    Some(Family::Table(own, levels)) if own == root => levels,
                    _ => continue,
                };
                let moves =
                    |&[start, bytes]: &[i64; 2]| (start..start + bytes).contains(&levels[0].field);
                let side = swap.side(graph, user);
                if levels.len() > 1
                    || !swap.fields.iter().any(moves)
                    || side == Side::During
                    || side != swap.side(graph, pointer)
                    || user.is(LLVMPHI) && graph.home(user) == header
                {
                    return refuse(Refusal::VariantBase, culprit);
                }
            }
        }
        (self.has_picked_row, self.has_wandering_pointer) = (true, true);
        Ok(())
    }
}
