//! Lowers one instance of a statement for all the rows and columns of a block.

use super::{Block, Occupied};
use crate::ast::Expr;
use crate::lir::{Arithmetic, Home, Stmt, Type, Value, Variable};
use crate::lower::lowering::{Lowering, Shared};
use crate::lower::vectorizer::{Lanes, Promoted};
use crate::model::{Opcode, Relation, Site, StatementId, Storage};

impl Block {
    /// One vector of one row, given the counters of the block's first lane.
    pub(super) fn lanes(
        &self,
        id: StatementId,
        counters: &[Expr],
        row: i64,
        number: i64,
    ) -> Lanes<'_> {
        let down =
            |at: usize| self.jam.rows.as_ref().map_or(0, |rows| rows[&id].counters[at] * row);
        let origin = counters.iter().enumerate().map(|(at, it)| it.clone() + down(at)).collect();
        let lanes = Lanes::along(id, origin, &self.directions[&id], self.jam.lanes);
        let columns = &self.jam.columns[&id];
        let is_aligned =
            !self.jam.is_wavefront() && columns.constant == 0 && columns.parameters.is_empty();
        Lanes { columns: self.distribution.columns(number), is_aligned, ..lanes }
    }
}

impl Lowering<'_> {
    /// On a ramp, few steps have all lanes, and those get no code of their own.
    pub fn in_block(
        &mut self,
        block: &Block,
        id: StatementId,
        counters: &[Expr],
        is_on_ramp: bool,
    ) {
        let is_full = match &block.is_full[&id] {
            test if is_on_ramp && *test != Expr::TRUE => Expr::FALSE,
            test => self.resolve_at(test, counters),
        };
        self.either(
            is_full,
            |it| it.in_all_lanes(block, id, counters),
            |it| it.in_some_lanes(block, id, counters),
        );
    }

    pub(super) fn in_all_lanes(&mut self, block: &Block, id: StatementId, counters: &[Expr]) {
        self.prefetch_next_block(block, id, counters, |_| true);
        for (row, number) in block.vectors() {
            let lanes = self.with_registers(block, id, counters, row, number);
            self.vectorize(&lanes, None);
        }
    }

    /// One vector of a block, with its variables for the scalars that each lane has for itself.
    pub(super) fn with_registers<'b>(
        &mut self,
        block: &'b Block,
        id: StatementId,
        counters: &[Expr],
        row: i64,
        number: i64,
    ) -> Lanes<'b> {
        let (scop, mut cells) = (self.scop, Vec::new());
        for (at, access) in scop[id].accesses() {
            let (array, ty) =
                (&scop[access.array], self.type_of((id, at)).with_lanes(block.jam.lanes));
            if let Storage::Lanes = array.storage {
                let new =
                    || Variable { name: array.name.clone(), ty, home: Home::Thread, start: None };
                cells.push((
                    at,
                    self.shared_variable(Shared::InLanes(array.name.clone(), row, number), new),
                ));
            }
        }
        let promoted = Promoted { cells, may_be_unset: true, ..Promoted::default() };
        Lanes { promoted, ..block.lanes(id, counters, row, number) }
    }

    /// Runs the lanes that have an instance.
    pub(super) fn in_some_lanes(&mut self, block: &Block, id: StatementId, counters: &[Expr]) {
        let jam = &block.jam;
        for row in 0..i64::from(jam.height) {
            let origin = block.lanes(id, counters, row, 0).origin;
            for part in &block.parts[&id] {
                self.when(self.resolve_at(&part.exist, &origin), |this| {
                    let extent = this.extent(part, &origin);
                    for number in 0..i64::from(jam.vectors) {
                        let lanes = this.with_registers(block, id, counters, row, number);
                        this.between(lanes, extent.clone(), block.light.contains(&id));
                    }
                });
            }
        }
    }

    /// The first and the last column that have an instance, in the row with these counters.
    pub(super) fn extent(&mut self, part: &Occupied, origin: &[Expr]) -> [Expr; 2] {
        [("first", &part.first), ("last", &part.last)]
            .map(|(name, end)| self.code.exact(name, self.resolve_at(end, origin)))
    }

    /// Runs those of some lanes whose columns are from the first to the last of `extent`. A light statement is not
    /// worth the test of whether there are any.
    fn between(&mut self, lanes: Lanes, extent: [Expr; 2], is_light: bool) {
        let [low, high] = [0, lanes.count - 1].map(|lane| Expr::from(lanes.column(lane)));
        let has_any = extent[0].clone().at_most(high) & low.at_most(extent[1].clone());
        self.when(if is_light { Expr::TRUE } else { has_any }, |this| {
            if lanes.count == 1 {
                return this.vectorize(&lanes, None);
            }
            let mask = this.mask_of(&lanes, &extent);
            this.vectorize(&Lanes { runs: Some(mask), extent: Some(extent), ..lanes }, None);
        });
    }

    /// Which of some lanes have their columns from the first to the last of `extent`.
    pub fn mask_of(&mut self, lanes: &Lanes, extent: &[Expr; 2]) -> Value {
        // A comparison of many lanes fits one vector only in fewer bits.
        let int = Type::integer(if lanes.count > 16 { 16 } else { 32 });
        let [first, last] = extent.clone().map(|end| {
            let end = self.code.evaluate("", Type::INDEX, end, Arithmetic::Exact);
            let end = self.code.resize(end, int);
            self.code.splat(end, lanes.count)
        });
        let columns = self.constants(int, (0..lanes.count).map(|lane| lanes.column(lane)));
        let sides = [(first, columns), (columns, last)]
            .map(|(a, b)| self.code.compare(a, Relation::AtMost, b));
        self.code.apply(Opcode::And, &sides)
    }

    /// Asks for as much of the next block as this instance takes of its own, in the accesses that
    /// `is_wanted` picks. Where each lane has a row, the lanes take turns.
    pub(super) fn prefetch_next_block(
        &mut self,
        block: &Block,
        id: StatementId,
        counters: &[Expr],
        is_wanted: impl Fn(Site) -> bool,
    ) {
        let (lanes, width) =
            (block.lanes(id, counters, 0, 0), i64::from(block.jam.vectors * block.jam.lanes));
        for &(site, inner) in
            block.unforeseen.iter().filter(|(site, _)| site.0 == id && is_wanted(*site))
        {
            let lines =
                (width * i64::from(self.type_of(site).bytes()) / self.rules.line_bytes()).max(1);
            let turn = match lanes.direction.is_consecutive(site.1) {
                true => Expr::from(0),
                false => {
                    let step = self.code.evaluate(
                        "",
                        Type::INDEX,
                        counters[inner].clone(),
                        Arithmetic::Exact,
                    );
                    self.code
                        .apply(Opcode::And, &[step, Type::INDEX.constant(width / lines - 1)])
                        .into()
                }
            };
            for line in 0..lines {
                let cell = self
                    .cell(site, &lanes.counters_at(turn.clone() + (width + line * width / lines)));
                self.code.push(Stmt::Prefetch(cell));
            }
        }
    }
}
