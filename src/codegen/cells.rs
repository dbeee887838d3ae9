//! Emits the moves of a register tile's cells between memory and registers.

use super::Emitter;
use super::loops::Advice;
use super::registers::{Sums, width};
use crate::ast::Expr;
use crate::kernel::{Kernel, names::*};
use crate::llvm::{Opcode::*, Type, Value};
use crate::model::Axis;

impl Emitter<'_> {
    /// Moves the tile's cells of the write at `at` into `sums`, or back.
    pub(super) fn transfer(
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
                this.bind_line(kernel, Axis::Rows, long.constant(row), row > 0);
                this.bind_line(kernel, Axis::Columns, long.constant(column), false);
                let cell = this.address(site);
                if is_store && access.only_if_changed {
                    let old =
                        this.describe_vector(this.builder.load(vector, cell), access, element);
                    let new = this.builder.load(vector, sum);
                    this.store_where(this.differs(old, new), access, new, cell);
                } else {
                    this.describe_vector(copy(this, vector, sum, cell), access, element);
                }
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
        // The lanes past the last column repeat it, so they raise no flag and fail no check of their own.
        let elements = |this: &mut Self| {
            let last_row = long.constant(i64::from(tile.height) - 1);
            let last_column = this.number(&(Expr::from(LAST_COLUMN) - FIRST_COLUMN));
            this.count(long.zero(), last_row, 1, Advice::Leave, |this, row| {
                this.bind_line(kernel, Axis::Rows, row, true);
                let start = this.builder.exact(LLVMMul, row, long.constant(width(kernel)));
                let near = |this: &Self, column: Value| {
                    staged(this, this.builder.exact(LLVMAdd, start, column))
                };
                if !is_store {
                    this.bind_line(kernel, Axis::Columns, last_column, false);
                    let cell = this.address(site);
                    let last = this.describe(this.builder.load(element, cell), access);
                    for column in (0..width(kernel)).step_by(tile.lanes as usize) {
                        let to = near(this, long.constant(column));
                        this.builder.store(this.builder.splat(last, tile.lanes), to).aligned(1);
                    }
                }
                this.count(long.zero(), last_column, 1, Advice::Leave, |this, column| {
                    this.bind_line(kernel, Axis::Columns, column, false);
                    let (near, cell) = (near(this, column), this.address(site));
                    if is_store {
                        this.write(access, this.builder.load(element, near), cell);
                    } else {
                        this.describe(copy(this, element, near, cell), access);
                    }
                });
            });
        };
        let through_staging = |this: &mut Self| {
            let order: [&dyn Fn(&mut Self); 2] =
                if is_store { [&vectors, &elements] } else { [&elements, &vectors] };
            // With these marks, all the tiles of a function share their stack space.
            this.builder.intrinsic("lifetime.start", &[staging.ty()], &[staging]);
            order.into_iter().for_each(|stage| stage(this));
            this.builder.intrinsic("lifetime.end", &[staging.ty()], &[staging]);
        };
        if kernel.contiguous.contains(&at) {
            let is_full = self.has_all_columns(kernel);
            self.either(is_full, directly, through_staging);
        } else {
            through_staging(self);
        }
    }
}
