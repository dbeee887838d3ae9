//! Emits the copies of a register tile's operands into the order in which it reads them.

use super::Emitter;
use super::loops::Advice;
use crate::ast::Expr;
use crate::kernel::{Kernel, Packed, names::*};
use crate::llvm::{Opcode::*, Value};
use crate::model::{Axis, Op};

/// How far ahead of the step being packed the columns are prefetched.
const STEPS_AHEAD: i64 = 12;

impl Emitter<'_> {
    /// Where a packed value is for a step and a row or column of the tile. Steps that run together
    /// lie side by side.
    pub(super) fn packed_address(
        &mut self,
        kernel: &Kernel,
        axis: Axis,
        packed: Packed,
        step: Value,
        line: Value,
    ) -> Value {
        let (tile, together) = (&kernel.tile, kernel.tile.steps_together());
        self.names.extend([("packed.step".into(), step), ("packed.line".into(), line)]);
        let step = Expr::from("packed.step") - STEP_ORIGIN;
        let group = step.clone().rounded_down(together);
        let within = if together == 1 { 0.into() } else { step - group.clone() };
        let panel = Expr::from(PANEL[axis as usize]) * tile.depth * tile.size(axis);
        let value = group * tile.size(axis) + Expr::from("packed.line") * together + within;
        let [panel, value] =
            [panel, value].map(|count| self.number(&(count * i64::from(packed.bytes))));
        // LLVM's strength reduction takes very long on an unrolled loop if it can see how the panel is found.
        let panel = self.builder.freeze(self.builder.offset(self.scratch[packed.buffer].0, panel));
        self.builder.offset(panel, value)
    }

    /// The checks that are made once for a row, or once for a column, and not for each cell.
    pub(super) fn checks_along(&self, kernel: &Kernel, axis: Axis) -> Vec<usize> {
        let operations = &self.scop[kernel.tile.statement].operations;
        let is_here = |at: usize| {
            !kernel.roles[at].is_per_cell() && kernel.roles[at].column == (axis == Axis::Columns)
        };
        (0..operations.len())
            .filter(|&at| matches!(operations[at].op, Op::Check(..)) && is_here(at))
            .collect()
    }

    fn pack_line(
        &mut self,
        kernel: &Kernel,
        axis: Axis,
        step: Value,
        line: Value,
        may_pass_last: bool,
    ) {
        let all = &kernel.packed[axis as usize];
        self.bind_line(kernel, axis, line, may_pass_last);
        let values = self.scalars(
            kernel,
            all.iter().map(|packed| packed.position).chain(self.checks_along(kernel, axis)),
        );
        for &packed in all {
            let value = values[packed.position].expect("it is a root");
            let value = match kernel.tile.pairs {
                Some(_) => {
                    self.builder.cast(LLVMTrunc, value, self.context.integer(8 * packed.bytes))
                }
                None if axis == Axis::Rows && kernel.tile.packs_broadcasts => {
                    self.builder.splat(value, kernel.tile.lanes)
                }
                None => value,
            };
            let to = self.packed_address(kernel, axis, packed, step, line);
            self.annotate(self.builder.store(value, to), self.scop.arrays.len() + packed.buffer);
        }
    }

    pub(super) fn pack(&mut self, kernel: &Kernel, axis: Axis) {
        let (long, size) = (self.long(), kernel.tile.size(axis));
        let (begin, last) = (self.variable(PACK_BEGIN), self.number(&(Expr::from(PACK_END) - 1)));
        self.bind_fixed(kernel);
        let whole = |this: &mut Self, may_pass_last: bool| {
            this.count(begin, last, 1, Advice::Leave, |this, step| {
                this.bind_step(kernel, step);
                (0..size).for_each(|line| {
                    this.pack_line(kernel, axis, step, long.constant(line), may_pass_last)
                });
                if axis == Axis::Columns {
                    // Each step has a cache line or two of its own, which no processor foresees.
                    let ahead = this.builder.exact(LLVMAdd, step, long.constant(STEPS_AHEAD));
                    this.bind_step(kernel, this.builder.intrinsic("smin", &[long], &[ahead, last]));
                    this.prefetch_columns(kernel, 1, |at| {
                        !kernel.roles[at].row && kernel.roles[at].step
                    });
                }
            })
        };
        if axis == Axis::Rows {
            return whole(self, true);
        }
        let is_full = self.has_all_columns(kernel);
        self.either(
            is_full,
            |this| whole(this, false),
            |this| {
                this.count(begin, last, 1, Advice::Leave, |this, step| {
                    this.bind_step(kernel, step);
                    this.count(
                        long.zero(),
                        long.constant(size - 1),
                        1,
                        Advice::Leave,
                        |this, line| this.pack_line(kernel, axis, step, line, true),
                    )
                })
            },
        );
    }
}
