//! Gathers whose cells lie close together: two loads and a permutation take their place.
//!
//! ```text
//! y[i] = table[(int)(i * scale)];   =>   low, high = the subscripts of the first and the last lane;
//!                                        if (all lie between those, and high - low < 2 * lanes)
//!                                          y[i ..] = permute(table[low ..= high], subscripts - low);
//! ```
//!
//! The window can be read, since the source reads both of its ends and it is far shorter than a page.

use super::Vectorizer;
use crate::ast::Expr;
use crate::lir::{Address, Inst, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Opcode, Relation};

/// The cells from a lowest one on, and where each lane's lies among them.
pub(super) struct Window {
    first: Address,
    places: Value,
    /// The greatest of those.
    last: Value,
}

impl Vectorizer<'_, '_, '_> {
    /// The window that a gather is likely to stay in, and whether it does. `address` gave `pointers`.
    pub(super) fn window(
        &mut self,
        address: usize,
        pointers: &Address,
        ty: Type,
    ) -> Option<(Window, Expr)> {
        let (scop, lanes) = (self.lowering.scop, self.lanes);
        let at = (lanes.direction.divergence())
            .smooth_subscript(scop, lanes.statement, address, ty.lane_bytes())
            .filter(|&at| self.value(at).ty.is_vector())
            .filter(|_| self.lowering.rules.machine.can_permute(ty.lane_bytes(), ty.lanes))?;
        let own = self.value(at);
        let code = &mut self.lowering.code;
        let subscripts = code.freeze(own);
        let [first, last] = [0, ty.lanes - 1].map(|lane| code.lane(subscripts, lane));
        let rises = code.compare(first, Relation::Less, last);
        let [low, high] = [[first, last], [last, first]].map(|[a, b]| code.select(rises, a, b));
        let [lows, highs] = [low, high].map(|it| code.splat(it, ty.lanes));
        let sides = [(subscripts, lows), (highs, subscripts)]
            .map(|(a, b)| code.compare(a, Relation::Less, b));
        let mut strays = code.apply(Opcode::Or, &sides);
        if let Some(mask) = lanes.mask() {
            let is_idle = code.not(mask);
            strays = code.apply(Opcode::Or, &[strays, is_idle]);
        }
        // Without a sign, it does not matter how the subscript is extended.
        let [start, end] = [low, high].map(|it| Expr::from(code.resize(it, Type::INDEX)));
        let holds = Expr::from(code.any(strays)).equals_zero()
            & Expr::from(0).at_most(start.clone())
            & (end - 2 * i64::from(ty.lanes)).max(-1).below(start);
        let word = Type::integer(8 * ty.lane_bytes());
        let [places, last] = [(subscripts, lows), (high, low)].map(|(a, b)| {
            let distance = code.apply(Opcode::Sub, &[a, b]);
            code.resize(distance, word.with_lanes(a.ty.lanes))
        });
        self.values[at] = Some(low);
        let base = self.in_first_lane(address, true);
        self.values[at] = Some(own);
        Some((
            Window { first: Address { base, alignment: 1, ..pointers.clone() }, places, last },
            holds,
        ))
    }
}

impl Lowering<'_> {
    pub(super) fn load_from_window(
        &mut self,
        Window { first, places, last }: Window,
        ty: Type,
    ) -> Value {
        let (count, last) = (i64::from(ty.lanes), self.code.splat(last, ty.lanes));
        let within = self.code.apply(Opcode::And, &[places, places.ty.constant(count - 1)]);
        let [lower, upper] = [0, count].map(|start| {
            let cells = self.constants(last.ty.with_lanes(1), start..start + count);
            let mask = Some(self.code.compare(cells, Relation::AtMost, last));
            let from =
                Address { offset: (start * i64::from(ty.lane_bytes())).into(), ..first.clone() };
            let table = self.code.define(ty, Inst::Load { from, mask, has_gaps: true });
            self.code.define(ty, Inst::Permute(table, within))
        });
        let is_lower = self.code.compare(places, Relation::Less, places.ty.constant(count));
        self.code.select(is_lower, lower, upper)
    }
}
