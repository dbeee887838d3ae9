//! Works out the sizes below which the original is to run.

use super::cost::Model;
use super::loops_of;
use super::profile::Stride;
use crate::model::{Schedule, StatementId};
use std::collections::BTreeMap;

/// Below this many instances of the hottest statement, the original runs.
pub const MIN_INSTANCES: i64 = 4096;
/// The prediction holds if each loop that moved runs at least this often.
const MIN_TRIPS: i64 = 8;
/// A register tile needs this many steps to make up for loading and storing its cells.
const MIN_STEPS: i64 = 12;
/// From this predicted speed-up on, half as many trips still leave a gain.
const LARGE_GAIN: f64 = 16.0;

/// The sizes from which a new schedule is expected to pay.
pub struct Threshold {
    pub statement: StatementId,
    pub instances: i64,
    /// Counters of the statement, each with the least number of values that it must take.
    pub trips: Vec<(usize, i64)>,
    /// For tiles in time: the loops that come back to the same cells, and the least number of instances
    /// in one of their iterations.
    pub sweep: Option<(usize, i64)>,
}

/// For the hottest statement of a schedule with a predicted `gain`.
pub fn threshold(
    model: &Model,
    schedule: &Schedule,
    statement: StatementId,
    gain: f64,
) -> Threshold {
    let depth = model.scop[statement].depth();
    let loops = loops_of(schedule, statement);
    let innermost =
        loops.last().and_then(|&(counter, _)| counter).filter(|&counter| counter + 1 != depth);
    let moved = match schedule.register_tiles().find(|tile| tile.statement == statement) {
        Some(tile) => tile.counters.to_vec(),
        None if let Some(jam) =
            schedule.jams().find(|jam| jam.columns.contains_key(&statement)) =>
        {
            Model::counter_of(&jam.columns, statement)
                .into_iter()
                .chain(
                    jam.body
                        .loops()
                        .filter(|this| this.row.contains_key(&statement))
                        .last()
                        .and_then(|this| Model::counter_of(&this.row, statement))
                        .filter(|_| jam.lanes == 1),
                )
                .collect()
        }
        None => innermost.map_or(Vec::new(), |counter| vec![counter, depth - 1]),
    };
    let extents = &model.profile(statement).extents;
    let step = schedule
        .register_tiles()
        .find(|tile| tile.statement == statement)
        .map(|tile| tile.counters[2]);
    let least = |counter: usize| match step {
        Some(_) if gain >= LARGE_GAIN => MIN_TRIPS / 2,
        Some(step) if step == counter => MIN_STEPS,
        _ => MIN_TRIPS,
    };
    let trips = moved
        .into_iter()
        .map(|counter| (counter, least(counter).min(extents[counter] as i64)))
        .collect();
    Threshold {
        statement,
        instances: MIN_INSTANCES,
        trips,
        sweep: sweep(model, schedule, statement),
    }
}

/// Tiles in time gain nothing while the last-level cache holds a whole sweep.
fn sweep(model: &Model, schedule: &Schedule, statement: StatementId) -> Option<(usize, i64)> {
    let references = &model.profile(statement).references;
    let revisits =
        |&counter: &usize| references.iter().all(|one| one.stride(counter) == Stride::Zero);
    let depth = (0..model.scop[statement].depth()).take_while(revisits).count();
    let loops = loops_of(schedule, statement);
    let plain: Vec<_> = loops.iter().copied().filter(|&(_, size)| size == 1).collect();
    let is_only_tiled = loops.len() > plain.len()
        && plain == loops_of(&model.scop.schedule, statement)
        && !schedule.loops().any(|this| this.mode.parallel);
    let all = model.profiles.iter().flat_map(|profile| &profile.references);
    let deepest = references.iter().map(|one| one.coefficients.len()).max()?;
    let grids = all.filter(|one| one.coefficients.len() == deepest);
    let bytes: BTreeMap<_, f64> = grids.map(|one| (one.array, one.unit * one.buffers)).collect();
    (depth > 0 && is_only_tiled)
        .then(|| (depth, (model.machine.caches[2] / bytes.values().sum::<f64>()) as i64))
}
