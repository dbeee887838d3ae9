//! Lowers an innermost loop over narrow integers as whole vectors, and one more under a mask.
//!
//! ```text
//! for i < n: m = min(m, A[i]);   =>   v = m;  for i, 32 at a time: v = min(v, A[i ..]);  the rest under a mask;  m = min(v);
//! ```
//!
//! LLVM would leave up to a hundred iterations to shorter vectors and to scalar code. A minimum or the like takes no
//! harm from starting with the same value in each lane.

use super::jam::plain_body;
use super::lowering::Lowering;
use super::vectorizer::{Lanes, Promoted};
use crate::ast::{Expr, For};
use crate::lir::{Stmt, VariableId};
use crate::model::{ArrayId, Direction, Opcode, StatementId};

/// One such loop.
pub struct Strips<'s> {
    this: &'s For,
    lanes: u32,
    statements: Vec<(StatementId, Direction)>,
    /// The scalar that its one statement folds into, and how.
    fold: Option<(ArrayId, Opcode)>,
}

impl Lowering<'_> {
    /// A loop as strips, if it is to run in those and its storage has turned out to allow that.
    pub(super) fn strips<'s>(&self, this: &'s For) -> Option<Strips<'s>> {
        let lanes =
            this.mode.hints.strip_lanes.filter(|_| self.rules.is_polished && !this.is_cold)?;
        let (scop, (ids, counter)) = (self.scop, plain_body(this)?);
        let fold = scop.idempotent_fold(&ids).filter(|it| scop[it.0].rank == 0);
        let sets_a_scalar = |&id: &StatementId| {
            scop[id].accesses().any(|(at, it)| scop.is_write((id, at)) && scop[it.array].rank == 0)
        };
        (fold.is_some() || this.mode.is_vector() && !ids.iter().any(sets_a_scalar)).then_some(())?;
        let statements = Vec::from_iter(
            ids.iter().map(|&id| (id, Direction::of_counter(scop, id, counter, lanes))),
        );
        let is_cheap = |(id, direction): &(StatementId, _)| {
            !scop[*id].is_boundary
                && self.rules.machine.masks_cheaply(scop, *id, direction, |_| false)
        };
        statements.iter().all(is_cheap).then_some(Strips { this, lanes, statements, fold })
    }

    pub(super) fn loop_in_strips(&mut self, strips: &Strips) {
        let (this, width) = (strips.this, i64::from(strips.lanes));
        let (start, last, _) = self.range_of(this);
        let [start, last] = [start, last].map(|bound| self.code.wrapping("", bound));
        let partial = strips.fold.as_ref().map(|&(array, _)| {
            let scalar = self.scalar(array);
            let first = self.code.get(scalar);
            let each = self.code.splat(first, strips.lanes);
            self.code.variable_from("partial", each)
        });
        let range = (start.clone(), last.clone() - (width - 1), width);
        let whole = self.build_loop(&this.counter, range, false, |it, first| {
            it.strip(strips, first, None, partial)
        });
        self.code.push(Stmt::For(Box::new(whole)));
        let done = (last.clone() + 1 - start.clone()).max(0).rounded_down(width);
        let first = self.code.wrapping("", start + done);
        self.when(first.clone().at_most(last.clone()), |it| {
            let columns = it.code.exact("last", last - first.clone());
            it.strip(strips, first, Some([0.into(), columns]), partial)
        });
        if let Some(((array, opcode), partial)) = strips.fold.as_ref().zip(partial) {
            let mut all = self.code.get(partial);
            while all.ty.lanes > 2 {
                let half = all.ty.lanes / 2;
                let halves = [0, half].map(|from| self.code.shuffle(all, all, from..from + half));
                all = self.code.apply(opcode.clone(), &halves);
            }
            let pair = [0, 1].map(|lane| self.code.lane(all, lane));
            let (result, scalar) = (self.code.apply(opcode.clone(), &pair), self.scalar(*array));
            self.code.set(scalar, result);
        }
    }

    /// The iterations from `first` on, in all lanes or in those of an `extent`.
    fn strip(
        &mut self,
        strips: &Strips,
        first: Expr,
        extent: Option<[Expr; 2]>,
        partial: Option<VariableId>,
    ) {
        let counters = self.iteration(strips.this, first);
        for (id, direction) in &strips.statements {
            let folded = self.scop[*id]
                .accesses()
                .filter(|(_, it)| strips.fold.as_ref().is_some_and(|fold| fold.0 == it.array));
            let promoted = Promoted {
                cells: folded.filter_map(|(at, _)| Some((at, partial?))).collect(),
                ..Promoted::default()
            };
            let lanes =
                Lanes { promoted, ..Lanes::along(*id, counters.clone(), direction, strips.lanes) };
            let runs = extent.as_ref().map(|extent| self.mask_of(&lanes, extent));
            self.vectorize(&Lanes { runs, extent: extent.clone(), ..lanes }, None);
        }
    }
}
