//! Runs a product and what uses its result a slab of rows at a time, so that the temporary between
//! them stays in a cache.
//!
//! ```text
//! for i: for j: for k: T[i][j] += ...;        for I: { for i in I: for j: for k: T[i][j] += ...;
//! for i: for j: ... = T[i][j];           =>            for i in I: for j: ... = T[i][j]; }
//! ```
//!
//! The slabs follow a loop that is around all these statements in the source. That is legal if no
//! dependence runs backwards along it.

use super::order::{Candidate, Placed, Search};
use super::profile::typical_extent;
use crate::model::{ArrayId, Loop, Mode, Schedule, StatementId};

/// The rows of a slab. Each packs the columns anew, but threads need many slabs to share.
const ROWS: i64 = 384;
const ROWS_OF_A_TASK: i64 = 96;
const MAX_ROWS: i64 = 1024;

impl Search<'_> {
    /// The parts, with those in slabs that pass a large temporary to or from a register tile.
    pub(super) fn in_slabs(
        &mut self,
        mut parts: Vec<Candidate>,
        placed: &Placed,
    ) -> Vec<Candidate> {
        for array in self.model.scop.array_ids() {
            let uses = |part: &Candidate| {
                part.schedule.statements().into_iter().any(|id| self.spreads(id, array, placed))
            };
            let Some((first, last)) = parts.iter().position(uses).zip(parts.iter().rposition(uses))
            else {
                continue;
            };
            let body =
                Schedule::sequence(parts[first..=last].iter().map(|one| one.schedule.clone()));
            if let Some(slabs) = (first < last).then(|| self.slabs(body, placed)).flatten() {
                let slabs = self.price(slabs, placed);
                parts.splice(first..=last, [slabs]);
            }
        }
        parts
    }

    /// Whether a statement uses a temporary in two or more of its open loops.
    fn spreads(&self, id: StatementId, array: ArrayId, placed: &Placed) -> bool {
        self.model.profile(id).references.iter().any(|one| {
            let moves = |&counter: &usize| one.coefficients.iter().any(|row| row[counter] != 0);
            one.array == array
                && one.is_temporary
                && self.open(id, placed).into_iter().filter(moves).count() > 1
        })
    }

    fn slabs(&self, body: Schedule, placed: &Placed) -> Option<Schedule> {
        let (scop, statements) = (self.model.scop, body.statements());
        let &counter = self.shared(&statements, placed).first()?;
        let tile = body.register_tiles().find(|tile| tile.counters[0] == counter)?;
        let id = scop[tile.statement].loops[counter];
        let signs: Vec<_> = (self.remaining(&statements, placed).into_iter())
            .map(|direction| direction.along(id).filter(|signs| !signs.falls))
            .collect::<Option<_>>()?;
        // A slab starts where every tile inside it does, and at the same place for all statements.
        let mut unit = 1;
        for this in body.loops() {
            let mut steps = this.row.values().map(|function| function.counters[counter]);
            let step = steps.next()?;
            (steps.all(|other| other == step) && !this.mode.is_slab).then_some(())?;
            if step != 0 {
                unit = (1..).map(|times| times * unit).find(|common| common % this.size == 0)?;
            }
        }
        let wanted = match () {
            () if self.dice.is_some() => 1,
            () if self.settings.parallel && signs.iter().all(|signs| !signs.rises) => {
                ROWS_OF_A_TASK
            }
            () => ROWS,
        };
        let size = (wanted / unit).max(1) * unit;
        let rows = self.model.profile(tile.statement).extents[counter];
        let (row, mode) = (
            Schedule::counter_row(scop, &statements, counter),
            Mode { is_slab: true, ..Mode::default() },
        );
        (size <= MAX_ROWS && (rows > size as f64 || rows == typical_extent(scop)))
            .then(|| Schedule::Loop(Box::new(Loop { row, size, mode, body })))
    }
}
