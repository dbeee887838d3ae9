//! Predicts the cycles of a block's *edges*, where each step has other lanes than the last: the ramps of a wavefront, and
//! a diagonal. They run under masks, or in scalar code if that is faster.

use super::model::{Model, Spans};
use super::workload::{RAMP_SLOWDOWN, STEPS_BESIDE_BATCHES};
use crate::model::{StatementId, UnrollAndJam};

impl Model<'_> {
    /// Whether a block has edges that take far longer than its other steps.
    pub(super) fn has_slow_edges(&self, jam: &UnrollAndJam) -> bool {
        let id = self.hottest(&jam.body.statements());
        jam.lanes > 1
            && jam.height == 1
            && (jam.is_wavefront()
                || self.has_diagonal(jam, id) && !self.cells_apart(jam, id).is_empty())
    }

    /// Whether it has edges on which masks would take longer than scalar code.
    pub fn suits_scalar_edges(&self, jam: &UnrollAndJam) -> bool {
        self.has_slow_edges(jam)
            && self.profile(self.hottest(&jam.body.statements())).is_convex
            && self.scalar_steps(jam, f64::from(jam.vectors * jam.lanes) / 2.0)
                < self.masked_step(jam)
    }

    fn has_diagonal(&self, jam: &UnrollAndJam, id: StatementId) -> bool {
        let counters = Model::inner_counter(jam, id).zip(Model::counter_of(&jam.columns, id));
        counters.is_some_and(|(inner, column)| self.profile(id).ends_on(inner, column))
    }

    /// The cycles of one step under masks. Its loads wait for the masked stores of the last.
    fn masked_step(&self, jam: &UnrollAndJam) -> f64 {
        let (tuning, width) = (self.tuning(), f64::from(jam.vectors * jam.lanes));
        let of_statement = |id| {
            self.in_lanes(jam, id)
                + width * tuning.tested_lane * self.cells_apart(jam, id).len() as f64
        };
        tuning.masked_forwarding
            + self.hot(&jam.body.statements()).into_iter().map(of_statement).sum::<f64>()
    }

    /// The cycles of so many steps of one column, in scalar code.
    fn scalar_steps(&self, jam: &UnrollAndJam, steps: f64) -> f64 {
        let (hot, tuning) = (self.hot(&jam.body.statements()), self.tuning());
        let references = hot.iter().flat_map(|&it| &self.profile(it).references);
        let written = Vec::from_iter(references.filter(|it| it.is_write).map(|it| it.array));
        let pace: f64 = hot.iter().map(|&it| self.throughput(it, None, 1.0)).sum();
        let chain = hot.iter().map(|&it| self.latency(it, &written)).fold(0.0, f64::max);
        tuning.lane_start + steps * pace.max(chain * steps / (steps + tuning.overlapped_iterations))
    }

    /// The steps by which each column of a block starts behind the one before it, and the steps that it takes in all.
    fn lag_and_steps(&self, jam: &UnrollAndJam, spans: &Spans) -> (f64, f64) {
        let id = self.hottest(&jam.body.statements());
        Model::inner_counter(jam, id).map_or((0.0, 1.0), |inner| {
            ((-jam.shifts()[&id].counters[inner]).max(0) as f64, self.span(id, inner, spans))
        })
    }

    /// The factor that ramps add to a wavefront in copies of scalar code, each of which has a test there.
    pub(super) fn ramps_of_copies(&self, jam: &UnrollAndJam, spans: &Spans) -> f64 {
        let (lag, steps) = self.lag_and_steps(jam, spans);
        1.0 + RAMP_SLOWDOWN[usize::from(self.is_sized)] * lag * f64::from(jam.vectors - 1) / steps
    }

    /// The cycles of blocks of lanes with their edges, given those for rectangles. A last block that lacks a column is
    /// all edge.
    pub(super) fn with_edges(&self, jam: &UnrollAndJam, spans: &Spans, whole: f64) -> f64 {
        let id = self.hottest(&jam.body.statements());
        let (profile, width) = (self.profile(id), f64::from(jam.vectors * jam.lanes));
        let column = Model::counter_of(&jam.columns, id).unwrap_or(0);
        let (columns, (lag, steps)) = (profile.extents[column], self.lag_and_steps(jam, spans));
        let slope = lag + if self.has_diagonal(jam, id) { 0.5 } else { 0.0 };
        let at_edges = (slope * (width - 1.0) + STEPS_BESIDE_BATCHES).min(steps);
        let rest = match () {
            () if columns < width => columns,
            () if profile.is_known(column) => columns % width,
            () => width / 2.0,
        };
        // For the two edges of a full block, and for the last block.
        let (edges, last) = if jam.has_scalar_edges {
            let turns = 2.0 * width * self.scalar_steps(jam, at_edges / 2.0);
            (turns, rest * (self.scalar_steps(jam, steps) + self.tuning().lane_start))
        } else {
            let (step, ramp) = (self.masked_step(jam), slope * (width - 1.0));
            (
                (at_edges + ramp) * step,
                f64::from(u8::from(rest > 0.0)) * (steps + slope * rest) * step,
            )
        };
        let (runs, in_full_blocks) = (profile.instances() / steps / columns, columns - rest);
        whole * (1.0 - at_edges / steps) * in_full_blocks / columns
            + runs * (edges * in_full_blocks / width + last)
    }
}
