//! The cost of a schedule at given sizes, where the search has assumed typical ones.
//!
//! A *size* is the trip count of some loops that the parameters bound alike: a square matrix product has one, and a
//! general one three. A *shape* has a value for each.

use super::model::{Model, Spans};
use super::profile::Profile;
use crate::isl::Dim;
use crate::limits::MAX_SIZES;
use crate::model::{Schedule, Scop, StatementId};

/// One counter that has a size for its trip count.
#[derive(Clone, Copy)]
pub struct Size {
    pub statement: StatementId,
    pub counter: usize,
    /// Whether it is the values that the counter takes while the others stay, as across a band, and not in all.
    pub is_across_a_band: bool,
    pub typical: f64,
    /// The most that the text allows.
    pub limit: Option<f64>,
}

/// Whether a counter goes across a band, and the parameters that bound it, each with its weight.
type Bounds = (bool, Vec<(String, i64)>);

/// How the trip count of a loop follows from a shape.
#[derive(Clone, Copy)]
enum Trips {
    Fixed,
    /// This share of the size with this number.
    Of(usize, f64),
    /// No hot statement has such a loop.
    Minor,
}

/// Prices a region at any shape.
pub struct Sizes<'m, 'a> {
    model: &'m Model<'a>,
    pub all: Vec<Size>,
    /// For each loop of each statement, and then of each probe.
    trips: Vec<Vec<Trips>>,
}

fn bounds(scop: &Scop, id: StatementId, profile: &Profile, at: usize) -> Bounds {
    let domain = &scop[id].domain;
    let line = domain.project_out(Dim::Out, at + 1, scop[id].depth() - at - 1);
    let line = line.project_out(Dim::Out, 0, at).remove_divisions().hull();
    let rows = line.inequalities().unwrap_or_default();
    let own = rows.iter().filter(|row| row.counters[0] != 0);
    let mut parameters: Vec<(String, i64)> = own
        .flat_map(|row| {
            let weight = |by: i64| by * 1024 / row.counters[0].abs();
            row.parameters.iter().map(move |(name, by)| (name.clone(), weight(*by)))
        })
        .collect();
    parameters.sort();
    (profile.is_in_a_band(at), parameters)
}

impl<'m, 'a> Sizes<'m, 'a> {
    pub fn new(model: &'m Model<'a>) -> Sizes<'m, 'a> {
        let of_statement = |scop: &Scop, id: StatementId, profile: &Profile| -> Vec<Bounds> {
            (0..scop[id].depth()).map(|at| bounds(scop, id, profile, at)).collect()
        };
        let scop = model.scop;
        let mut loops: Vec<(&Profile, Vec<Bounds>)> = scop
            .ids()
            .map(|id| (model.profile(id), of_statement(scop, id, model.profile(id))))
            .collect();
        if !model.probes.is_empty() {
            let probing = scop.probing();
            let probes = probing.ids().zip(&model.probes);
            loops.extend(probes.map(|(id, (it, _))| (it, of_statement(&probing, id, it))));
        }
        let (mut all, mut known): (Vec<Size>, Vec<&Bounds>) = Default::default();
        for statement in model.hot(&Vec::from_iter(scop.ids())) {
            let (profile, own) = &loops[statement.0];
            for (counter, it) in own.iter().enumerate() {
                let (typical, is_known) = (profile.extents[counter], profile.is_known(counter));
                // A band of constant width has that width wherever it lies.
                let is_open = !it.1.is_empty() && !(is_known && it.0);
                if is_open && !known.contains(&it) && all.len() < MAX_SIZES {
                    let limit = is_known.then_some(typical);
                    all.push(Size { statement, counter, is_across_a_band: it.0, typical, limit });
                    known.push(it);
                }
            }
        }
        let trips = |(profile, own): &(&Profile, Vec<Bounds>)| {
            let of_loop =
                |(at, it): (usize, &Bounds)| match known.iter().position(|other| *other == it) {
                    // One run of a triangular loop is half as long as the longest.
                    Some(size) if !it.0 && (0..at).any(|outer| profile.ties(outer, at)) => {
                        Trips::Of(size, 0.5)
                    }
                    Some(size) => Trips::Of(size, 1.0),
                    None if profile.is_known(at) => Trips::Fixed,
                    None => Trips::Minor,
                };
            own.iter().enumerate().map(of_loop).collect()
        };
        Sizes { model, all, trips: loops.iter().map(trips).collect() }
    }

    /// The model at a shape.
    fn at(&self, shape: &[f64]) -> Model<'a> {
        let least = shape.iter().copied().fold(f64::INFINITY, f64::min);
        let mut model = self.model.sized();
        let profiles = model.profiles.iter_mut().chain(model.probes.iter_mut().map(|it| &mut it.0));
        for (profile, trips) in profiles.zip(&self.trips) {
            for (at, trips) in trips.iter().enumerate() {
                let limit = if profile.is_known(at) { profile.extents[at] } else { f64::INFINITY };
                profile.extents[at] = match *trips {
                    Trips::Fixed => limit,
                    Trips::Of(size, share) => (shape[size] * share).clamp(1.0, limit),
                    Trips::Minor => profile.extents[at].min(least),
                };
            }
        }
        model
    }

    /// The factor by which a schedule and its guard beat the original at a shape.
    pub fn gain(&self, schedule: &Schedule, shape: &[f64]) -> f64 {
        let (model, spans) = (self.at(shape), Spans::new());
        let before = model.cycles(&model.scop.schedule, &spans, true) + model.untabulated_cycles();
        let alone = model.cycles(schedule, &spans, false);
        let shared = match schedule.loops().any(|this| this.mode.is_threaded()) {
            true => {
                alone / model.parallelism(schedule, 2) + model.tuning().min_threaded_cycles / 4.0
            }
            false => alone,
        };
        before / (alone.min(shared) + model.probing_cycles() + model.entry_cycles())
    }
}
