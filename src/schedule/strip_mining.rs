//! Strip-mined producer-consumer fusion: the two take turns on strips of a loop, so that the
//! temporary between them is one strip long. That keeps a product's result in a cache, and a long
//! loop from taking memory for all its iterations.
//!
//! ```text
//! for i: for j: for k: T[i][j] += ...;        for I: { for i in I: for j: for k: T[i][j] += ...;
//! for i: for j: ... = T[i][j];           =>            for i in I: for j: ... = T[i][j]; }
//! ```
//!
//! The strips follow a loop that is around all these statements in the source. That is legal if no
//! dependence runs backwards along it.

use super::cost::Stride;
use super::parameters::{
    CACHED_ROWS, MAX_STRIP_ROWS, STRIP_ITERATIONS, STRIP_ROWS, THREADED_STRIP_ROWS,
};
use super::space::{Candidate, Freedom, Placed, Solve, Space};
use crate::dependence::DirectionVector;
use crate::model::{ArrayId, Hints, Loop, Schedule, StatementId};
use std::collections::BTreeMap;

/// The parts, with those in strips that pass a large temporary to or from a register tile, or one that outgrows the
/// arrays that they go through. For the latter, their statements may also stay `together`.
pub fn strip_mine(
    space: &Space,
    together: Solve,
    mut parts: Vec<Candidate>,
    placed: &Placed,
    freedom: Freedom,
) -> Vec<Candidate> {
    for array in space.model.scop.array_ids() {
        for least in [2, 1] {
            let moves = |id: StatementId| moving(space, id, array, placed).len() >= least;
            let uses = |part: &Candidate| part.schedule.statements().into_iter().any(moves);
            let ends = parts.iter().position(uses).zip(parts.iter().rposition(uses));
            let Some((first, last)) = ends.filter(|(first, last)| first < last) else {
                continue;
            };
            let body =
                Schedule::sequence(parts[first..=last].iter().map(|one| one.schedule.clone()));
            let size = match least {
                2 => rows_of_a_product(space, &body, placed),
                _ => iterations_that_fit(space, &body, array, placed),
            };
            let mut statements = body.statements();
            let strips = size
                .filter(|_| freedom == Freedom::Tiles)
                .and_then(|size| in_strips(space, body, size, placed));
            // Where strips cannot be had, a few scalars for each iteration are still better than no new order.
            let has_rows =
                || statements.iter().any(|&id| moving(space, id, array, placed).len() > 1);
            let may_stay = size.is_some()
                && (strips.is_some() || has_rows())
                && least == 1
                && placed.is_empty()
                && space.model.scop.depth() > 1;
            let kept = may_stay.then(|| {
                statements.sort();
                together(&statements, placed, freedom)
            });
            let candidates = strips.map(|it| space.price(it, placed)).into_iter().chain(kept);
            if let Some(best) = candidates.reduce(Candidate::better) {
                parts.splice(first..=last, [best]);
            }
        }
    }
    parts
}

/// A whole schedule, with the parts that the outermost loop was distributed over in strips of that. They then find its
/// rows in the cache, however many there are.
pub fn keep_in_cache(space: &Space, schedule: Schedule) -> Schedule {
    let Schedule::Sequence(parts) = &schedule else { return schedule };
    let outermost = |part: &Schedule| {
        let statements = part.statements();
        let is_shared = space.shared(&statements, &Placed::new()).first() == Some(&0);
        is_shared.then(|| space.model.scop[statements[0]].loops[0])
    };
    let runs = parts.chunk_by(|a, b| outermost(a).is_some() && outermost(a) == outermost(b));
    Schedule::sequence(runs.map(|run| {
        let body = Schedule::sequence(run.iter().cloned());
        let is_parted = run.iter().filter(|it| it.loops().nth(1).is_some()).count() > 1;
        let strips = is_parted.then(|| in_strips(space, body.clone(), CACHED_ROWS, &Placed::new()));
        strips.flatten().unwrap_or(body)
    }))
}

/// The open counters with which a statement moves through a temporary.
fn moving(space: &Space, id: StatementId, array: ArrayId, placed: &Placed) -> Vec<usize> {
    let all = &space.model.profile(id).references;
    let own = || all.iter().filter(|one| one.array == array && one.is_temporary);
    let moves = |&counter: &usize| own().any(|one| one.stride(counter) != Stride::Zero);
    space.open(id, placed).into_iter().filter(moves).collect()
}

/// The rows that a strip wants, if the outermost open loop is over those of a register tile.
fn rows_of_a_product(space: &Space, body: &Schedule, placed: &Placed) -> Option<i64> {
    let (scop, statements) = (space.model.scop, body.statements());
    let &counter = space.shared(&statements, placed).first()?;
    let tile = body.register_tiles().find(|tile| tile.counters[0] == counter)?;
    let id = scop[tile.statement].loops[counter];
    let is_parallel =
        |direction: &&DirectionVector| direction.along(id).is_some_and(|signs| !signs.positive);
    let is_threaded =
        space.settings.parallel && space.remaining(&statements, placed).iter().all(is_parallel);
    Some(if is_threaded { THREADED_STRIP_ROWS } else { STRIP_ROWS })
}

/// The iterations that a strip wants, if a temporary would take more memory than the program's
/// arrays that the same loops go through, or if no loop around them would use it again.
fn iterations_that_fit(
    space: &Space,
    body: &Schedule,
    array: ArrayId,
    placed: &Placed,
) -> Option<i64> {
    let (scop, statements) = (space.model.scop, body.statements());
    let &counter = space.shared(&statements, placed).first()?;
    // The bytes that each array takes for one iteration of the loop.
    let mut bytes: BTreeMap<ArrayId, f64> = BTreeMap::new();
    for &id in &statements {
        let profile = space.model.profile(id);
        for one in profile.references.iter().filter(|one| one.stride(counter) != Stride::Zero) {
            // What data picks may be the same cells each time.
            if scop.access((id, one.position)).subscripts().is_none() {
                continue;
            }
            // A window moves along the same dimension as its loop.
            let span = |row: &Vec<i64>| {
                let others = space
                    .open(id, placed)
                    .into_iter()
                    .filter(|&at| row[at] != 0 && row[counter] == 0);
                others.map(|at| profile.extents[at]).fold(1.0, f64::max)
            };
            let known = bytes.entry(one.array).or_default();
            *known = known.max(one.bytes * one.coefficients.iter().map(span).product::<f64>());
        }
    }
    let [own, temporary] = [false, true].map(|is_temporary| -> f64 {
        bytes
            .iter()
            .filter(|(id, _)| scop[**id].is_temporary() == is_temporary)
            .map(|it| it.1)
            .sum()
    });
    let each = bytes.get(&array)? / f64::from(scop[array].element.bytes);
    (temporary > own || scop.depth() == 1 || scop.terms_of_sweeps.contains(&array))
        .then(|| (STRIP_ITERATIONS[usize::from(space.settings.parallel)] / each as i64).max(1))
}

/// The body in strips of about the `wanted` size, along the outermost open loop.
fn in_strips(space: &Space, body: Schedule, wanted: i64, placed: &Placed) -> Option<Schedule> {
    let (scop, statements) = (space.model.scop, body.statements());
    let &counter = space.shared(&statements, placed).first()?;
    let id = scop[statements[0]].loops[counter];
    let is_forward =
        |direction: &&DirectionVector| direction.along(id).is_some_and(|signs| !signs.negative);
    space.remaining(&statements, placed).iter().all(is_forward).then_some(())?;
    // A strip starts where every tile inside it does, and at the same place for all statements.
    let mut unit = 1;
    for this in body.loops() {
        let mut steps = this.hyperplane.values().map(|function| function.counters[counter]);
        let step = steps.next()?;
        (steps.all(|other| other == step) && !this.mode.hints.is_over_strips).then_some(())?;
        if step != 0 {
            unit = (1..).map(|times| times * unit).find(|common| common % this.size == 0)?;
        }
    }
    let size = (space.chooser.strip_size(wanted) / unit).max(1) * unit;
    let rows = space.model.profile(space.model.hottest(&statements)).extents[counter];
    let (hyperplane, mode) = (
        Schedule::counter_hyperplane(scop, &statements, counter),
        Hints { is_over_strips: true, ..Hints::default() }.into(),
    );
    (size > 1
        && size <= MAX_STRIP_ROWS.max(wanted)
        && (rows > size as f64 || rows == space.model.typical))
        .then(|| Schedule::Loop(Box::new(Loop { hyperplane, size, mode, body })))
}
