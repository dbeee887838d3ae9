//! Predicts the cycles of a loop whose iterations are screened in vectors.

use super::model::{Model, Spans};
use super::operations::Work;
use super::profile::Stride;
use super::workload::{CALLS_IN_A_HIT, HIT_SHARE, MIN_GAIN_OF_A_SCREEN, SHARE_OF_A_WINNER};
use crate::limits::MAX_SCREEN_LANES;
use crate::model::{Class, Loop, Op, Operation, StatementId};

impl Model<'_> {
    /// For a serial innermost loop that gains by a screen: the lanes, and the share of its cycles that is left.
    pub fn screen(&self, this: &Loop) -> Option<(u32, f64)> {
        let statements = this.body.statements();
        let (id, is_plain) = (*statements.first()?, this.size == 1 && !this.body.has_loop());
        let counter = Model::counter_of(&this.hyperplane, id)
            .filter(|_| is_plain && self.machine.vector_bytes > 0)?;
        let is_own = counter + 1 == self.scop[id].depth();
        let is_llvms = self.is_vectorized(id).filter(|_| is_own).unwrap_or(self.profile(id).folds);
        let is_serial = !self.carried(&statements, self.scop[id].loops[counter]).is_empty();
        let is_forward = this.hyperplane[&id].counters.iter().sum::<i64>() == 1;
        // A sweep over a grid updates most cells.
        let is_a_sweep = || self.scop[id].depth() > 1 && self.profile(id).is_a_recurrence;
        let screen = (is_serial && is_forward && !is_llvms && !is_a_sweep())
            .then(|| self.screen_of(&statements, counter))??;
        // Down a column, the time goes to the lines, and the hits would fetch them again.
        let mut reads =
            self.profile(id).references.iter().filter(|it| screen.always_runs(it.position));
        (!reads.any(|it| it.has_subscripts && it.crosses_rows(counter) && !it.stays_near(counter)))
            .then_some(())?;
        let (lanes, mut all) = self.cycles_in_lanes(id, &screen.runs, counter, None);
        if screen.commits.contains(&true) {
            all += self.cycles_in_lanes(id, &screen.commits, counter, Some(lanes)).1;
        }
        let always_runs = |at: usize| screen.always_runs(at);
        let written: Vec<_> = (statements.iter().flat_map(|&it| &self.profile(it).references))
            .filter_map(|reference| reference.is_write.then_some(reference.array))
            .collect();
        let chain = if self.scop[id].branches() { 0.0 } else { self.latency(id, &written) };
        // A hit takes as long as it did, and what the screen runs it runs again.
        let head = self.cycles_of_part(id, always_runs).max(chain) + self.tuning().branch;
        let tail = self.cycles_of_part(id, |at| !always_runs(at));
        let hits = if screen.search.is_some() { SHARE_OF_A_WINNER } else { HIT_SHARE };
        let after = all / f64::from(lanes) + hits * (head + tail + self.tuning().branch);
        let left = after / (head + HIT_SHARE * tail);
        (left * MIN_GAIN_OF_A_SCREEN < 1.0).then_some((lanes, left))
    }

    /// The cycles of an innermost loop with its screen, if it has one, given those without. In a real call, what fills no
    /// vector runs as it was.
    pub(super) fn if_screened(&self, this: &Loop, spans: &Spans, plain: f64) -> f64 {
        let Some((lanes, left)) = self.screen(this) else { return plain };
        let (runs, trips) =
            (self.runs(self.hottest(&this.body.statements()), spans), self.iterations(this, spans));
        let unscreened = (f64::from(lanes) / 2.0 / trips).min(1.0);
        let ends = plain * unscreened * (1.0 - left) + runs * self.tuning().screen_start;
        plain * left + if self.is_sized { ends } else { 0.0 }
    }

    /// The cycles of some of a statement's operations in scalar code, if all of them run.
    fn cycles_of_part(&self, id: StatementId, is_in: impl Fn(usize) -> bool) -> f64 {
        let cycles = |at: usize| match &self.scop[id].operations[at] {
            Operation { op: Op::Compute { class: Class::SetsErrno, .. }, .. }
                if self.profile(id).works[at] == Work::Call =>
            {
                CALLS_IN_A_HIT * self.tuning().call.0
            }

            Operation { op: Op::Read(_) | Op::Write(..), .. } => self.tuning().load,
            _ => self.timing(id, at).0,
        };
        let repeats = &self.profile(id).repeats;
        (0..repeats.len()).filter(|&at| is_in(at)).map(|at| repeats[at] * cycles(at)).sum()
    }

    /// The lanes for the operations that `runs` picks, unless they are given, and the cycles for those.
    fn cycles_in_lanes(
        &self,
        id: StatementId,
        runs: &[bool],
        counter: usize,
        lanes: Option<u32>,
    ) -> (u32, f64) {
        let (profile, tuning) = (self.profile(id), self.tuning());
        let reads = || {
            profile
                .references
                .iter()
                .filter(|it| runs[it.position] && it.stride(counter) != Stride::Zero)
        };
        let widest = reads().map(|it| it.bytes as u32).max().unwrap_or(8);
        let lanes = lanes.unwrap_or((2 * self.machine.lanes(widest)).min(MAX_SCREEN_LANES));
        let pace =
            |at: usize| self.pace(profile.works[at], self.scop[id].operations[at].ty, lanes.into());
        let arithmetic = (0..runs.len()).filter(|&at| runs[at]).map(pace);
        let memory = reads().map(|it| match it.stride(counter) {
            Stride::Unit => 2.0 * tuning.load,
            _ => tuning.lane_load * f64::from(lanes),
        });
        (lanes, arithmetic.chain(memory).sum::<f64>() + tuning.branch)
    }
}
