//! The code of one micro-panel of a register tiling.
//!
//! ```text
//! for each tile of rows:
//!   [begin, end) = the values of k at which the tile holds just the main statement, everywhere
//!   the remainder, for the values before those
//!   pack those of [begin, end) that no earlier tile has packed, for its columns and for its rows
//!   the micro-kernel, for [begin, end)
//!   the remainder, for the values after those
//! ```
//!
//! A panel is packed when a tile first needs it, which suits triangles and updates in place too. A tile at
//! an edge is cut to the statement's bounding box, and repeats its last row or column in place of the
//! missing ones.

use super::sets::*;
use super::{Kernel, Level, Tile};
use crate::ast::Expr;
use crate::heuristics::MAX_MICRO_PANELS_UNPACKED;
use crate::lir::{Arithmetic, Home, Type, Variable};
use crate::lower::loops::Tree;
use crate::lower::lowering::{Lowering, Shared};
use crate::model::Axis;

impl<'a> Lowering<'a> {
    /// `outer` has the values of the loops around it.
    pub fn micro_panel(&mut self, kernel: &'a Kernel, outer: &[Expr]) {
        let tile = &kernel.tile;
        let (height, width) = (tile.size(Axis::Rows), kernel.width());
        let block = |level: Level| {
            let depth = outer.len() - 1 - level as usize;
            (outer[depth].clone() * kernel.sizes[depth], kernel.sizes[depth])
        };
        let [(top, bottom), (left, right)] = kernel.bounds.clone();
        let column = self.define(COLUMN, block(Level::MicroPanels).0);
        let k_origin = self.define("tile.k", block(Level::KBlocks).0);
        let first_column = self.define(FIRST_COLUMN, column.clone().max(left.clone()));
        let last_column =
            self.define(LAST_COLUMN, (column.clone() + (width - 1)).min(right.clone()));
        let column_panel = self
            .define("tile.column_panel", (column - block(Level::ColumnBlocks).0).quotient(width));
        let packs_rows = match tile.dot_product {
            Some(_) => Expr::TRUE,
            None if kernel.panels[Axis::Rows as usize].packed.is_empty() => Expr::FALSE,
            None => (left + MAX_MICRO_PANELS_UNPACKED * width).at_most(right),
        };
        let packs_rows = Expr::from(self.code.truth("packs_rows", self.resolve(&packs_rows)));
        self.empty_stale_panels(
            kernel,
            Axis::Rows,
            &outer[..outer.len() - Level::RowBlocks as usize],
        );
        self.empty_stale_panels(
            kernel,
            Axis::Columns,
            &outer[..outer.len() - Level::KBlocks as usize],
        );

        let mut counters = vec![Expr::from(0); self.scop[tile.statement].depth()];
        kernel.fixed.iter().zip(outer).for_each(|(&at, value)| counters[at] = value.clone());
        let ((first_row, last_row), (first_of_block, rows)) =
            (kernel.rows.clone(), block(Level::RowBlocks));
        let start = self.resolve(&first_row.rounded_down(height).max(first_of_block.clone()));
        let last = self.resolve(&last_row.min(first_of_block.clone() + (rows - 1)));
        self.count(ROW, (start, last, height), |this, row| {
            this.bind(ROW, row.clone());
            let first_row = this.define(FIRST_ROW, row.clone().max(top));
            let last_row = this.define(LAST_ROW, (row.clone() + (height - 1)).min(bottom));
            let panel = [
                this.define("tile.row_panel", (row - first_of_block).quotient(height)),
                column_panel,
            ];
            let (first, last) = ([first_row, first_column], [last_row, last_column]);
            this.one_tile(&Tile { kernel, counters, first, last, panel, k_origin }, packs_rows);
        });
    }

    fn one_tile(&mut self, tile: &Tile<'a>, packs_rows: Expr) {
        let (kernel, origin) = (tile.kernel, tile.k_origin.clone());
        let (together, limit) = (kernel.tile.k_per_instruction(), origin.clone() + kernel.tile.kc);
        let [is_ever_full, begin, end] = kernel.full_range.clone();
        let [has_rows, has_columns] =
            [0, 1].map(|at| tile.first[at].clone().at_most(tile.last[at].clone()));
        let begin =
            (begin + (together - 1)).rounded_down(together).max(origin.clone()).min(limit.clone());
        let begin = self.define(
            "tile.begin",
            (has_rows & has_columns & is_ever_full).select(begin, limit.clone()),
        );
        let end = self
            .define("tile.end", end.rounded_down(together).min(limit.clone()).max(begin.clone()));
        // The remainder is emitted once, for the values before the micro-kernel's and for those after.
        self.count("pass", (0.into(), 1.into(), 1), |this, pass| {
            let is_first = || pass.clone().equals_zero();
            let from = this.define(REST_BEGIN, is_first().select(origin, end.clone()));
            let to = this.define(REST_END, is_first().select(begin.clone(), limit));
            this.when(from.below(to), |this| this.tree(&kernel.remainder, Tree::Remainder(kernel)));
            this.when(is_first() & begin.clone().below(end.clone()), |this| {
                let range = [begin, end];
                this.fill_panel(tile, Axis::Columns, &range);
                this.when(packs_rows.clone(), |this| this.fill_panel(tile, Axis::Rows, &range));
                this.micro_kernel(tile, range, packs_rows);
            });
        });
    }

    /// Empties the panels along an axis if one of these loops has moved on since they were packed.
    fn empty_stale_panels(&mut self, kernel: &Kernel, axis: Axis, loops: &[Expr]) {
        let panels = &kernel.panels[axis as usize];
        let tag = |depth: usize| {
            let name = format!("{}{}.packed_at{depth}", axis.name(), kernel.number);
            let (ty, start) = (Type::INDEX, Some(i64::MIN));
            self.shared_variable(Shared::PackedAt(kernel.number, axis as usize, depth), || {
                Variable { name, ty, home: Home::Thread, start }
            })
        };
        let tags: Vec<_> = (0..loops.len()).map(tag).zip(loops).collect();
        let is_current = (tags.iter()).fold(Expr::TRUE, |all, &(tag, now)| {
            all & Expr::from(self.code.get(tag)).equals(now.clone())
        });
        self.when(is_current.equals_zero(), |this| {
            this.count("panel", (0.into(), (panels.count - 1).into(), 1), |this, panel| {
                let end = this.code.in_buffer(panels.table, panel * 16 + 8, 8);
                this.code.store(Type::INDEX.constant(i64::MIN), end, None);
            });
            tags.into_iter().for_each(|(tag, now)| this.code.assign(tag, now.clone()));
        });
    }

    /// Makes the tile's panel hold a range of `k`, given as its first value and the first beyond.
    fn fill_panel(&mut self, tile: &Tile, axis: Axis, [begin, end]: &[Expr; 2]) {
        let (begin, end) = (|| begin.clone(), || end.clone());
        let (table, panel) = (tile.kernel.panels[axis as usize].table, &tile.panel[axis as usize]);
        let fields = [0, 8].map(|field| self.code.in_buffer(table, panel.clone() * 16 + field, 8));
        // An empty panel has just an end, which is below any beginning.
        let [low, high] = fields.clone().map(|field| self.code.load(Type::INDEX, field, None));
        let [low, high] = [self.code.freeze(low), high].map(Expr::from);
        self.when(high.clone().below(end()) | begin().below(low.clone()), |this| {
            let is_apart =
                this.code.truth("", high.clone().below(begin()) | end().below(low.clone()));
            let [low, high] =
                [low, high].map(|it| this.code.exact("", Expr::from(is_apart).select(begin(), it)));
            this.count("side", (0.into(), 1.into(), 1), |this, side| {
                let from = this
                    .code
                    .exact("from", side.clone().equals_zero().select(begin(), high.clone()));
                let to = this.code.exact("to", side.equals_zero().select(low.clone(), end()));
                this.pack(tile, axis, from, to);
            });
            for (field, value) in fields.into_iter().zip([low.min(begin()), high.max(end())]) {
                let value = this.code.evaluate("", Type::INDEX, value, Arithmetic::Exact);
                this.code.store(value, field, None);
            }
        });
    }
}
