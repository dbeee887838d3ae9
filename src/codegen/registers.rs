//! Emits the vector code of a register tile.

use super::Emitter;
use super::loops::Advice;
use crate::ast::{Expr, counter_name};
use crate::kernel::{Kernel, Packed, names::*};
use crate::llvm::{Location, Opcode::*, Predicate::*, Type, Value};
use crate::model::{Axis, Meaning, Op, Operator};

/// The most steps in one iteration of the innermost loop, and the operations that are enough to hide
/// its counter and its branch.
const MAX_UNROLL: u32 = 4;
const UNROLLED_OPERATIONS: u32 = 48;
/// The bytes of a cache line.
pub const LINE: i64 = 64;

/// The stack slots, soon to be registers, of one written cell: by row, then by vector.
pub type Sums = Vec<Vec<Value>>;

/// What stays in registers while the steps run.
struct Held {
    /// Each write, with its sums and a place to stage them in.
    cells: Vec<(usize, Sums, Value)>,
    /// The slot for the lanes in which a check has failed, and its type.
    failures: Option<(Value, Type)>,
}

impl Emitter<'_> {
    pub(super) fn variable(&mut self, name: &str) -> Value {
        self.number(&name.into())
    }

    pub(super) fn bind_step(&mut self, kernel: &Kernel, step: Value) {
        self.names.insert(counter_name(kernel.tile.counters[2]), step);
    }

    pub(super) fn bind_fixed(&mut self, kernel: &Kernel) {
        for (counter, value) in &kernel.fixed {
            let value = self.number(value);
            self.names.insert(counter_name(*counter), value);
        }
    }

    /// Binds the row or column `offset` after the first; past the last, the last again.
    pub(super) fn bind_line(
        &mut self,
        kernel: &Kernel,
        axis: Axis,
        offset: Value,
        may_pass_last: bool,
    ) {
        let (first, last) =
            if axis == Axis::Rows { (FIRST_ROW, LAST_ROW) } else { (FIRST_COLUMN, LAST_COLUMN) };
        let (first, last) = (self.variable(first), self.variable(last));
        let value = self.builder.exact(LLVMAdd, first, offset);
        self.names.insert(
            counter_name(kernel.tile.counters[axis as usize]),
            if may_pass_last {
                self.builder.intrinsic("smin", &[self.long()], &[value, last])
            } else {
                value
            },
        );
    }

    pub(super) fn has_all_columns(&mut self, kernel: &Kernel) -> Value {
        self.truth(&(Expr::from(FIRST_COLUMN) + (width(kernel) - 1)).at_most(LAST_COLUMN))
    }

    /// The scalar values of `roots` and what they need, for the counters as they are bound.
    pub(super) fn scalars(
        &mut self,
        kernel: &Kernel,
        roots: impl IntoIterator<Item = usize>,
    ) -> Vec<Option<Value>> {
        let id = kernel.tile.statement;
        let mut values = Vec::new();
        for (at, is_needed) in self.scop[id].needed_by(roots).into_iter().enumerate() {
            values.push(if is_needed { self.operation((id, at), &values) } else { None });
        }
        values
    }

    pub(super) fn vector_type(&self, kernel: &Kernel, at: usize) -> Type {
        self.ty(&self.scop[kernel.tile.statement].operations[at]).vector(kernel.tile.lanes)
    }

    pub(super) fn accumulate(&mut self, kernel: &Kernel) {
        let tile = &kernel.tile;
        let (begin, last) = (self.variable(BEGIN), self.number(&(Expr::from(END) - 1)));
        self.bind_fixed(kernel);
        self.bind_step(kernel, begin);
        let mut cells: Vec<(usize, Sums, Value)> = Vec::new();
        for &(at, _) in kernel.cells.iter().filter(|(at, write)| at == write) {
            let vector = self.vector_type(kernel, at);
            let sums = (0..tile.height)
                .map(|_| (0..tile.vectors).map(|_| self.alloca(vector, "tile.sum")).collect())
                .collect();
            cells.push((
                at,
                sums,
                self.alloca(vector.array((tile.height * tile.vectors).into()), "tile.staging"),
            ));
        }
        cells
            .iter()
            .for_each(|(at, sums, staging)| self.transfer(kernel, *at, sums, *staging, false));
        for row in 0..tile.height {
            self.bind_line(kernel, Axis::Rows, self.long().constant(row.into()), row > 0);
            self.prefetch_columns(kernel, 2, |at| kernel.cells.contains(&(at, at)));
        }
        // A lane of the failures is as wide as a comparison leaves it.
        let lane_bits = cells
            .first()
            .map_or(32, |&(at, ..)| 8 * self.scop[tile.statement].operations[at].ty.bytes);
        let mask = self.context.integer(lane_bits).vector(tile.lanes);
        let failures =
            self.scop[tile.statement].checks().then(|| (self.alloca(mask, "tile.failures"), mask));
        failures.into_iter().for_each(|(slot, _)| _ = self.builder.store(mask.zero(), slot));
        let held = Held { cells, failures };
        let in_cell = kernel.roles.iter().filter(|role| role.is_per_cell()).count();
        let operations = (in_cell - kernel.cells.len()).max(1) as u32 * tile.height * tile.vectors;
        let unroll = (UNROLLED_OPERATIONS / operations).clamp(1, MAX_UNROLL);
        let steps = |this: &mut Self, packs_rows: bool| {
            let advice = Advice::Unroll(if packs_rows || !tile.packs_rows { unroll } else { 1 });
            this.count(begin, last, tile.k_per_instruction(), advice, |this, step| {
                this.step(kernel, &held, step, packs_rows);
                // Loads that LLVM moves up into the step before would take registers from the sums.
                if packs_rows && unroll > 1 {
                    this.builder.compiler_fence();
                }
            })
        };
        if tile.pairs.is_some() || !tile.packs_rows {
            steps(self, tile.packs_rows);
        } else {
            let packs_rows = self.truth(&PACKS_ROWS.into());
            self.either(packs_rows, |this| steps(this, true), |this| steps(this, false));
        }
        let cells = held.cells;
        if let Some((slot, _)) = failures {
            let any = self.builder.intrinsic(
                "vector.reduce.or",
                &[mask],
                &[self.builder.load(mask, slot)],
            );
            self.spoil_if(self.builder.compare(LLVMIntNE, any, any.ty().zero()));
        }
        self.bind_step(kernel, begin);
        cells
            .iter()
            .for_each(|(at, sums, staging)| self.transfer(kernel, *at, sums, *staging, true));

        cells.iter().for_each(|(at, ..)| self.allow_vectors(self.vector_type(kernel, *at)));
    }

    /// Prefetches the end of this strip, or of a later one, in the given accesses where they run
    /// along rows.
    pub(super) fn prefetch_columns(
        &mut self,
        kernel: &Kernel,
        strips: i64,
        accesses: impl Fn(usize) -> bool,
    ) {
        let id = kernel.tile.statement;
        self.bind_line(kernel, Axis::Columns, self.long().zero(), false);
        for &at in kernel.contiguous.iter().filter(|&&at| accesses(at)) {
            let bytes = width(kernel) * i64::from(self.scop[id].operations[at].ty.bytes);
            let cell = self.address((id, at));
            for last in (0..bytes).rev().step_by(LINE as usize) {
                let distance = self.long().constant((strips - 1) * bytes + last);
                self.prefetch(self.builder.advance(cell, self.context.integer(8), distance));
            }
        }
    }

    fn load_packed(
        &mut self,
        kernel: &Kernel,
        axis: Axis,
        packed: Packed,
        step: Value,
        line: i64,
        ty: Type,
    ) -> Value {
        let from = self.packed_address(kernel, axis, packed, step, self.long().constant(line));
        let alignment = 1 << self.original().size_of(ty).trailing_zeros().min(6);
        self.annotate(
            self.builder.load(ty, from).aligned(alignment),
            self.scop.arrays.len() + packed.buffer,
        )
    }

    /// The values that the cells of one row share, each in every lane.
    fn row_values(
        &mut self,
        kernel: &Kernel,
        row: i64,
        step: Value,
        is_packed: bool,
    ) -> Vec<(usize, Value)> {
        let operations = &self.scop[kernel.tile.statement].operations;
        let users = (0..operations.len()).filter(|&at| kernel.roles[at].is_per_cell());
        let mut shared: Vec<usize> = users
            .flat_map(|at| operations[at].op.operands())
            .filter(|&at| !kernel.roles[at].column)
            .collect();
        let packed = if is_packed { &kernel.packed[Axis::Rows as usize][..] } else { &[] };
        shared.retain(|&at| packed.iter().all(|packed| packed.position != at));
        let checks = if is_packed { Vec::new() } else { self.checks_along(kernel, Axis::Rows) };
        self.bind_line(kernel, Axis::Rows, self.long().constant(row), row > 0);
        let scalars = self.scalars(kernel, shared.iter().copied().chain(checks));
        let mut values: Vec<_> =
            shared.into_iter().map(|at| (at, scalars[at].expect("it is a root"))).collect();
        for &packed in packed {
            let ty = if kernel.tile.packs_broadcasts {
                self.vector_type(kernel, packed.position)
            } else {
                self.ty(&operations[packed.position])
            };
            values.push((
                packed.position,
                self.load_packed(kernel, Axis::Rows, packed, step, row, ty),
            ));
        }
        let is_splat = |at: usize| {
            kernel.tile.packs_broadcasts && packed.iter().any(|packed| packed.position == at)
        };
        let in_lanes = |(at, value)| {
            (at, if is_splat(at) { value } else { self.builder.splat(value, kernel.tile.lanes) })
        };
        values.into_iter().map(in_lanes).collect()
    }

    /// In each lane, the sum of the products of the 16-bit halves.
    fn pair_product(&self, lanes: u32, operands: &[Value]) -> Value {
        let halves = self.context.integer(16).vector(2 * lanes);
        let operands: Vec<Value> =
            operands.iter().map(|&pairs| self.builder.cast(LLVMBitCast, pairs, halves)).collect();
        let name = match lanes {
            4 => "x86.sse2.pmadd.wd",
            8 => "x86.avx2.pmadd.wd",
            _ => "x86.avx512.pmaddw.d.512",
        };
        self.builder.intrinsic(name, &[], &operands)
    }

    /// One step, or one pair of steps, for all rows and columns.
    fn step(&mut self, kernel: &Kernel, held: &Held, step: Value, packs_rows: bool) {
        let (tile, id) = (&kernel.tile, kernel.tile.statement);
        let operations = &self.scop[id].operations;
        self.bind_step(kernel, step);
        let mut columns: Vec<Vec<Option<Value>>> =
            vec![vec![None; operations.len()]; tile.vectors as usize];
        for (number, values) in (0..).zip(&mut columns) {
            for &packed in &kernel.packed[Axis::Columns as usize] {
                let (line, ty) =
                    (number * i64::from(tile.lanes), self.vector_type(kernel, packed.position));
                values[packed.position] =
                    Some(self.load_packed(kernel, Axis::Columns, packed, step, line, ty));
            }
        }
        for row in 0..tile.height as usize {
            let shared = self.row_values(kernel, row as i64, step, packs_rows);
            for (number, values) in columns.iter_mut().enumerate() {
                shared.iter().for_each(|&(at, splat)| values[at] = Some(splat));
                for at in (0..operations.len()).filter(|&at| kernel.roles[at].is_per_cell()) {
                    let (operation, ty) = (&operations[at], || self.vector_type(kernel, at));
                    self.locate(self.origin(operation).map_or(Location::NONE, Value::location));
                    let operands: Vec<Value> = operation
                        .op
                        .operands()
                        .into_iter()
                        .map(|operand| values[operand].expect("it comes earlier"))
                        .collect();
                    let write = kernel
                        .cells
                        .iter()
                        .find(|&&(access, _)| access == at)
                        .map(|&(_, write)| write);
                    let sum = held
                        .cells
                        .iter()
                        .find(|(cell, ..)| Some(*cell) == write)
                        .map(|(_, sums, _)| sums[row][number]);
                    let is_product = matches!(
                        self.scop.meaning(id, at),
                        Some(Meaning::Fold(Operator::Multiply, _))
                    );
                    values[at] = Some(match (&operation.op, sum) {
                        (Op::Read(_), Some(sum)) => self.builder.load(ty(), sum),
                        (_, Some(sum)) => self.builder.store(operands[0], sum),
                        (Op::Choose(..), _) => {
                            self.builder.select(operands[0], operands[1], operands[2])
                        }
                        (Op::Check(_, expected), _) => {
                            let (slot, mask) = held.failures.expect("the statement checks");
                            let failed = self.builder.cast(
                                LLVMSExt,
                                self.fails(operands[0], *expected),
                                mask,
                            );
                            self.builder.store(
                                self.builder.binary(LLVMOr, self.builder.load(mask, slot), failed),
                                slot,
                            )
                        }
                        _ if tile.pairs.is_some() && is_product => {
                            self.pair_product(tile.lanes, &operands)
                        }
                        _ if tile.pairs.is_some() => {
                            self.builder.binary(LLVMAdd, operands[0], operands[1])
                        }
                        _ => self.compute(operation, &operands, ty()),
                    });
                }
            }
        }
        self.locate(Location::NONE);
    }
}

pub fn width(kernel: &Kernel) -> i64 {
    kernel.tile.size(Axis::Columns)
}
