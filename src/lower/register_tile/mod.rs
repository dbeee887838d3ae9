//! Register tiles, as in a tuned matrix product: packed panels of the operands, and a micro-kernel that
//! keeps a rectangle of cells in registers while it goes through the values of `k`.
//!
//! This file works out what the code needs to know of a tiling. `micro_panel.rs` has the loop over the
//! tiles of one micro-panel, and is the place to start reading.

mod cells;
mod column;
mod micro_kernel;
mod micro_panel;
mod packing;
mod sets;

use super::extent::bounds;
use super::scratch::Layout;
use super::vectorizer::Lanes;
use crate::ast::{Expr, Node, Tiling};
use crate::lir::BufferId;
use crate::model::Direction;
use crate::model::{Axis, Op, RegisterTile, Role, Scop, TypeKind, VectorForm};
use sets::Sets;

/// The innermost loops around a micro-panel, counted from the inside.
#[derive(Clone, Copy)]
enum Level {
    MicroPanels,
    RowBlocks,
    KBlocks,
    ColumnBlocks,
}

/// An operation whose values are packed. Its buffer has a panel for each tile along its axis, with a
/// value for each `k` and each row or column.
#[derive(Clone, Copy)]
struct Packed {
    position: usize,
    buffer: BufferId,
    /// The size of a packed value.
    bytes: u32,
}

/// The panels of the rows, or those of the columns.
struct Panels {
    packed: Vec<Packed>,
    /// How many there are for each operation.
    count: i64,
    /// For each panel, the first value of `k` that it holds and the first beyond those.
    table: BufferId,
    /// Whether a vector along `k` can be computed for each line, and packed by transposing.
    are_transposed: bool,
}

/// What lowering needs to know of one register tiling. The expressions are in the names of `sets.rs`.
pub struct Kernel {
    pub tile: RegisterTile,
    /// Tells its variables from those of other tilings.
    number: usize,
    /// The tile size of each loop around the micro-panel, outermost first.
    sizes: Vec<i64>,
    /// For the outermost of those loops, which are not the tiling's own: the statement's counter.
    fixed: Vec<usize>,
    roles: Vec<Role>,
    along_columns: Direction,
    along_k: Direction,
    /// By [`Axis`].
    panels: [Panels; 2],
    /// The accesses that are to a cell of the tile, each with the position of that cell's write.
    cells: Vec<(usize, usize)>,
    /// By [`Axis`]: the statement's bounding box.
    bounds: [(Expr, Expr); 2],
    /// Bounds on the rows in which any statement has work.
    rows: (Expr, Expr),
    /// Whether a tile has values of `k` for the micro-kernel, the first, and the first beyond.
    full_range: [Expr; 3],
    /// The code for the other values of `k`.
    pub remainder: Node,
    /// Whether a column of the remainder may keep its cells in registers.
    has_columns: bool,
}

/// One tile of a micro-panel.
struct Tile<'k> {
    kernel: &'k Kernel,
    /// The statement's counters, with any values for the row, the column and `k`.
    counters: Vec<Expr>,
    /// By [`Axis`]: its first and its last line within the bounding box, and the number of its panel.
    first: [Expr; 2],
    last: [Expr; 2],
    panel: [Expr; 2],
    /// Where its block of `k` starts.
    k_origin: Expr,
}

impl Kernel {
    pub fn new(
        scop: &Scop,
        number: usize,
        tiling: &Tiling<RegisterTile>,
        layout: &mut Layout,
    ) -> Kernel {
        let (sets, tile) = (Sets { scop, tiling }, tiling.inside);
        let (id, statement) = (tile.statement, &scop[tile.statement]);
        let sizes: Vec<i64> = tiling.around.iter().map(|this| this.size).collect();
        let is_private = tiling.around.iter().any(|this| this.mode.is_threaded());
        let roles = statement.roles(tile.counters);
        let [along_columns, along_k] =
            [1, 2].map(|axis| Direction::of_counter(scop, id, tile.counters[axis], tile.lanes));
        let panels = [(Axis::Rows, Level::RowBlocks), (Axis::Columns, Level::ColumnBlocks)].map(
            |(axis, level)| {
                let count = sizes[sizes.len() - 1 - level as usize] / tile.size(axis);
                let with_buffer = |position: usize| {
                    let copies =
                        if axis == Axis::Rows && tile.packs_broadcasts { tile.lanes } else { 1 };
                    let bytes = copies * statement.operations[position].ty.bytes
                        / tile.k_per_instruction() as u32;
                    let all = count * tile.kc * tile.size(axis) * i64::from(bytes);
                    let name = format!("packed_{}", axis.name());
                    Packed {
                        position,
                        bytes,
                        buffer: layout.add_buffer(&name, all.into(), is_private),
                    }
                };
                let wanted = statement.packed(&roles, axis).into_iter();
                let packed: Vec<Packed> = wanted
                    .filter(|_| axis == Axis::Columns || tile.packs_rows)
                    .map(with_buffer)
                    .collect();
                let name = format!("ranges_of_{}", axis.name());
                let table = layout.add_buffer(&name, (16 * count).into(), is_private);
                let are_transposed = can_transpose(scop, tile, &roles, &along_k, axis);
                Panels { packed, count, table, are_transposed }
            },
        );
        let counter_of = |depth: usize| {
            let mut coefficients = tiling.around[depth].hyperplane[&id].counters.iter();
            coefficients
                .position(|&coefficient| coefficient == 1)
                .expect("a plain loop has a counter")
        };
        let instances = sets.within(id, sets.fixed());
        let bounds = [0, 1].map(|axis| bounds(&instances, tile.counters[axis], &scop.facts));
        let (full_range, remainder) = (sets.full_range(), sets.remainder());
        Kernel {
            tile: tile.clone(),
            number,
            sizes,
            fixed: (0..sets.fixed()).map(counter_of).collect(),
            roles,
            along_columns,
            along_k,
            panels,
            cells: (statement.accesses())
                .filter_map(|(at, _)| Some((at, statement.cell_of(at)?)))
                .collect(),
            bounds,
            has_columns: column::can_hold_columns(scop, tile, &remainder),
            rows: sets.rows(),
            full_range,
            remainder,
        }
    }

    fn width(&self) -> i64 {
        self.tile.size(Axis::Columns)
    }

    /// The positions of the writes.
    fn writes(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter(|(at, write)| at == write).map(|&(at, _)| at)
    }

    /// The speculated exits that are tested once for a row, or once for a column, and not for each cell.
    fn checks_along(&self, scop: &Scop, axis: Axis) -> Vec<usize> {
        let is_here = |at: usize| {
            matches!(scop[self.tile.statement].operations[at].op, Op::Check(..))
                && !self.roles[at].is_per_cell()
                && self.roles[at].column == (axis == Axis::Columns)
        };
        (0..self.roles.len()).filter(|&at| is_here(at)).collect()
    }
}

impl Tile<'_> {
    /// The counters at one value of `k`, and at the given line along `axis` and the first along the other.
    fn at(&self, axis: Axis, line: Expr, k: Expr) -> Vec<Expr> {
        let (mut counters, [row, column, own]) = (self.counters.clone(), self.kernel.tile.counters);
        (counters[row], counters[column], counters[own]) =
            (self.first[0].clone(), self.first[1].clone(), k);
        counters[self.kernel.tile.counters[axis as usize]] = line;
        counters
    }

    /// The line `offset` after the first. Past the last, it is the last again.
    fn line(&self, axis: Axis, offset: Expr) -> Expr {
        let first = self.first[axis as usize].clone();
        if offset == 0.into() {
            first
        } else {
            (first + offset).min(self.last[axis as usize].clone())
        }
    }

    /// The lanes of one vector of a row.
    fn vector(&self, row: Expr, number: u32, k: Expr) -> Lanes<'_> {
        let Kernel { tile, along_columns, .. } = self.kernel;
        let lanes =
            Lanes::along(tile.statement, self.at(Axis::Rows, row, k), along_columns, tile.lanes);
        Lanes { columns: ((number * tile.lanes).into(), 1), ..lanes }
    }

    fn has_all_columns(&self) -> Expr {
        (self.first[1].clone() + (self.kernel.width() - 1)).at_most(self.last[1].clone())
    }
}

/// Whether all that is packed along an axis can be computed for a vector of values of `k` from whole loads.
fn can_transpose(
    scop: &Scop,
    tile: &RegisterTile,
    roles: &[Role],
    along_k: &Direction,
    axis: Axis,
) -> bool {
    let statement = &scop[tile.statement];
    let packed = statement.packed(roles, axis);
    let needed = statement.needed_by(packed.iter().copied());
    let is_cheap = |at: usize| {
        scop.vector_form(tile.statement, at) == VectorForm::Native
            && (statement.operations[at].op.access().is_none() || along_k.is_ascending(at))
    };
    let is_number = |at: usize| statement.operations[at].ty.kind != TypeKind::Boolean;
    !(tile.dot_product.is_some()
        || tile.packs_broadcasts && axis == Axis::Rows
        || statement.checks())
        && packed.into_iter().all(|at| roles[at].k && is_number(at))
        && (0..roles.len()).filter(|&at| needed[at] && roles[at].k).all(is_cheap)
}
