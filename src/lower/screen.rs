//! Lowers a loop whose iterations are [screened](crate::model::Screen) in vectors, so that only the hits run.
//!
//! Where hits are frequent, the loop screens less and less often, and so costs hardly more than it did.

use super::jam::plain_body;
use super::lowering::Lowering;
use super::vectorizer::Lanes;
use crate::ast::{Expr, For};
use crate::heuristics::{MANY_HITS, MAX_UNROLLED_HIT, MAX_UNSCREENED, SCREENED_AT_ONCE};
use crate::lir::{Hint, Inst, Stmt, Type, Value};
use crate::model::{Direction, Opcode, Relation, Screen};

/// One such loop.
pub struct Screened<'s> {
    pub(super) this: &'s For,
    pub(super) screen: Screen,
    pub(super) direction: Direction,
    pub(super) lanes: u32,
}

impl<'a> Lowering<'a> {
    /// The screen of a loop, if it is to have one and its code allows that.
    pub fn screened<'s>(&self, this: &'s For) -> Option<Screened<'s>> {
        let lanes = this.mode.hints.screen_lanes?;
        let (statements, counter) = plain_body(this)?;
        let screen =
            Screen::new(self.scop, &statements, counter, self.rules.machine.has_mask_registers)?;
        let direction = Direction::of_counter(self.scop, screen.statement, counter, lanes);
        Some(Screened { this, screen, direction, lanes })
    }

    /// A bit for each hit among the iterations from one on. Those that scalar code is not to run write their own cells.
    fn hits(&mut self, it: &Screened, first: Expr) -> Value {
        let counters = self.iteration(it.this, first);
        let lanes = Lanes::along(it.screen.statement, counters, &it.direction, it.lanes);
        let hits = self.screen(&lanes, &it.screen, None);
        let bits = self.code.define(Type::INDEX, Inst::Bits(hits));
        if it.screen.commits.contains(&true) {
            let passed = match it.screen.goes_stale {
                true => {
                    let (ty, first) = (Type::integer(32), self.first_hit(it, bits));
                    let first = self.code.resize(first, ty);
                    let first = self.code.splat(first, it.lanes);
                    let places = self.constants(ty, 0..it.lanes.into());
                    self.code.compare(places, Relation::Less, first)
                }
                false => self.code.not(hits),
            };
            let (any, lanes) = (self.code.any(passed), Lanes { chosen: Some(passed), ..lanes });
            self.when(any, |this| this.commit_own_cells(&lanes, &it.screen));
        }
        bits
    }

    /// Its lane, or the number of lanes.
    fn first_hit(&mut self, it: &Screened, bits: Value) -> Value {
        let beyond = self.code.apply(Opcode::Or, &[bits, bits.ty.constant(1 << it.lanes)]);
        self.code.apply(Opcode::TrailingZeros, &[beyond])
    }

    /// `body` runs one iteration.
    pub fn screened_loop(&mut self, it: &Screened, body: impl FnOnce(&mut Self, Expr)) {
        let (start, last, _) = self.range_of(it.this);
        let [start, last] = [start, last].map(|bound| self.code.wrapping("", bound));
        let [next, pause] = ["next", "pause"].map(|name| self.code.variable(name, Type::INDEX));
        self.code.assign(next, start.clone());
        self.code.assign(pause, 0.into());
        self.when(start.at_most(last.clone()), |this| {
            this.repeat(|this| {
                let [first, paused] = [next, pause].map(|it| Expr::from(this.code.get(it)));
                let [end, paused] = match it.screen.goes_stale {
                    _ if let Some(search) = it.screen.search => {
                        [this.just_the_winner(it, search, [first, last.clone()], body), paused]
                    }
                    true => this.up_to_a_hit(it, [first, last.clone()], paused, body),
                    false => this.just_the_hits(it, [first, last.clone()], paused, body),
                };
                this.code.assign(next, end.clone());
                this.code.assign(pause, paused);
                end.at_most(last)
            })
        });
    }

    /// Skips to the first hit, and runs the rest of its vector and `pause` iterations more. Returns the iteration
    /// after those, and the next pause.
    fn up_to_a_hit(
        &mut self,
        it: &Screened,
        [first, last]: [Expr; 2],
        pause: Expr,
        body: impl FnOnce(&mut Self, Expr),
    ) -> [Expr; 2] {
        let lanes = i64::from(it.lanes);
        let fits = |first: Expr| (first + (lanes - 1)).at_most(last.clone());
        let [from, hits] = ["from", "hits"].map(|name| self.code.variable(name, Type::INDEX));
        self.code.assign(from, first.clone());
        self.code.assign(hits, 0.into());
        self.when(fits(first.clone()), |this| {
            this.repeat(|this| {
                let here = Expr::from(this.code.get(from));
                let bits = this.hits(it, here.clone());
                this.code.set(hits, bits);
                this.code.assign(from, here.clone() + lanes);
                Expr::from(bits).equals_zero() & fits(here + lanes)
            })
        });
        let (after, bits) = (Expr::from(self.code.get(from)), self.code.get(hits));
        let place = self.first_hit(it, bits);
        let start = self.code.exact("", after.clone() - lanes + place);
        let reach =
            Expr::from(bits).equals_zero().select(last.clone(), after.clone() - 1 + pause.clone());
        let end = self.code.exact("", reach.min(last));
        // LLVM would unroll a short body in the original, and where hits are frequent this loop has all the work.
        // But only in a rolled loop does it branch on a hit that picks the next cell to load.
        let statement = &self.scop[it.screen.statement];
        let is_short = statement.operations.len() <= MAX_UNROLLED_HIT
            && statement.accesses().all(|(_, access)| access.subscripts().is_some());
        let scalar = self.build_loop(&it.this.counter, (start, end.clone(), 1), false, body);
        let hint = if is_short { Hint::Unroll(4) } else { scalar.hint };
        self.code.push(Stmt::For(Box::new(crate::lir::For { hint, ..scalar })));
        let longer = (pause * 2 + lanes).min(MAX_UNSCREENED);
        [end + 1, after.at_most(first + lanes).select(longer, 0)]
    }

    /// Screens some iterations, unless it pauses, and runs the hits. Returns the iteration after those, and for how
    /// many more it pauses: it does once many have been hits.
    fn just_the_hits(
        &mut self,
        it: &Screened,
        [first, last]: [Expr; 2],
        pause: Expr,
        body: impl FnOnce(&mut Self, Expr),
    ) -> [Expr; 2] {
        let (lanes, one) = (i64::from(it.lanes), Type::INDEX.constant(1));
        let count = self.code.exact("", (last - first.clone() + 1).min(SCREENED_AT_ONCE));
        let is_due = pause.clone().at_most(0);
        let screened =
            self.code.exact("", is_due.clone().select(count.clone().rounded_down(lanes), 0));
        let bit = |this: &mut Self, place: &Expr| {
            let place =
                this.code.evaluate("", Type::INDEX, place.clone(), crate::lir::Arithmetic::Exact);
            Expr::from(this.code.apply(Opcode::ShiftLeft, &[one, place]))
        };
        let (end, start) = (bit(self, &count), bit(self, &screened));
        let hits = self.code.variable("hits", Type::INDEX);
        self.code.assign(hits, end.clone() - start);
        self.count("screen", (0.into(), screened - 1, lanes), |this, place| {
            let bits = this.hits(it, first.clone() + place.clone());
            let (earlier, weight) = (this.code.get(hits), bit(this, &place));
            this.code.assign(hits, Expr::from(earlier) + Expr::from(bits) * weight);
        });
        let bits = self.code.get(hits);
        let done = self.code.variable_from("done", Type::INDEX.constant(0));
        self.for_each_bit(bits, |this, place| {
            body(this, first.clone() + place);
            let earlier = Expr::from(this.code.get(done));
            this.code.assign(done, earlier + 1);
        });
        let are_many = is_due & Expr::from(MANY_HITS).at_most(self.code.get(done));
        [first + count.clone(), are_many.select(MAX_UNSCREENED, pause - count)]
    }
}
