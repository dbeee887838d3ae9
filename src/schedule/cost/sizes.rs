//! The cost of a schedule at given sizes, where the search has assumed typical ones.
//!
//! A *size* is the trip count of some loops that the parameters bound alike: a square matrix product has one, and a
//! general one three. A *shape* has a value for each.

use super::model::{Model, Spans};
use super::profile::{Profile, Reference};
use super::workload::ALLOWANCE_IF_RARE;
use crate::heuristics::LARGE_SIZE;
use crate::isl::Dim;
use crate::limits::MAX_SIZES;
use crate::model::{ArrayId, Schedule, Scop, StatementId};
use std::collections::{BTreeMap, BTreeSet};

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

/// What the trip count of a loop depends on.
#[derive(Clone)]
struct Bounds {
    /// The parameters, and whether the loop goes across a band. Loops that agree in these have one size.
    key: (BTreeSet<String>, bool),
    /// The iterations that one more of the first parameter adds, as 1/32 for a loop over blocks.
    slope: f64,
    /// The least value of that parameter at which the statement runs.
    least: f64,
}

/// How the trip count of a loop follows from a shape.
#[derive(Clone, Copy)]
enum Trips {
    Fixed,
    /// This share of the size with this number. Below the last value of that size, the statement does not run.
    Of(usize, f64, f64),
    /// No hot statement has such a loop.
    Minor,
}

/// Prices a region at any shape.
pub struct Sizes<'m, 'a> {
    model: &'m Model<'a>,
    pub all: Vec<Size>,
    /// For each loop of each statement, and then of each probe.
    trips: Vec<Vec<Trips>>,
    /// The arrays in which a size is the distance between rows: its number, and the cells for each of its iterations.
    row_lengths: BTreeMap<ArrayId, (usize, f64)>,
    pub views: BTreeSet<ArrayId>,
}

fn bounds(scop: &Scop, id: StatementId, profile: &Profile, at: usize) -> Bounds {
    let domain = &scop[id].domain;
    let line = domain.project_out(Dim::Out, at + 1, scop[id].depth() - at - 1);
    let line = line.project_out(Dim::Out, 0, at).remove_divisions().hull();
    let rows = line.inequalities().unwrap_or_default();
    let terms = || {
        rows.iter()
            .filter(|row| row.counters[0] != 0)
            .flat_map(|row| row.parameters.iter().map(move |it| (it, row.counters[0])))
    };
    let names: BTreeSet<String> = terms().map(|((name, _), _)| name.clone()).collect();
    let first = terms().filter(|((name, _), _)| Some(name) == names.first());
    let slope = first.map(|((_, by), own)| (*by as f64 / own as f64).abs()).reduce(f64::min);
    let runs = line
        .project_out(Dim::Out, 0, 1)
        .remove_divisions()
        .hull()
        .inequalities()
        .unwrap_or_default();
    let least = runs.iter().filter_map(|row| match &row.parameters[..] {
        [(name, by @ 1..)] if Some(name) == names.first() => {
            Some(-row.constant as f64 / *by as f64)
        }
        _ => None,
    });
    Bounds {
        least: least.fold(0.0, f64::max),
        key: (names, profile.is_in_a_band(at) && !profile.is_known(at)),
        slope: slope.unwrap_or(1.0),
    }
}

/// The arrays with a stride that only a call knows, and by which a hot innermost loop goes from row to row. That may
/// be the step of a view or of a sliding window, or a number of interleaved channels.
fn views(model: &Model) -> BTreeSet<ArrayId> {
    let walked = |id: StatementId| {
        let walks = move |it: &&Reference| match &it.coefficients[..] {
            [.., row, last] => {
                it.has_subscripts
                    && row.last().is_some_and(|step| step.abs() == 1)
                    && (model.is_left_to_llvm(id) || last.iter().all(|&step| step == 0))
            }
            _ => false,
        };
        model.profile(id).references.iter().filter(walks).map(|it| it.array)
    };
    let scop = model.scop;
    let row_stride = |array: ArrayId| scop[array].memory()?.row_stride();
    let hot = model.hot(&Vec::from_iter(scop.ids()));
    let strides = hot.into_iter().flat_map(walked).filter_map(row_stride);
    let unknown = Vec::from_iter(strides.filter(|it| it.iter().all(|term| !term.1.is_empty())));
    scop.array_ids()
        .filter(|&it| row_stride(it).is_some_and(|own| unknown.contains(&own)))
        .collect()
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
        // Of the loops with one size, the longest stands for it.
        let mut found: Vec<(Size, &Bounds)> = Vec::new();
        for statement in model.hot(&Vec::from_iter(scop.ids())) {
            let (profile, own) = &loops[statement.0];
            for (counter, it) in own.iter().enumerate() {
                let (typical, is_known) = (profile.extents[counter], profile.is_known(counter));
                let size = Size {
                    statement,
                    counter,
                    is_across_a_band: it.key.1,
                    typical,
                    limit: is_known.then_some(typical),
                };
                let length = |size: &Size, bounds: &Bounds| (size.limit.is_none(), bounds.slope);
                let has_room = found.len() < MAX_SIZES;
                match found.iter_mut().find(|(_, other)| other.key == it.key) {
                    // A band of constant width has that width wherever it lies.
                    _ if it.key.0.is_empty() || is_known && profile.is_in_a_band(counter) => {}
                    Some(known) if length(&size, it) > length(&known.0, known.1) => {
                        *known = (size, it)
                    }
                    None if has_room => found.push((size, it)),
                    _ => {}
                }
            }
        }
        let trips = |(profile, own): &(&Profile, Vec<Bounds>)| {
            let of_loop = |(at, it): (usize, &Bounds)| match found
                .iter()
                .position(|(_, other)| other.key == it.key)
            {
                Some(size) => {
                    Trips::Of(size, it.slope / found[size].1.slope, it.least * found[size].1.slope)
                }
                None if profile.is_known(at) => Trips::Fixed,
                None => Trips::Minor,
            };
            own.iter().enumerate().map(of_loop).collect()
        };
        let row_length = |array: ArrayId| {
            let memory = scop[array].memory()?;
            let [(bytes, factors)] = &memory.row_stride()?[..] else { return None };
            let parameter = scop.parameters.iter().find(|it| it.factors == *factors)?;
            let key = (BTreeSet::from([parameter.name.clone()]), false);
            let size = found.iter().position(|(_, it)| it.key == key)?;
            let cells = bytes.abs() as f64 / memory.unit() as f64;
            Some((array, (size, cells / found[size].1.slope)))
        };
        Sizes {
            model,
            row_lengths: scop.array_ids().filter_map(row_length).collect(),
            views: views(model),
            all: found.iter().map(|it| it.0).collect(),
            trips: loops.iter().map(trips).collect(),
        }
    }

    /// The model at a shape, with a `stride` of so many cells for the views in which that is no size.
    fn at(&self, shape: &[f64], stride: f64) -> Model<'a> {
        let least = shape.iter().copied().fold(f64::INFINITY, f64::min);
        let mut model = self.model.sized();
        let profiles = model.profiles.iter_mut().chain(model.probes.iter_mut().map(|it| &mut it.0));
        for (profile, trips) in profiles.zip(&self.trips) {
            for (at, trips) in trips.iter().enumerate() {
                let limit = if profile.is_known(at) { profile.extents[at] } else { f64::INFINITY };
                profile.extents[at] = match *trips {
                    Trips::Fixed => limit,
                    Trips::Of(size, share, least) => {
                        profile.share *= if least > LARGE_SIZE as f64 && shape[size] < 1.5 * least {
                            1e-9
                        } else {
                            1.0
                        };
                        (shape[size] * share).clamp(1.0, limit)
                    }
                    Trips::Minor => profile.extents[at].min(least),
                };
            }
            profile.cut_at_diagonals();
            for it in &mut profile.references {
                it.pitch = match self.row_lengths.get(&it.array) {
                    Some(&(size, cells)) => shape[size] * cells * it.unit,
                    None if self.views.contains(&it.array) => stride * it.unit,
                    None => f64::INFINITY,
                };
            }
        }
        model
    }

    /// The nearest shape at which the sizes that are strides of views are at most so many cells.
    pub fn with_strides_up_to(&self, shape: &[i64], most: i64) -> Vec<i64> {
        let mut shape = shape.to_vec();
        for &(size, cells) in self.views.iter().filter_map(|it| self.row_lengths.get(it)) {
            shape[size] = shape[size].min((most as f64 / cells) as i64).max(1);
        }
        shape
    }

    /// The factor by which a schedule and its guard beat the original at a shape, with a `stride` of so many cells for the views in which that is no size.
    pub fn gain(&self, schedule: &Schedule, shape: &[f64], stride: f64) -> f64 {
        let (model, spans) = (self.at(shape, stride), Spans::new());
        // LLVM gives the original a version for a stride of one cell. The new code has none.
        let is_contiguous = |it: &Reference| it.pitch <= it.unit && self.views.contains(&it.array);
        let has_a_version = model.profiles.iter().flat_map(|it| &it.references).any(is_contiguous);
        let version = has_a_version.then(|| {
            let mut version = model.clone();
            let references = version.profiles.iter_mut().flat_map(|it| &mut it.references);
            references.filter(|it| is_contiguous(it)).for_each(Reference::close_up);
            version
        });
        let original = version.as_ref().unwrap_or(&model);
        let before =
            original.cycles(&model.scop.schedule, &spans, true) + model.untabulated_cycles();
        // Where the original skips an arm that the new code always computes, the data may well never take it.
        let before = before
            .min(original.cycles_without_arms().map_or(f64::MAX, |it| it * ALLOWANCE_IF_RARE));
        // A short call runs with all its branches foreseen, and overlaps with the next.
        let before = before - model.tuning().hidden_cycles.min(before / 2.0);
        let alone = model.cycles(schedule, &spans, false);
        let shared = match schedule.loops().any(|this| this.mode.is_threaded()) {
            true => {
                alone / model.parallelism(schedule, 2) + model.tuning().min_threaded_cycles / 4.0
            }
            false => alone,
        };
        let gain = before / (alone.min(shared) + model.probing_cycles() + model.entry_cycles());
        // Gathers cost far more than that version's loads, and less traffic is not trusted to make up for them.
        let in_cache = |it: Model| {
            it.cycles_in_cache(&model.scop.schedule, true) / model.cycles_in_cache(schedule, false)
        };
        version.map_or(gain, |it| gain.min(in_cache(it)))
    }
}
