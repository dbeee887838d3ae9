//! Lowers a [search](crate::model::Search): its keys meet in lanes, and only the winner's iteration runs.

use super::lowering::Lowering;
use super::screen::Screened;
use super::vectorizer::{Lanes, Promoted};
use crate::ast::Expr;
use crate::lir::{Arithmetic, Repeat, Type, Value};
use crate::model::{Opcode, Relation, Search};

/// The most iterations of one round, which count in 32 bits. As a place, it stands for none.
const ROUND: i64 = 1 << 30;

impl Lowering<'_> {
    /// Searches some iterations from the first on, and returns the one after those. `body` runs one.
    pub(super) fn just_the_winner(
        &mut self,
        it: &Screened,
        search: Search,
        [first, last]: [Expr; 2],
        body: impl FnOnce(&mut Self, Expr),
    ) -> Expr {
        let count = self.code.exact("", (last - first.clone() + 1).min(ROUND));
        let [from, to] = ["from", "to"].map(|name| self.code.variable(name, Type::INDEX));
        self.code.assign(from, 0.into());
        self.code.assign(to, count.clone() - 1);
        self.when(Expr::from(i64::from(it.lanes)).at_most(count.clone()), |this| {
            let kept = this.best_of_lanes(it, search, &first, &count);
            let place = this.winner(it, search, kept);
            this.code.assign(from, place.clone());
            this.code.assign(to, place.min(ROUND - 1));
        });
        let [from, to] = [from, to].map(|it| first.clone() + self.code.get(it));
        self.count(&it.this.counter, (from, to, 1), body);
        first + count
    }

    /// For each lane, its best key and the distance of that iteration from the first. The last vector overlaps the one
    /// before it.
    fn best_of_lanes(
        &mut self,
        it: &Screened,
        search: Search,
        first: &Expr,
        count: &Expr,
    ) -> [Value; 2] {
        let (id, width) = (it.screen.statement, i64::from(it.lanes));
        let one = Lanes::one(id, self.iteration(it.this, first.clone()));
        let start = self.vectorize_slice(&one, [search.best])[search.best].expect("it is a root");
        let word = Type::integer(8 * start.ty.bytes().clamp(4, 8));
        let [best, places] = [start, word.constant(ROUND)].map(|value| {
            let each = self.code.splat(value, it.lanes);
            self.code.variable_from("best", each)
        });
        self.count("search", (0.into(), count.clone() - 1, width), |this, place| {
            let place = this.code.exact("", place.min(count.clone() - width));
            let counters = this.iteration(it.this, first.clone() + place.clone());
            let promoted = Promoted { cells: vec![(search.best, best)], ..Promoted::default() };
            let lanes = Lanes { promoted, ..Lanes::along(id, counters, &it.direction, it.lanes) };
            let keys = this.code.variable_from("keys", start.ty.with_lanes(it.lanes).constant(0));
            let hits = this.screen(&lanes, &it.screen, Some(keys));
            let place = this.code.evaluate("", Type::INDEX, place, Arithmetic::Exact);
            let place = this.code.resize(place, word);
            for (variable, new) in [(best, this.code.get(keys)), (places, place)] {
                let (new, old) = (this.code.splat(new, it.lanes), this.code.get(variable));
                let kept = this.code.select(hits, new, old);
                this.code.set(variable, kept);
            }
        });
        let (starts, within) = (self.code.get(places), self.constants(word, 0..width));
        [self.code.get(best), self.code.apply(Opcode::Add, &[starts, within])]
    }

    /// The least place among those of the best keys.
    fn winner(&mut self, it: &Screened, search: Search, mut kept: [Value; 2]) -> Expr {
        let test = &self.scop[it.screen.statement].operations[search.test];
        let repeat = Repeat { source: test.source.expect("a test has one"), keeps_promises: false };
        for distance in (0..it.lanes.ilog2()).rev().map(|step| 1 << step) {
            let other =
                kept.map(|own| self.code.shuffle(own, own, (0..it.lanes).map(|at| at ^ distance)));
            let [wins, loses] = [[other[0], kept[0]], [kept[0], other[0]]].map(|[key, best]| {
                let side = |at: usize| if at == search.key { key } else { best };
                self.repeat_source(
                    test,
                    &Vec::from_iter(test.op.operands().into_iter().map(side)),
                    repeat,
                )
            });
            let is_earlier = self.code.compare(other[1], Relation::Less, kept[1]);
            let is_level = self.code.not(loses);
            let is_first = self.code.apply(Opcode::And, &[is_level, is_earlier]);
            let is_taken = self.code.apply(Opcode::Or, &[wins, is_first]);
            kept = [0, 1].map(|at| self.code.select(is_taken, other[at], kept[at]));
        }
        let place = self.code.lane(kept[1], 0);
        self.code.resize(place, Type::INDEX).into()
    }
}
