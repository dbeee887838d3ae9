//! Copies a register tile's operands into the order in which the micro-kernel reads them.

use super::{Packed, Tile};
use crate::ast::Expr;
use crate::heuristics::MAX_PACKED_SIDE;
use crate::lir::{Address, Arithmetic, Inst, Type, Value};
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::{Lanes, Values};
use crate::model::Axis;

/// A panel of one packed operation.
pub struct Panel {
    pub position: usize,
    start: Address,
    bytes: i64,
    lines: i64,
    together: i64,
    k_origin: Expr,
}

impl Panel {
    /// The place of a value of type `ty` for `k` and a row or column of the tile. The values of `k` that
    /// one instruction takes lie side by side.
    pub fn place(&self, k: Expr, line: Expr, ty: Type) -> Address {
        let k = k - self.k_origin.clone();
        let group = k.clone().rounded_down(self.together);
        let within = if self.together == 1 { 0.into() } else { k - group.clone() };
        let offset = (group * self.lines + line * self.together + within) * self.bytes;
        Address { offset, alignment: 1 << ty.bytes().trailing_zeros().min(6), ..self.start.clone() }
    }
}

impl Lowering<'_> {
    /// The tile's panels along an axis.
    pub(super) fn panels(&mut self, tile: &Tile, axis: Axis) -> Vec<Panel> {
        let shape = &tile.kernel.tile;
        let panel = |&Packed { position, buffer, bytes }: &Packed| {
            let (bytes, lines) = (i64::from(bytes), shape.size(axis));
            let whole = self.code.in_buffer(buffer, 0.into(), 1);
            let offset = tile.panel[axis as usize].clone() * (shape.kc * lines * bytes);
            let base = self
                .code
                .define(whole.base.ty, Inst::Advance(whole.base, offset, Arithmetic::Exact));
            // LLVM's strength reduction takes very long on an unrolled loop if it sees how the panel is found.
            let start = Address { base: self.code.freeze(base), ..whole };
            let (together, k_origin) = (shape.k_per_instruction(), tile.k_origin.clone());
            Panel { position, start, bytes, lines, together, k_origin }
        };
        tile.kernel.panels[axis as usize].packed.iter().map(panel).collect()
    }

    /// Packs the values of `k` from `begin` up to, but without, `end`.
    pub(super) fn pack(&mut self, tile: &Tile, axis: Axis, begin: Expr, end: Expr) {
        let packing = Packing { tile, axis, panels: self.panels(tile, axis) };
        let last = self.code.exact("", end.clone() - 1);
        match axis {
            _ if tile.kernel.panels[axis as usize].are_transposed => {
                packing.in_squares(self, begin, end, last)
            }
            Axis::Rows => packing.unrolled(self, begin, last),
            Axis::Columns => self.either(
                tile.has_all_columns(),
                |this| packing.unrolled(this, begin.clone(), last.clone()),
                |this| packing.one_by_one(this, begin.clone(), last.clone()),
            ),
        }
    }
}

/// The packing of one tile along one axis.
struct Packing<'t> {
    tile: &'t Tile<'t>,
    axis: Axis,
    panels: Vec<Panel>,
}

impl Packing<'_> {
    /// What is packed for some lanes. The speculated exits that go with it are tested too.
    fn values(&self, lowering: &mut Lowering, lanes: &Lanes) -> Values {
        let checks = self.tile.kernel.checks_along(lowering.scop, self.axis);
        lowering
            .vectorize_slice(lanes, self.panels.iter().map(|panel| panel.position).chain(checks))
    }

    /// Packs the place `offset` lines into the tile, with the values of `line`.
    fn one(&self, lowering: &mut Lowering, k: &Expr, offset: Expr, line: Expr) {
        let shape = &self.tile.kernel.tile;
        let line = lowering.code.exact("", line);
        let values = self.values(
            lowering,
            &Lanes::one(shape.statement, self.tile.at(self.axis, line, k.clone())),
        );
        for panel in &self.panels {
            let value = values[panel.position].expect("it is a root");
            let value = match shape.dot_product {
                Some(_) => lowering.code.resize(value, Type::integer(8 * panel.bytes as u32)),
                None if self.axis == Axis::Rows && shape.packs_broadcasts => {
                    lowering.code.splat(value, shape.lanes)
                }
                None => value,
            };
            lowering.code.store(value, panel.place(k.clone(), offset.clone(), value.ty), None);
        }
    }

    /// A loop over `k` with a copy for each line. For columns, the tile must have all.
    fn unrolled(&self, lowering: &mut Lowering, begin: Expr, last: Expr) {
        let (tile, axis) = (self.tile, self.axis);
        lowering.count("k", (begin, last.clone(), 1), |lowering, k| {
            for offset in (0..tile.kernel.tile.size(axis)).map(Expr::from) {
                let line = match axis {
                    Axis::Rows => tile.line(axis, offset.clone()),
                    Axis::Columns => tile.first[1].clone() + offset.clone(),
                };
                self.one(lowering, &k, offset, line);
            }
            if axis == Axis::Columns {
                // Each `k` has a cache line or two of its own, which no processor foresees.
                let ahead = lowering
                    .code
                    .exact("", (k + lowering.rules.machine.tuning.prefetch_distance).min(last));
                let roles = &tile.kernel.roles;
                let counters = tile.at(axis, tile.first[1].clone(), ahead);
                lowering.prefetch_columns(tile, &counters, 0, |at| !roles[at].row && roles[at].k);
            }
        })
    }

    fn one_by_one(&self, lowering: &mut Lowering, begin: Expr, last: Expr) {
        let lines = (0.into(), (self.tile.kernel.tile.size(self.axis) - 1).into(), 1);
        lowering.count("k", (begin, last, 1), |lowering, k| {
            lowering.count("line", lines, |lowering, offset| {
                self.one(lowering, &k, offset.clone(), self.tile.line(self.axis, offset))
            })
        })
    }

    /// Packs squares of lines and values of `k`, and then the values that fill no square.
    fn in_squares(&self, lowering: &mut Lowering, begin: Expr, end: Expr, last: Expr) {
        let shape = &self.tile.kernel.tile;
        let (size, side) = (shape.size(self.axis), i64::from(shape.lanes.min(MAX_PACKED_SIDE)));
        // An empty range may end before it begins.
        let rest = begin.clone() + (end - begin.clone()).max(0).rounded_down(side);
        let rest = lowering.code.exact("rest", rest);
        let last_square = lowering.code.exact("", rest.clone() - side);
        let band = |lowering: &mut Lowering, first: Expr, lines: i64| {
            lowering.count("k", (begin.clone(), last_square.clone(), side), |lowering, k| {
                self.square(lowering, k, first, lines, side as u32)
            })
        };
        let whole = (0.into(), (size - side).into(), side);
        lowering.count("line", whole, |lowering, first| band(lowering, first, side));
        if size % side != 0 {
            band(lowering, (size - size % side).into(), size % side);
        }
        self.one_by_one(lowering, rest, last);
    }

    /// Packs `side` values of `k` for so many `lines`, which are no more than that, from the `first` on.
    fn square(&self, lowering: &mut Lowering, k: Expr, first: Expr, lines: i64, side: u32) {
        let (tile, kernel) = (self.tile, self.tile.kernel);
        let of_line = |offset: i64| {
            let line = lowering.code.exact("", tile.line(self.axis, first.clone() + offset));
            let counters = tile.at(self.axis, line, k.clone());
            self.values(
                lowering,
                &Lanes::along(kernel.tile.statement, counters, &kernel.along_k, side),
            )
        };
        let values: Vec<Values> = (0..lines).map(of_line).collect();
        for panel in &self.panels {
            let line = |at: u32| {
                let value = values[at as usize % values.len()][panel.position];
                lowering.code.splat(value.expect("it is a root"), side)
            };
            let square: Vec<Value> = (0..side).map(line).collect();
            for (offset, vector) in (0..).zip(lowering.code.transpose_squares(square)) {
                let vector = lowering.code.shuffle(vector, vector, 0..lines as u32);
                let to = panel.place(k.clone() + offset, first.clone(), vector.ty);
                lowering.code.store(vector, Address { alignment: 1, ..to }, None);
            }
        }
    }
}
