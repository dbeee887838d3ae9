//! The search for a schedule. It chooses by predicted cycles, with the source's own order among the
//! candidates. Knows nothing of LLVM.
//!
//! Each group of files uses only the groups before it:
//!
//! 1. `cost/` predicts cycles, `parameters` and `settings` steer, and `chooser` draws random choices.
//! 2. `space` answers questions about a subproblem. `embed`, `diagonal` and `dot_products` are helpers.
//! 3. `tiles`, `register_tiles`, `unroll_and_jam`, `outward`, `fusion` and `strip_mining` each propose
//!    one kind of candidate.
//! 4. `search` tries loop orders and those candidates, and keeps the best.
//! 5. `loop_kinds` and `doacross` give the winner vectors and threads, and `gains` says at which
//!    sizes it pays. `small` seeks a second schedule for short loops, and `apart` says whether the
//!    nests are better off as regions of their own.

mod apart;
mod chooser;
mod cost;
mod diagonal;
mod doacross;
mod dot_products;
mod embed;
mod fusion;
mod gains;
mod loop_kinds;
mod outward;
mod parameters;
mod register_tiles;
mod search;
mod settings;
mod small;
mod space;
mod strip_mining;
mod tiles;
mod unroll_and_jam;

pub use apart::has_unlike_nests;
pub use chooser::Seed;
pub use cost::{Machine, Processor, Size};
pub use gains::{Decision, Gains};
pub use settings::Settings;

use crate::dependence::Dependences;
use crate::model::{Schedule, Scop, StatementId};
use crate::report::{Changes, GiveUp, MANY_CORES};
use chooser::Chooser;
use cost::{Model, Spans, loops_of};
use parameters::{
    MARGIN, MAX_GAIN_ASKED_OF_A_SHAPE, MIN_GAIN, MIN_GAIN_OF_TWO_CORES, MIN_INSTANCES,
    MIN_IRREGULAR_GAIN,
};
use small::Small;
use space::{Freedom, Space};

pub const NO_BETTER_ORDER: GiveUp =
    GiveUp::NoGain("no loop order or tiling is predicted to beat the source's");

pub const NO_BETTER_ROUGH_ORDER: GiveUp = GiveUp::NoGain(
    "it is too large for exact analysis, and no order that a rough one allows is predicted to beat the source's",
);

pub const BETTER_ROW_BY_ROW: GiveUp =
    GiveUp::NoGain("its outermost loop goes over rows that may differ in size");

pub const TOO_LITTLE_TOGETHER: GiveUp =
    GiveUp::NoGain("its nests together are predicted to gain too little");

pub const BETTER_APART: GiveUp =
    GiveUp::NoGain("its nests differ in size, and are planned one by one");

/// What was chosen, beside the schedule itself.
#[derive(Default)]
pub struct Choice {
    pub changes: Changes,
    /// `None` if the new code is to run at any size.
    pub gains: Option<Gains>,
    /// A second schedule, for the small sizes that this one leaves to it.
    pub small: Option<Box<(Schedule, Choice)>>,
}

/// The source's schedule, with its independent loops marked.
pub fn annotate(
    scop: &Scop,
    dependences: &Dependences,
    machine: Machine,
    settings: &Settings,
) -> (Schedule, Choice) {
    let mut schedule = scop.schedule.clone();
    loop_kinds::mark(
        &mut schedule,
        &Model::new(scop, dependences, machine),
        &dependences.exclusive(),
        settings,
    );
    let parallel = schedule.loops().any(|this| this.mode.is_threaded());
    (schedule, Choice { changes: Changes { parallel, ..Changes::default() }, ..Choice::default() })
}

/// The best schedule found, unless it is expected to gain nothing.
pub fn optimize(
    scop: &Scop,
    dependences: &Dependences,
    machine: Machine,
    settings: &Settings,
) -> Result<(Schedule, Choice), GiveUp> {
    if scop.statements.is_empty() {
        return if settings.process_unprofitable {
            Ok((scop.schedule.clone(), Choice::default()))
        } else {
            Err(GiveUp::NoGain("it has no effect"))
        };
    }
    let model = Model::new(scop, dependences, machine);
    let small = |large: Option<&Schedule>| small::schedule(&model, dependences, settings, large);
    let alone = |small: Small| for_small_sizes(&model, dependences, settings, small);
    let Large { schedule, changes, saved } = match for_large_sizes(&model, dependences, settings) {
        Err(why) if why == NO_BETTER_ORDER => return small(None).and_then(alone).ok_or(why),
        other => other?,
    };
    if settings.process_unprofitable || settings.parallel_force && changes.parallel {
        return Ok((schedule, Choice { changes, ..Choice::default() }));
    }
    let small = small(Some(&schedule)).and_then(alone);
    let gains = where_it_gains(&model, (&schedule, small.as_ref().map(|it| &it.0)), saved);
    if gains.is_none() && !is_imposed(settings, &schedule) {
        return small.ok_or(NO_BETTER_ORDER);
    }
    Ok((schedule, Choice { changes, gains, small: small.map(Box::new) }))
}

/// The schedule for large sizes.
struct Large {
    schedule: Schedule,
    changes: Changes,
    /// The cycles that it saves in all.
    saved: f64,
}

/// Whether the options ask for a schedule like this, whatever it gains.
fn is_imposed(settings: &Settings, schedule: &Schedule) -> bool {
    settings.process_unprofitable
        || !settings.tile_sizes.is_empty() && schedule.loops().any(|this| this.size > 1)
}

/// The predicted speed-up that is worth a second copy of the nest.
fn least_gain(model: &Model) -> f64 {
    let is_irregular = model.scop.ids().any(|id| {
        let mut references = model.profile(id).references.iter();
        references.any(|it| {
            !it.is_in_a_table && model.scop.access((id, it.position)).subscripts().is_none()
        })
    });
    if is_irregular { MIN_IRREGULAR_GAIN } else { MIN_GAIN }
}

fn where_it_gains(
    model: &Model,
    schedules: (&Schedule, Option<&Schedule>),
    saved: f64,
) -> Option<Gains> {
    let hottest = model.hottest(&Vec::from_iter(model.scop.ids()));
    let saved = saved / model.profile(hottest).instances();
    gains::gains(model, schedules, hottest, least_gain(model).min(MAX_GAIN_ASKED_OF_A_SHAPE), saved)
}

fn for_small_sizes(
    model: &Model,
    dependences: &Dependences,
    settings: &Settings,
    Small { mut schedule, gain }: Small,
) -> Option<(Schedule, Choice)> {
    let serial = Settings { parallel: false, ..settings.clone() };
    loop_kinds::mark(&mut schedule, model, &dependences.exclusive(), &serial);
    let saved = model.cycles(&model.scop.schedule, &Spans::new(), true) * (1.0 - 1.0 / gain);
    let gains = Some(where_it_gains(model, (&schedule, None), saved)?);
    let changes = changes(model, &schedule, Some(gain));
    Some((schedule, Choice { changes, gains, small: None }))
}

fn for_large_sizes(
    model: &Model,
    dependences: &Dependences,
    settings: &Settings,
) -> Result<Large, GiveUp> {
    let (scop, chooser) = (model.scop, Chooser::new(settings.seed));
    let freedom = if settings.tiling { Freedom::Tiles } else { Freedom::Order };
    let best = search::best_schedule(&Space::new(model, dependences, settings, &chooser), freedom);
    let before = model.cycles(&scop.schedule, &Spans::new(), true) + model.untabulated_cycles();
    let after =
        model.cycles(&best, &Spans::new(), false) + model.probing_cycles() + model.entry_cycles();
    let mut gain = before / after;
    // Where the wait for memory hides a gain, small arrays would still show it.
    if gain > MARGIN && gain < MIN_GAIN {
        let in_cache = model.cycles_in_cache(&scop.schedule, true)
            / (model.cycles_in_cache(&best, false) + model.probing_cycles());
        gain = gain.max((gain * in_cache).sqrt());
    }
    log::debug!("predicted gain {gain:.2}");
    let is_imposed = is_imposed(settings, &best);
    let pays = gain >= least_gain(model)
        && (scop.has_boundaries()
            || !scop.tables.is_empty()
            || is_narrowed(model)
            || scop.ids().any(|id| model.fails_llvms_test(id))
            || best
                .loops()
                .any(|this| model.screen(this).is_some() || model.bundled_share(this).is_some())
            || is_fused(scop, &best)
            || is_distributed(model, &best)
            || moves_a_long_loop(model, &best));
    let mut schedule = if pays || is_imposed { best } else { scop.schedule.clone() };
    let hottest = model.hottest(&Vec::from_iter(scop.ids()));
    let is_threaded = |schedule: &Schedule| {
        schedule
            .loops()
            .any(|this| this.mode.is_threaded() && this.hyperplane.contains_key(&hottest))
    };
    loop_kinds::mark(&mut schedule, model, &dependences.exclusive(), settings);
    if settings.parallel
        && settings.tiling
        && !is_threaded(&schedule)
        && model.parallelism(&schedule, 2) < MIN_GAIN_OF_TWO_CORES
        && let Some(mut staged) = doacross::staged(&schedule, model, dependences, hottest, &chooser)
    {
        loop_kinds::mark(&mut staged, model, &dependences.exclusive(), settings);
        schedule = if is_threaded(&staged) { staged } else { schedule };
    }

    loop_kinds::mark_screens(&mut schedule, model, &chooser);

    let changes = changes(model, &schedule, pays.then_some(gain));
    if !is_imposed && !changes.parallel && apart::needs_equal_rows_in_vain(scop, &schedule, hottest)
    {
        return Err(BETTER_ROW_BY_ROW);
    }
    let is_forced = settings.process_unprofitable || settings.parallel_force && changes.parallel;
    let profile = model.profile(hottest);
    let is_constant = (0..scop[hottest].depth()).all(|at| profile.is_known(at));
    if !is_forced && is_constant && profile.instances() < MIN_INSTANCES && scop.depth() > 1 {
        return Err(GiveUp::NoGain("the nest is small"));
    }
    if !(pays || is_imposed || is_threaded(&schedule) || is_forced) {
        let has_parts = matches!(&scop.schedule, Schedule::Sequence(all) if all.iter().filter(|it| it.has_loop()).count() > 1);
        return Err(if has_parts && gain > MARGIN { TOO_LITTLE_TOGETHER } else { NO_BETTER_ORDER });
    }
    Ok(Large { schedule, changes, saved: (before - after).max(0.0) })
}

fn changes(model: &Model, schedule: &Schedule, gain: Option<f64>) -> Changes {
    let (scop, parallel) = (model.scop, schedule.loops().any(|this| this.mode.is_threaded()));
    Changes {
        reordered: !is_source_order(scop, schedule),
        fused: is_fused(scop, schedule),
        distributed: is_distributed(model, schedule),
        narrowed: is_narrowed(model),
        tabulated: !scop.tables.is_empty(),
        folded_rows: None,
        tiled: schedule.has_tiles(),
        unroll_and_jam: schedule
            .jams()
            .map(|jam| (jam.height * jam.vectors * jam.lanes, jam.lanes > 1))
            .max(),
        register_tile: schedule
            .register_tiles()
            .next()
            .map(|tile| (tile.height, tile.vectors * tile.lanes)),
        vector: schedule.loops().any(|this| this.mode.is_vector() && !this.mode.hints.has_bundles),
        bundled: schedule.loops().any(|this| this.mode.hints.has_bundles),
        screened: schedule.loops().any(|this| this.mode.hints.screen_lanes.is_some()),
        parallel,
        gain,
        bound: parallel.then(|| model.parallelism(schedule, MANY_CORES)),
        ..Changes::default()
    }
}

/// Whether every statement has just its own loops, in their order.
fn is_source_order(scop: &Scop, schedule: &Schedule) -> bool {
    scop.ids().all(|id| loops_of(schedule, id) == loops_of(&scop.schedule, id))
}

/// Whether more has changed than the order of short loops at the inside of the nest. LLVM unrolls those and
/// makes vectors of the copies, in whatever order they come.
fn moves_a_long_loop(model: &Model, schedule: &Schedule) -> bool {
    let long_loops = |schedule: &Schedule, id: StatementId| {
        let mut loops = loops_of(schedule, id);
        let is_short =
            |counter: Option<usize>| counter.is_some_and(|at| model.profile(id).is_short(at));
        loops.retain(|&(counter, size)| size == 1 || !is_short(counter));
        while loops.pop_if(|(counter, _)| is_short(*counter)).is_some() {}
        loops
    };
    let scop = model.scop;
    scop.ids().any(|id| long_loops(schedule, id) != long_loops(&scop.schedule, id))
}

/// Whether the hottest statement has left an innermost loop to others that keep it from running in vectors.
fn is_distributed(model: &Model, schedule: &Schedule) -> bool {
    let scop = model.scop;
    let hottest = model.hottest(&scop.ids().collect::<Vec<_>>());
    let beside = |schedule: &Schedule| {
        let around = schedule.loops().filter(|this| this.hyperplane.contains_key(&hottest));
        around.last().map_or(Vec::new(), |this| this.body.statements())
    };
    let (before, after) = (beside(&scop.schedule), beside(schedule));
    let Some(&inner) = scop[hottest].loops.last() else { return false };
    !model.profile(hottest).is_short(scop[hottest].depth() - 1)
        && before.iter().all(|&id| scop[id].depth() == scop[hottest].depth())
        && !model.carried(&before, inner).is_empty()
        && after.len() < before.len()
}

fn is_narrowed(model: &Model) -> bool {
    let hot = model.hot(&Vec::from_iter(model.scop.ids()));
    model.machine.vector_bytes > 0 && hot.into_iter().any(|id| model.profile(id).is_narrowed())
}

fn is_fused(scop: &Scop, schedule: &Schedule) -> bool {
    schedule.loops().any(|this| scop.is_fused(this))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::check_order;
    use crate::model::testing::{Text, model};

    fn choose(statements: &[Text]) -> Result<(Schedule, Choice), GiveUp> {
        let scop = model(statements);
        let settings = Settings { tiling: true, ..Settings::default() };
        let chosen = optimize(&scop, &Dependences::of(&scop), Machine::zen3(), &settings)?;
        assert_eq!(check_order(&scop, &chosen.0), Ok(()));
        Ok(chosen)
    }

    #[test]
    fn a_column_sum_is_interchanged() {
        let (schedule, choice) = choose(&[(
            "[n] -> { S[j, i] : 0 <= i, j < n }",
            &[0, 1],
            &["X[j]", "A[i, j]"],
            "X[j]",
        )])
        .unwrap();
        assert_eq!(loops_of(&schedule, StatementId(0)).last(), Some(&(Some(0), 1)));
        assert!(choice.changes.vector);
    }

    #[test]
    fn a_stream_is_left_alone() {
        let outcome =
            choose(&[("[n] -> { S[i, j] : 0 <= i, j < n }", &[0, 1], &["A[i, j]"], "B[i, j]")]);
        assert!(matches!(outcome, Err(GiveUp::NoGain(_))));
    }

    #[test]
    fn elimination_gets_a_register_tile() {
        let (_, choice) = choose(&[
            ("[n] -> { D[k, i] : 0 <= k < i < n }", &[0, 1], &["A[i, k]", "A[k, k]"], "A[i, k]"),
            (
                "[n] -> { U[k, i, j] : 0 <= k < i, j < n and k < j and i < n }",
                &[0, 2, 3],
                &["A[i, j]", "A[i, k]", "A[k, j]"],
                "A[i, j]",
            ),
        ])
        .unwrap();
        assert_eq!(choice.changes.register_tile, Some((6, 8)));
    }
}
