//! A second schedule, for the calls at which a nest is small.
//!
//! The best schedule for long loops has tiles, packing or wide blocks, which need hundreds of iterations to pay. Or it
//! is the source's own, though LLVM's vector loops spend a row of twenty cells in their tests and remainders. At such
//! sizes a narrow block of lanes under masks is several times faster than either. And where just the outermost loop is
//! long, as over many points with a few centres, the lanes must lie along that.

use super::chooser::Chooser;
use super::cost::{Model, Sizes, Spans};
use super::parameters::{MIN_GAIN, MIN_GAIN_IF_SMALL, SMALL_TRIPS, THIN_TRIPS};
use super::space::{Freedom, Space};
use super::{Settings, search, strip_mining};
use crate::dependence::Dependences;
use crate::model::{Schedule, UnrollAndJam};

/// A schedule for small sizes, and its predicted gain over the original there.
pub struct Small {
    pub schedule: Schedule,
    pub gain: f64,
}

/// The best schedule for small sizes, if it gains enough there over both the original and the schedule for `large` ones.
pub fn schedule(
    model: &Model,
    dependences: &Dependences,
    settings: &Settings,
    large: Option<&Schedule>,
) -> Option<Small> {
    let scop = model.scop;
    (settings.is_free()
        && settings.tiling
        && scop.depth() > 1
        && scop.trips.is_empty()
        && scop.stop.is_none())
    .then_some(())?;
    let sized = SMALL_TRIPS.into_iter().map(|trips| model.with_trips_of_at_most(trips, 0));
    let mut smaller = sized.filter(|small| small.most_instances() < model.most_instances());
    let is_plain = |model: &Model, jam: &UnrollAndJam| {
        model.has_steady_masks(jam) && model.has_lanes_in_a_row(jam)
    };
    // What other blocks take at these sizes is too hard to predict.
    smaller
        .find_map(|small| {
            at_one_size(&small, dependences, settings, large, |it| is_plain(&small, it))
        })
        .or_else(|| for_tall_shapes(model, dependences, settings, large?))
}

/// One with lanes along the outermost loop, if the `large` schedule does badly where only that loop is long.
fn for_tall_shapes(
    model: &Model,
    dependences: &Dependences,
    settings: &Settings,
    large: &Schedule,
) -> Option<Small> {
    let (scop, tall) = (model.scop, model.with_trips_of_at_most(THIN_TRIPS, 1));
    let cycles = |it, as_written| tall.cycles(it, &Spans::new(), as_written);
    (tall.most_instances() < model.most_instances()
        && cycles(&scop.schedule, true) < MIN_GAIN_IF_SMALL * cycles(large, false)
        && Sizes::new(model).all.len() > 1)
        .then_some(())?;
    let hottest = tall.hottest(&Vec::from_iter(scop.ids()));
    let is_along = |jam: &UnrollAndJam| {
        Model::counter_of(&jam.columns, hottest) == Some(0)
            && !jam.is_wavefront()
            && tall.profile(hottest).references.iter().all(|it| it.has_subscripts || it.is_linear)
    };
    let Small { schedule, gain } =
        at_one_size(&tall, dependences, settings, Some(large), is_along)?;
    let chooser = Chooser::new(settings.seed);
    let space = Space::new(&tall, dependences, settings, &chooser);
    Some(Small { schedule: strip_mining::keep_in_cache(&space, schedule), gain })
}

fn at_one_size(
    small: &Model,
    dependences: &Dependences,
    settings: &Settings,
    large: Option<&Schedule>,
    is_fit: impl Fn(&UnrollAndJam) -> bool,
) -> Option<Small> {
    let (scop, spans) = (small.scop, Spans::new());
    let chooser = Chooser::new(settings.seed);
    let space = Space::new(small, dependences, settings, &chooser);
    let schedule = search::best_schedule(&space, Freedom::UnrollAndJam);
    let hottest = small.hottest(&Vec::from_iter(scop.ids()));
    schedule.jams().any(|jam| jam.columns.contains_key(&hottest) && is_fit(jam)).then_some(())?;
    let cycles = |it: &Schedule| {
        small.cycles(it, &spans, false) + small.probing_cycles() + small.entry_cycles()
    };
    let (own, original) = (cycles(&schedule), small.cycles(&scop.schedule, &spans, true));
    let others = large.map_or(original, |it| cycles(it).min(original));
    log::debug!(
        "predicted gain at small sizes {:.2}, {:.2} over the original",
        others / own,
        original / own
    );
    (original / own >= MIN_GAIN_IF_SMALL && others / own >= MIN_GAIN)
        .then_some(Small { schedule, gain: original / own })
}
