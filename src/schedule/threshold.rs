//! Works out the sizes below which the original is to run.

use super::cost::{Model, Reference, Stride, loops_of};
use super::parameters::{
    MIN_COSTLY_INSTANCES, MIN_CUT_K, MIN_GATHERED_BLOCKS, MIN_INSTANCES, MIN_INSTANCES_IN_LANES,
    MIN_IRREGULAR_GAIN, MIN_MICRO_PANELS, MIN_SAVED_CYCLES, MIN_SCREENS, MIN_TRIPS, RAMPS_IN_A_ROW,
};
use crate::model::{RegisterTile, Schedule, StatementId, UnrollAndJam};
use std::collections::BTreeMap;

/// The sizes from which a new schedule is expected to pay.
pub struct Threshold {
    pub statement: StatementId,
    pub instances: i64,
    /// Counters of the statement, each with the least number of values that it must take.
    pub trips: Vec<(usize, i64)>,
    /// For register tiles in a band: the counter of their columns, and the least values that it must take while
    /// the others stay.
    pub band: Option<(usize, i64)>,
    /// For tiles in time: the loops that come back to the same cells, and the least number of instances
    /// in one of their iterations.
    pub sweep: Option<(usize, i64)>,
    /// The cycles that the new code saves, which must not be negative: a sum of products.
    pub savings: Vec<(f64, Vec<Count>)>,
}

/// A number that follows from how many values a counter takes.
#[derive(Clone, Copy)]
pub enum Count {
    /// The blocks of this size that hold them all.
    Blocks(usize, i64),
    /// Those that the whole blocks of this size leave, but no more than the last number.
    Rest(usize, i64, i64),
    /// Those after the first so many.
    Beyond(usize, i64),
    /// 1 if the values of two counters make more pairs than this, and otherwise 0.
    Exceeds([usize; 2], i64),
}

/// For the hottest statement of a schedule that is predicted to save so many cycles.
pub fn threshold(
    model: &Model,
    schedule: &Schedule,
    statement: StatementId,
    saved: f64,
) -> Threshold {
    let depth = model.scop[statement].depth();
    let tile = schedule.register_tiles().find(|tile| tile.statement == statement);
    let jam = schedule.jams().find(|jam| jam.columns.contains_key(&statement));
    let innermost = loops_of(schedule, statement).last().and_then(|&(counter, _)| counter);
    let trips = match (tile, jam, innermost) {
        (Some(tile), ..) => trips_of_tile(model, tile),
        (_, Some(jam), _) => {
            [trips_of_jam(model, jam, statement), trips_of_copies(model, jam, statement)].concat()
        }
        (.., Some(counter)) if let Some(lanes) = screened(schedule, statement) => {
            vec![(counter, MIN_SCREENS * lanes)]
        }
        (.., Some(counter)) if counter + 1 != depth => {
            vec![(counter, MIN_TRIPS), (depth - 1, MIN_TRIPS)]
        }
        _ => Vec::new(),
    };
    let extents = &model.profile(statement).extents;
    Threshold {
        statement,
        instances: if jam.is_some_and(|it| !it.body.has_loop()) {
            MIN_INSTANCES_IN_LANES
        } else {
            let each = saved.max(0.0) / model.profile(statement).instances();
            ((MIN_SAVED_CYCLES / each) as i64).clamp(MIN_COSTLY_INSTANCES, MIN_INSTANCES)
        },
        trips: trips.into_iter().map(|(at, least)| (at, least.min(extents[at] as i64))).collect(),
        band: tile.and_then(|tile| band(model, tile)),
        sweep: sweep(model, schedule, statement),
        savings: tile.map_or(Vec::new(), |tile| savings(model, tile)),
    }
}

/// The lanes with which the innermost loop around a statement is screened.
fn screened(schedule: &Schedule, id: StatementId) -> Option<i64> {
    let innermost = schedule.loops().filter(|this| this.hyperplane.contains_key(&id)).last()?;
    innermost.mode.hints.screen_lanes.map(i64::from)
}

/// The tiles along a diagonal run in plain code, and must be few among the others.
fn trips_of_tile(model: &Model, tile: &RegisterTile) -> Vec<(usize, i64)> {
    let [row, column, k] = tile.counters;
    let ties = |a: usize, b: usize| model.scop[tile.statement].ties(a, b);
    let cuts_k = ties(k, row) || ties(k, column) || tile.rest.statements().len() > 1;
    let least_columns =
        MIN_MICRO_PANELS[usize::from(cuts_k)] * i64::from(tile.vectors * tile.lanes);
    let of_columns = ties(row, column).then_some((column, least_columns));
    of_columns.into_iter().chain(cuts_k.then_some((k, MIN_CUT_K))).collect()
}

fn band(model: &Model, tile: &RegisterTile) -> Option<(usize, i64)> {
    let (statement, [row, column, _]) = (&model.scop[tile.statement], tile.counters);
    let least = MIN_MICRO_PANELS[1] * i64::from(tile.vectors * tile.lanes);
    [row, column].iter().all(|&it| statement.is_in_a_band(it)).then_some((column, least))
}

fn trips_of_jam(model: &Model, jam: &UnrollAndJam, id: StatementId) -> Vec<(usize, i64)> {
    let Some(column) = Model::counter_of(&jam.columns, id) else { return Vec::new() };
    let width = i64::from(jam.vectors * jam.lanes);
    let is_transposed = |inner: usize| {
        let mut references = model.profile(id).references.iter();
        references.any(|one| one.crosses_rows(column) && one.stride(inner) != Stride::Zero)
    };
    match Model::inner_counter(jam, id) {
        Some(inner) if jam.is_wavefront() && jam.lanes > 1 => {
            let lag = (-jam.shifts()[&id].counters[inner]).max(1);
            vec![(column, width.max(MIN_TRIPS)), (inner, RAMPS_IN_A_ROW * lag * width)]
        }
        Some(inner)
            if jam.lanes > 1 && is_transposed(inner) && model.scop[id].ties(column, inner) =>
        {
            vec![(column, MIN_GATHERED_BLOCKS * width), (inner, MIN_TRIPS)]
        }
        Some(inner) if jam.lanes == 1 || is_transposed(inner) => {
            vec![(column, MIN_TRIPS), (inner, MIN_TRIPS)]
        }
        _ => vec![(column, MIN_TRIPS)],
    }
}

/// An original that runs in vectors as well is beaten only if a loop comes back to the transposed copies.
fn trips_of_copies(model: &Model, jam: &UnrollAndJam, id: StatementId) -> Vec<(usize, i64)> {
    let (profile, is_vector) = (model.profile(id), model.cycles_as_written(id).1);
    let packed = profile.references.iter().filter(|it| is_vector && jam.packs(it.array));
    let comes_back = |it: &Reference| {
        (0..profile.extents.len())
            .rfind(|&at| it.stride(at) == Stride::Zero && !profile.is_short(at))
    };
    packed.filter_map(comes_back).map(|counter| (counter, MIN_TRIPS)).collect()
}

/// What register tiles save on one product.
fn savings(model: &Model, tile: &RegisterTile) -> Vec<(f64, Vec<Count>)> {
    let [row, column, k] = tile.counters;
    let tuning = model.tuning();
    let (height, width) = (i64::from(tile.height), i64::from(tile.vectors * tile.lanes));
    let [rows, columns, all_k] = tile.counters.map(|counter| Count::Blocks(counter, 1));
    let (row_panels, column_panels) = (Count::Blocks(row, height), Count::Blocks(column, width));
    let (in_partial, is_partial) =
        (Count::Rest(column, width, width), Count::Rest(column, width, 1));
    let one_k = tuning.short_tile_overhead * model.cycles_in_tile(tile) * (height * width) as f64;
    let (one_instance, is_vector) = model.cycles_as_written(tile.statement);
    let innermost = model.scop[tile.statement].depth() - 1;
    let outer = [row, column, k].into_iter().filter(|&counter| counter != innermost);
    let loop_starts = outer.map(|counter| Count::Blocks(counter, 1)).collect::<Vec<_>>();
    let one_start =
        if is_vector && loop_starts.len() == 2 { 0.75 * tuning.loop_start } else { 0.0 };
    let written: Vec<_> = (model.profile(tile.statement).references.iter())
        .filter_map(|reference| reference.is_write.then_some(reference.array))
        .collect();
    let is_chain = k == innermost && !is_vector;
    let wait = if is_chain { model.latency(tile.statement, &written) - one_instance } else { 0.0 };
    let trust =
        if model.scop[tile.statement].is_irregular() { 1.0 / MIN_IRREGULAR_GAIN } else { 1.0 };
    // The original goes through one operand again in each iteration of its outermost loop.
    let mut inner = tile.counters;
    inner.sort_unstable();
    let bytes = f64::from(model.profile(tile.statement).widest);
    let [from_second, from_third] = [0, 1].map(|level| {
        let cells = tuning.usable_share * model.machine.caches[level] / bytes;
        let wait = (1.0 - tuning.overlap) * bytes / tuning.bandwidth[level];
        (
            trust * wait,
            vec![rows, columns, all_k, Count::Exceeds([inner[1], inner[2]], cells as i64)],
        )
    });
    vec![
        from_second,
        from_third,
        (
            trust * one_instance * if is_vector { tuning.unrolled_share } else { 1.0 },
            vec![rows, columns, all_k],
        ),
        (
            trust * wait.max(0.0),
            vec![rows, columns, Count::Beyond(k, tuning.overlapped_iterations)],
        ),
        (trust * one_start, loop_starts),
        (-tuning.product_start, vec![]),
        (-tuning.tile_start, vec![row_panels, column_panels]),
        (-one_k, vec![row_panels, column_panels, all_k]),
        (-tuning.partial_cell * height as f64, vec![row_panels, in_partial]),
        (-tuning.packing[0] * width as f64, vec![column_panels, all_k]),
        (-(tuning.packing[1] - tuning.packing[0]) * width as f64, vec![is_partial, all_k]),
    ]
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
        && !schedule.loops().any(|this| this.mode.is_threaded());
    let all = model.profiles.iter().flat_map(|profile| &profile.references);
    let deepest = references.iter().map(|one| one.coefficients.len()).max()?;
    let grids = all.filter(|one| one.coefficients.len() == deepest);
    let bytes: BTreeMap<_, f64> = grids.map(|one| (one.array, one.unit * one.buffers)).collect();
    (depth > 0 && is_only_tiled)
        .then(|| (depth, (model.machine.caches[2] / bytes.values().sum::<f64>()) as i64))
}
