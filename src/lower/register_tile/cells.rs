//! Moves the cells of a register tile between memory and registers.
//!
//! A tile that has all its columns, and has them side by side in memory, moves whole vectors. Any other
//! goes cell by cell through a *staging* buffer on the stack. There the lanes past the last column repeat
//! it, so they raise no flag and take no exit of their own.

use super::Tile;
use crate::ast::Expr;
use crate::lir::{Address, BufferId, Stmt, Type, VariableId};
use crate::lower::lowering::Lowering;
use crate::model::Axis;

/// The registers for the cells of one write.
pub struct Sums {
    pub write: usize,
    /// By row, and then by vector.
    variables: Vec<Vec<VariableId>>,
    ty: Type,
    staging: BufferId,
}

impl Sums {
    pub fn variable(&self, row: u32, vector: u32) -> VariableId {
        self.variables[row as usize][vector as usize]
    }

    /// Each variable, with its row and its number in that row.
    fn all(&self) -> impl Iterator<Item = (i64, u32, VariableId)> {
        (0..).zip(&self.variables).flat_map(|(row, vectors)| {
            (0..).zip(vectors).map(move |(number, &variable)| (row, number, variable))
        })
    }
}

impl Lowering<'_> {
    /// Loads the cells of the write at a position, for the first value of `k`.
    pub(super) fn load_sums(&mut self, tile: &Tile, write: usize, k: &Expr) -> Sums {
        let shape = &tile.kernel.tile;
        let (site, ty) = (
            (shape.statement, write),
            self.type_of((shape.statement, write)).with_lanes(shape.lanes),
        );
        let row = |_| (0..shape.vectors).map(|_| self.code.variable("sum", ty)).collect();
        let variables = (0..shape.height).map(row).collect();
        let staging = self.code.stack_buffer("staging", ty, shape.height * shape.vectors);
        let sums = Sums { write, variables, ty, staging };
        let directly = |this: &mut Self| {
            for (row, number, sum) in sums.all() {
                let old = this.load(
                    &tile.vector(tile.line(Axis::Rows, row.into()), number, k.clone()),
                    write,
                );
                this.code.set(sum, old);
            }
        };
        self.directly_or_staged(tile, &sums, directly, |this| {
            this.each_row(tile, k, |this, row, columns, counters| {
                let last = this.load_cell(site, &counters(columns.clone()));
                let last = this.code.splat(last, shape.lanes);
                for number in 0..shape.vectors {
                    let column = i64::from(number * shape.lanes).into();
                    this.code.store(last, this.staged(tile, &sums, row.clone(), column), None);
                }
                this.count("column", (0.into(), columns, 1), |this, column| {
                    let old = this.load_cell(site, &counters(column.clone()));
                    this.code.store(old, this.staged(tile, &sums, row, column), None);
                });
            });
            for (row, number, sum) in sums.all() {
                let from =
                    this.staged(tile, &sums, row.into(), i64::from(number * shape.lanes).into());
                let old = this.code.load(ty, from, None);
                this.code.set(sum, old);
            }
        });
        sums
    }

    pub(super) fn store_sums(&mut self, tile: &Tile, sums: &Sums, k: &Expr) {
        let shape = &tile.kernel.tile;
        let directly = |this: &mut Self| {
            for (row, number, sum) in sums.all() {
                let new = this.code.get(sum);
                this.store(
                    &tile.vector(tile.line(Axis::Rows, row.into()), number, k.clone()),
                    sums.write,
                    new,
                );
            }
        };
        self.directly_or_staged(tile, sums, directly, |this| {
            for (row, number, sum) in sums.all() {
                let new = this.code.get(sum);
                let to =
                    this.staged(tile, sums, row.into(), i64::from(number * shape.lanes).into());
                this.code.store(new, to, None);
            }
            this.each_row(tile, k, |this, row, columns, counters| {
                this.count("column", (0.into(), columns, 1), |this, column| {
                    let from = this.staged(tile, sums, row, column.clone());
                    let new = this.code.load(sums.ty.with_lanes(1), from, None);
                    this.store_cell((shape.statement, sums.write), &counters(column), new);
                });
            });
        });
    }

    fn directly_or_staged(
        &mut self,
        tile: &Tile,
        sums: &Sums,
        directly: impl FnOnce(&mut Self),
        staged: impl FnOnce(&mut Self),
    ) {
        let is_contiguous = tile.kernel.along_columns.is_ascending(sums.write);
        let is_direct = if is_contiguous { tile.has_all_columns() } else { Expr::FALSE };
        self.either(is_direct, directly, |this| {
            let (body, ()) = this.nested(staged);
            this.code.push(Stmt::With(sums.staging, body));
        });
    }

    /// A loop over the rows of the staging buffer. `body` gets the row, the last column that the tile has,
    /// and the counters for a column.
    fn each_row(
        &mut self,
        tile: &Tile,
        k: &Expr,
        body: impl FnOnce(&mut Self, Expr, Expr, &dyn Fn(Expr) -> Vec<Expr>),
    ) {
        let columns = self.code.exact("", tile.last[1].clone() - tile.first[1].clone());
        let rows = (0.into(), (tile.kernel.tile.size(Axis::Rows) - 1).into(), 1);
        self.count("row", rows, |this, row| {
            let line = this.code.exact("", tile.line(Axis::Rows, row.clone()));
            let lanes = tile.vector(line, 0, k.clone());
            body(this, row, columns, &|column| lanes.counters_at(column));
        });
    }

    fn staged(&self, tile: &Tile, sums: &Sums, row: Expr, column: Expr) -> Address {
        let bytes = sums.ty.lane_bytes();
        self.code.in_buffer(
            sums.staging,
            (row * tile.kernel.width() + column) * i64::from(bytes),
            bytes,
        )
    }
}
