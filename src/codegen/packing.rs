//! Emits the copies of a register tile's operands into the order in which it reads them.

use super::Emitter;
use super::loops::Advice;
use crate::ast::Expr;
use crate::kernel::{Kernel, Packed, names::*};
use crate::llvm::{Opcode::*, Value};
use crate::model::{Axis, Op};

/// How far ahead of the step being packed the columns are prefetched.
const STEPS_AHEAD: i64 = 12;
/// The most lines that are transposed at once.
const MAX_SIDE: u32 = 8;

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
        let (tile, together) = (&kernel.tile, kernel.tile.k_per_instruction());
        self.names.extend([("packed.step".into(), step), ("packed.line".into(), line)]);
        let step = Expr::from("packed.step") - STEP_ORIGIN;
        let group = step.clone().rounded_down(together);
        let within = if together == 1 { 0.into() } else { step - group.clone() };
        let panel = Expr::from(PANEL[axis as usize]) * tile.kc * tile.size(axis);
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
        if kernel.transposes[axis as usize] {
            return self.pack_squares(kernel, axis, begin, last);
        }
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
                        !kernel.roles[at].row && kernel.roles[at].k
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
            |this| this.pack_one_by_one(kernel, axis, begin, last),
        );
    }

    fn pack_one_by_one(&mut self, kernel: &Kernel, axis: Axis, begin: Value, last: Value) {
        let [first_line, last_line] =
            [0, kernel.tile.size(axis) - 1].map(|line| self.long().constant(line));
        self.count(begin, last, 1, Advice::Leave, |this, step| {
            this.bind_step(kernel, step);
            this.count(first_line, last_line, 1, Advice::Leave, |this, line| {
                this.pack_line(kernel, axis, step, line, true)
            })
        })
    }

    /// Packs squares of lines and steps, and then the steps that fill no square.
    fn pack_squares(&mut self, kernel: &Kernel, axis: Axis, begin: Value, last: Value) {
        let (long, size) = (self.long(), kernel.tile.size(axis));
        let side = i64::from(kernel.tile.lanes.min(MAX_SIDE));
        // An empty range may end before it begins.
        let steps = (Expr::from(PACK_END) - PACK_BEGIN).max(0);
        let rest = Expr::from(PACK_BEGIN) + steps.rounded_down(side);
        let [rest, last_square] = [rest.clone(), rest - side].map(|step| self.number(&step));
        let band = |this: &mut Self, first: Value, lines: i64| {
            this.count(begin, last_square, side, Advice::Leave, |this, step| {
                this.pack_square(kernel, axis, step, (first, lines), side as u32)
            })
        };
        self.count(long.zero(), long.constant(size - side), side, Advice::Leave, |this, first| {
            band(this, first, side)
        });
        if size % side != 0 {
            band(self, long.constant(size - size % side), size % side);
        }
        self.pack_one_by_one(kernel, axis, rest, last);
    }

    /// Packs `side` steps of so many `lines`, which are no more than that, from the `first` on.
    fn pack_square(
        &mut self,
        kernel: &Kernel,
        axis: Axis,
        step: Value,
        (first, lines): (Value, i64),
        side: u32,
    ) {
        let long = self.long();
        self.bind_step(kernel, step);
        let of_line = |line: i64| {
            let line = self.builder.exact(LLVMAdd, first, long.constant(line));
            self.bind_line(kernel, axis, line, true);
            self.along_steps(kernel, axis, side)
        };
        let values: Vec<Vec<Option<Value>>> = (0..lines).map(of_line).collect();
        for &packed in &kernel.packed[axis as usize] {
            let line = |at: u32| values[at as usize % values.len()][packed.position];
            let square = (0..side).map(|at| line(at).expect("it is a root")).collect();
            for (offset, vector) in (0..).zip(self.builder.transpose_squares(square)) {
                let step = self.builder.exact(LLVMAdd, step, long.constant(offset));
                let to = self.packed_address(kernel, axis, packed, step, first);
                let vector = self.builder.shuffle(vector, vector, 0..lines as u32);
                let store = self.builder.store(vector, to).aligned(1);
                self.annotate(store, self.scop.arrays.len() + packed.buffer);
            }
        }
    }

    /// What is packed along an axis and what that needs, for so many steps from the bound one on.
    fn along_steps(&mut self, kernel: &Kernel, axis: Axis, steps: u32) -> Vec<Option<Value>> {
        let (id, roots) = (kernel.tile.statement, &kernel.packed[axis as usize]);
        let needed = self.scop[id].needed_by(roots.iter().map(|packed| packed.position));
        let mut values: Vec<Option<Value>> = Vec::new();
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let in_lanes = |this: &Self, operand: usize| {
                let value = values[operand].expect("it comes earlier");
                if kernel.roles[operand].k { value } else { this.builder.splat(value, steps) }
            };
            let element = self.ty(operation);
            let value = match &operation.op {
                _ if !needed[at] => None,
                _ if !kernel.roles[at].k => self.operation((id, at), &values),
                Op::Read(access) => {
                    let from = self.address((id, at));
                    let vector = self.builder.load(element.vector(steps), from);
                    Some(self.describe_vector(vector, access, element))
                }
                op => {
                    let operands: Vec<Value> =
                        op.operands().into_iter().map(|operand| in_lanes(self, operand)).collect();
                    Some(self.compute(operation, &operands, element.vector(steps)))
                }
            };
            values.push(value);
        }
        values
    }
}
