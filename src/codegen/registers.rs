//! Emits the packing and the vector code of a register tile.

use super::Emitter;
use super::loops::Advice;
use crate::ast::{Expr, counter_name};
use crate::kernel::{Kernel, names::*};
use crate::llvm::{Location, Opcode::*, Predicate::*, Type, Value};
use crate::model::Op;

/// Steps in one iteration of the innermost loop.
const UNROLL: u32 = 2;

/// The axes of a tile, as positions in `RegisterTile::counters`.
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const STEPS: usize = 2;

/// The stack slots, soon to be registers, of one written cell: by row, then by vector.
type Sums = Vec<Vec<Value>>;

impl Emitter<'_> {
    fn variable(&mut self, name: &str) -> Value {
        self.number(&name.into())
    }

    fn bind_axis(&mut self, kernel: &Kernel, axis: usize, value: Value) {
        self.names.insert(counter_name(kernel.tile.counters[axis]), value);
    }

    fn bind_fixed(&mut self, kernel: &Kernel) {
        for (counter, value) in &kernel.fixed {
            let value = self.number(value);
            self.names.insert(counter_name(*counter), value);
        }
    }

    /// Binds the row or column `offset` after the first; past the last, the last again.
    fn bind_offset(&mut self, kernel: &Kernel, axis: usize, offset: Value, may_pass_last: bool) {
        let (first, last) =
            if axis == ROWS { (FIRST_ROW, LAST_ROW) } else { (FIRST_COLUMN, LAST_COLUMN) };
        let (first, last) = (self.variable(first), self.variable(last));
        let value = self.builder.exact(LLVMAdd, first, offset);
        self.bind_axis(
            kernel,
            axis,
            if may_pass_last {
                self.builder.intrinsic("smin", &[self.long()], &[value, last])
            } else {
                value
            },
        );
    }

    fn has_all_columns(&mut self, kernel: &Kernel) -> Value {
        self.truth(&(Expr::from(FIRST_COLUMN) + (width(kernel) - 1)).at_most(LAST_COLUMN))
    }

    /// The scalar values of `roots` and what they need, for the counters as they are bound.
    fn scalars(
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

    /// Where the value of a packed operation is for a step and a column.
    fn packed_address(
        &mut self,
        kernel: &Kernel,
        (at, buffer): (usize, usize),
        step: Value,
        column: Value,
    ) -> Value {
        let (long, bytes) = (self.long(), self.scop[kernel.tile.statement].operations[at].ty.bytes);
        let origin = self.variable(STEP_ORIGIN);
        let row = self.builder.exact(
            LLVMMul,
            self.builder.exact(LLVMSub, step, origin),
            long.constant(width(kernel)),
        );
        self.builder.offset(
            self.scratch[buffer].0,
            self.builder.exact(
                LLVMMul,
                self.builder.exact(LLVMAdd, row, column),
                long.constant(bytes.into()),
            ),
        )
    }

    pub(super) fn pack(&mut self, kernel: &Kernel) {
        let (long, step) = (self.long(), self.variable(PACKING));
        self.bind_fixed(kernel);
        self.bind_axis(kernel, STEPS, step);
        let one = |this: &mut Self, column: Value, may_pass_last: bool| {
            this.bind_offset(kernel, COLUMNS, column, may_pass_last);
            let values = this.scalars(kernel, kernel.packed.iter().map(|&(at, _)| at));
            for &(at, buffer) in &kernel.packed {
                let to = this.packed_address(kernel, (at, buffer), step, column);
                this.annotate(
                    this.builder.store(values[at].expect("it is a root"), to),
                    this.scop.arrays.len() + buffer,
                );
            }
        };
        let is_full = self.has_all_columns(kernel);
        self.either(
            is_full,
            |this| (0..width(kernel)).for_each(|column| one(this, long.constant(column), false)),
            |this| {
                this.count(
                    long.zero(),
                    long.constant(width(kernel) - 1),
                    1,
                    Advice::Leave,
                    |this, column| one(this, column, true),
                )
            },
        );
    }

    fn vector_type(&self, kernel: &Kernel, at: usize) -> Type {
        self.ty(&self.scop[kernel.tile.statement].operations[at]).vector(kernel.tile.lanes)
    }

    /// Moves the tile's cells of the write at `at` into `sums`, or back.
    fn transfer(
        &mut self,
        kernel: &Kernel,
        at: usize,
        sums: &Sums,
        staging: Value,
        is_store: bool,
    ) {
        let (tile, long) = (&kernel.tile, self.long());
        let site = (tile.statement, at);
        let (access, element, vector) = (
            self.scop.access(site),
            self.ty(&self.scop[site.0].operations[at]),
            self.vector_type(kernel, at),
        );
        let each_vector = |this: &mut Self, visit: &dyn Fn(&mut Self, i64, i64, Value)| {
            for (row, vectors) in (0..).zip(sums) {
                (0..).zip(vectors).for_each(|(number, &sum)| {
                    visit(this, row, number * i64::from(tile.lanes), sum)
                });
            }
        };
        // Copies one value between `near` and `far`, and returns the access to `far`.
        let copy = |this: &Self, ty: Type, near: Value, far: Value| {
            let value = this.builder.load(ty, if is_store { near } else { far });
            let store = this.builder.store(value, if is_store { far } else { near });
            if is_store { store } else { value }
        };
        let directly = |this: &mut Self| {
            each_vector(this, &|this, row, column, sum| {
                this.bind_offset(kernel, ROWS, long.constant(row), row > 0);
                this.bind_offset(kernel, COLUMNS, long.constant(column), false);
                let cell = this.address(site);
                let instruction = this.describe(copy(this, vector, sum, cell), access);
                instruction.aligned(
                    instruction.alignment().min(this.scop[site.0].operations[at].ty.bytes),
                );
            });
        };
        let staged =
            |this: &Self, position: Value| this.builder.advance(staging, element, position);
        let vectors = |this: &mut Self| {
            each_vector(this, &|this, row, column, sum| {
                _ = copy(
                    this,
                    vector,
                    sum,
                    staged(this, long.constant(row * width(kernel) + column)),
                )
                .aligned(1)
            })
        };
        let elements = |this: &mut Self| {
            this.count(
                long.zero(),
                long.constant(i64::from(tile.height) - 1),
                1,
                Advice::Leave,
                |this, row| {
                    this.bind_offset(kernel, ROWS, row, true);
                    this.count(
                        long.zero(),
                        long.constant(width(kernel) - 1),
                        1,
                        Advice::Leave,
                        |this, column| {
                            this.bind_offset(kernel, COLUMNS, column, true);
                            let position = this.builder.exact(
                                LLVMAdd,
                                this.builder.exact(LLVMMul, row, long.constant(width(kernel))),
                                column,
                            );
                            let cell = this.address(site);
                            this.describe(
                                copy(this, element, staged(this, position), cell),
                                access,
                            );
                        },
                    );
                },
            );
        };
        let through_staging = |this: &mut Self| {
            let order: [&dyn Fn(&mut Self); 2] =
                if is_store { [&vectors, &elements] } else { [&elements, &vectors] };
            order.into_iter().for_each(|stage| stage(this));
        };
        if kernel.contiguous.contains(&at) {
            let is_full = self.has_all_columns(kernel);
            self.either(is_full, directly, through_staging);
        } else {
            through_staging(self);
        }
    }

    pub(super) fn accumulate(&mut self, kernel: &Kernel) {
        let tile = &kernel.tile;
        let (begin, last) = (self.variable(BEGIN), self.number(&(Expr::from(END) - 1)));
        self.bind_fixed(kernel);
        self.bind_axis(kernel, STEPS, begin);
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
            self.bind_offset(kernel, ROWS, self.long().constant(row.into()), row > 0);
            self.prefetch_next_strip(kernel, |at| kernel.cells.contains(&(at, at)));
        }
        // The lanes in which a check has failed, each as wide as a comparison leaves it.
        let lane_bits = cells
            .first()
            .map_or(32, |&(at, ..)| 8 * self.scop[tile.statement].operations[at].ty.bytes);
        let mask = self.context.integer(lane_bits).vector(tile.lanes);
        let failures =
            self.scop[tile.statement].checks().then(|| (self.alloca(mask, "tile.failures"), mask));
        failures.into_iter().for_each(|(slot, _)| _ = self.builder.store(mask.zero(), slot));
        self.count(begin, last, 1, Advice::Unroll(UNROLL), |this, step| {
            this.step(kernel, &cells, failures, step)
        });
        if let Some((slot, _)) = failures {
            let any = self.builder.intrinsic(
                "vector.reduce.or",
                &[mask],
                &[self.builder.load(mask, slot)],
            );
            self.spoil_if(self.builder.compare(LLVMIntNE, any, any.ty().zero()));
        }
        self.bind_axis(kernel, STEPS, begin);
        cells
            .iter()
            .for_each(|(at, sums, staging)| self.transfer(kernel, *at, sums, *staging, true));

        let function = self.frame().function;
        let widest =
            cells.iter().map(|(at, ..)| 8 * function.size_of(self.vector_type(kernel, *at))).max();
        if let Some(known) =
            function.setting("min-legal-vector-width").and_then(|bits| bits.parse::<u64>().ok())
        {
            function.set("min-legal-vector-width", &known.max(widest.unwrap_or(0)).to_string());
        }
    }

    /// Asks for the cache line `bytes` after the cell of an access. A prefetch never faults.
    fn prefetch(&mut self, kernel: &Kernel, at: usize, bytes: i64) {
        let (int, cell) = (self.context.integer(32), self.address((kernel.tile.statement, at)));
        let ahead =
            self.builder.advance(cell, self.context.integer(8), self.long().constant(bytes));
        let [read, second_level, data] = [0, 2, 1].map(|argument| int.constant(argument));
        self.builder.intrinsic("prefetch", &[ahead.ty()], &[ahead, read, second_level, data]);
    }

    /// Prefetches what the next strip has in place of the given accesses, where they run along rows.
    /// Each row is a cache line or two of its own there, which no processor foresees.
    fn prefetch_next_strip(&mut self, kernel: &Kernel, accesses: impl Fn(usize) -> bool) {
        self.bind_offset(kernel, COLUMNS, self.long().zero(), false);
        for &at in kernel.contiguous.iter().filter(|&&at| accesses(at)) {
            let bytes = i64::from(self.scop[kernel.tile.statement].operations[at].ty.bytes);
            self.prefetch(kernel, at, (2 * width(kernel) - 1) * bytes);
        }
    }

    /// One step for all rows and columns.
    fn step(
        &mut self,
        kernel: &Kernel,
        cells: &[(usize, Sums, Value)],
        failures: Option<(Value, Type)>,
        step: Value,
    ) {
        let (tile, long) = (&kernel.tile, self.long());
        let operations = &self.scop[tile.statement].operations;
        self.bind_axis(kernel, STEPS, step);
        self.prefetch_next_strip(kernel, |at| !kernel.roles[at].row && kernel.roles[at].step);
        let mut columns: Vec<Vec<Option<Value>>> =
            vec![vec![None; operations.len()]; tile.vectors as usize];
        for (number, values) in (0..).zip(&mut columns) {
            for &(at, buffer) in &kernel.packed {
                let from = self.packed_address(
                    kernel,
                    (at, buffer),
                    step,
                    long.constant(number * i64::from(tile.lanes)),
                );
                let load = self
                    .builder
                    .load(self.vector_type(kernel, at), from)
                    .aligned((tile.lanes * operations[at].ty.bytes).min(64));
                values[at] = Some(self.annotate(load, self.scop.arrays.len() + buffer));
            }
        }
        let per_cell: Vec<usize> =
            (0..operations.len()).filter(|&at| kernel.roles[at].is_per_cell()).collect();
        let mut shared: Vec<usize> = per_cell
            .iter()
            .flat_map(|&at| operations[at].op.operands())
            .filter(|&at| !kernel.roles[at].column)
            .collect();
        shared.dedup();
        for row in 0..tile.height as usize {
            self.bind_offset(kernel, ROWS, long.constant(row as i64), row > 0);
            let scalars = self.scalars(kernel, shared.iter().copied());
            let splats: Vec<Value> = shared
                .iter()
                .map(|&at| self.builder.splat(scalars[at].expect("it is a root"), tile.lanes))
                .collect();
            for (number, values) in columns.iter_mut().enumerate() {
                shared.iter().zip(&splats).for_each(|(&at, &splat)| values[at] = Some(splat));
                for &at in &per_cell {
                    let operation = &operations[at];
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
                    let sum = cells
                        .iter()
                        .find(|(cell, ..)| Some(*cell) == write)
                        .map(|(_, sums, _)| sums[row][number]);
                    values[at] = Some(match (&operation.op, sum) {
                        (Op::Read(_), Some(sum)) => {
                            self.builder.load(self.vector_type(kernel, at), sum)
                        }
                        (Op::Check(_, expected), _) => {
                            let (slot, mask) = failures.expect("the statement checks");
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
                        (_, Some(sum)) => self.builder.store(operands[0], sum),
                        (_, None) => {
                            self.compute(operation, &operands, self.vector_type(kernel, at))
                        }
                    });
                }
            }
        }
        self.locate(Location::NONE);
    }
}

fn width(kernel: &Kernel) -> i64 {
    i64::from(kernel.tile.vectors * kernel.tile.lanes)
}
