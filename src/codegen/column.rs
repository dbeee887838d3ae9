//! Emits the steps of one column of a register tile, with a scalar register for each cell.

use super::Emitter;
use super::expr::Arithmetic;
use super::loops::Advice;
use crate::ast::{For, Node, counter_name};
use crate::kernel::Kernel;
use crate::llvm::{Location, Opcode::*, Predicate::*, Value};

impl Emitter<'_> {
    /// `steps` has a loop over rows inside. A short column repeats its last row.
    pub(super) fn column(&mut self, kernel: &Kernel, steps: &For) {
        let Node::For(rows) = &steps.body else { unreachable!("a column has rows") };
        let Node::Run(id, counters) = &rows.body else { unreachable!("a row has a statement") };
        let [begin, end, first, last] = [&steps.start, &steps.last(), &rows.start, &rows.last()]
            .map(|bound| self.number_in(bound, Arithmetic::Wrapping));
        let (long, operations) = (self.long(), &self.scop[*id].operations);
        let bind = |this: &mut Self, row: usize, step: Value| {
            let row = this.builder.exact(LLVMAdd, first, long.constant(row as i64));
            let row = this.builder.intrinsic("smin", &[long], &[row, last]);
            this.names.extend([(rows.counter.clone(), row), (steps.counter.clone(), step)]);
            this.bind(counters, counter_name);
        };
        let writes = || kernel.cells.iter().filter(|(at, write)| at == write).map(|&(at, _)| at);
        let [has_steps, has_rows] =
            [(begin, end), (first, last)].map(|(a, b)| self.builder.compare(LLVMIntSLE, a, b));
        self.when(self.builder.binary(LLVMAnd, has_steps, has_rows), |this| {
            // For each row: each write, with its slot and its cell.
            let mut held: Vec<Vec<(usize, Value, Value)>> = Vec::new();
            for row in 0..kernel.tile.height as usize {
                bind(this, row, begin);
                let load = |at: usize| {
                    let ty = this.ty(&operations[at]);
                    let (slot, cell) = (this.alloca(ty, "column.sum"), this.address((*id, at)));
                    let old =
                        this.describe(this.builder.load(ty, cell), this.scop.access((*id, at)));
                    this.builder.store(old, slot);
                    (at, slot, cell)
                };
                held.push(writes().map(load).collect());
            }
            this.count(begin, end, 1, Advice::Leave, |this, step| {
                for (row, cells) in held.iter().enumerate() {
                    bind(this, row, step);
                    this.update(kernel, cells);
                }
            });
            for &(at, slot, cell) in held.iter().flatten() {
                let new = this.builder.load(this.ty(&operations[at]), slot);
                this.write(this.scop.access((*id, at)), new, cell);
            }
        });
    }

    /// One instance, on the slots of its cells.
    fn update(&mut self, kernel: &Kernel, cells: &[(usize, Value, Value)]) {
        let id = kernel.tile.statement;
        let mut values: Vec<Option<Value>> = Vec::new();
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let cell = cells.iter().find(|&&(write, ..)| kernel.cells.contains(&(at, write)));
            values.push(match (cell, operation.op.operands().first()) {
                (Some(&(_, slot, _)), Some(&new)) => {
                    Some(self.builder.store(values[new].expect("it comes earlier"), slot))
                }
                (Some(&(_, slot, _)), None) => Some(self.builder.load(self.ty(operation), slot)),
                (None, _) => self.operation((id, at), &values),
            });
        }
        self.locate(Location::NONE);
    }
}
