//! Finds the loops whose iterations are independent, and picks those that get vectors and threads.
//!
//! Where no loop over tiles is independent, two of them can still run as a doacross loop and its
//! stages.

use super::chooser::Chooser;
use super::cost::{Model, Spans};
use super::parameters::MINOR_SHARE;
use super::settings::Settings;
use crate::dependence::{Dependence, conflicts};
use crate::model::{
    Class, Hyperplane, Loop, LoopKind, Op, Operation, Schedule, Scop, StatementId, Wait,
};

/// Whether a statement computes the same on a worker thread, which takes over the caller's vector
/// floating-point mode but not the x87's.
fn can_change_thread(scop: &Scop, id: StatementId) -> bool {
    let is_bound = |operation: &Operation| {
        matches!(operation.op, Op::Compute { class: Class::ThreadBound, .. })
            || scop.type_names[operation.ty.id] == "x86_fp80"
    };
    !scop[id].operations.iter().any(is_bound) && !scop.may_stop_at(id)
}

/// What the loops further out have settled.
#[derive(Clone, Default)]
struct Above {
    spans: Spans,
    /// Their hyperplanes and tile sizes.
    loops: Vec<(Hyperplane, i64)>,
    independent: bool,
    threaded: bool,
}

impl Above {
    /// The pairs that lie in one iteration of each of the loops.
    fn within(&self, scop: &Scop, mut pairs: Dependence) -> Dependence {
        for (hyperplane, size) in &self.loops {
            let [from, to] = [pairs.from, pairs.to]
                .map(|id| hyperplane[&id].on(&scop[id].domain).floor_div((*size).into()).to_map());
            pairs.relation = pairs.relation.intersect(&from.then(&to.reverse()));
        }
        pairs
    }
}

struct Marker<'a> {
    model: &'a Model<'a>,
    settings: &'a Settings,
}

/// Sets the mode of every loop.
pub fn mark(
    schedule: &mut Schedule,
    model: &Model,
    dependences: &[Dependence],
    settings: &Settings,
) {
    Marker { model, settings }.visit(schedule, dependences, &Above::default());
}

/// Picks the serial loops that skip ahead in vectors.
pub fn mark_screens(node: &mut Schedule, model: &Model, chooser: &Chooser) {
    match node {
        Schedule::Registers(_) | Schedule::UnrollAndJam(_) => return,
        Schedule::Loop(this) if this.mode.kind == LoopKind::Serial => {
            let lanes = model.screen(this).map(|(lanes, _)| chooser.lanes(lanes).max(2));
            this.mode.hints.screen_lanes = lanes.filter(|_| !this.mode.hints.is_minor);
        }
        _ => {}
    }
    node.children_mut().iter_mut().for_each(|child| mark_screens(child, model, chooser));
}

impl Marker<'_> {
    /// The share of their time that threads would be busy if a loop ran as a doacross loop, and
    /// what its stages wait for.
    fn as_doacross(
        &self,
        this: &Loop,
        dependences: &[Dependence],
        above: &Above,
    ) -> Option<(f64, Wait)> {
        let Schedule::Loop(inner) = &this.body else { return None };
        let spans = &above.spans;
        let (scop, inside) = (self.model.scop, self.model.inside(this, spans));
        let keeps_order = |pair: &Dependence, distance: u8| {
            let [from, to] =
                [pair.from, pair.to].map(|id| inner.hyperplane[&id].on(&scop[id].domain));
            let to = to.plus((i64::from(distance) * inner.size).into());
            pair.relation.intersect(&to.to_map().before(&from.to_map()).reverse()).is_empty()
        };
        let is_coarse = self.settings.process_unprofitable
            || self.model.cycles_of_one_run(&inner.body, &self.model.inside(inner, &inside))
                >= self.model.tuning().min_stage_cycles;
        let busy = |count: f64| (count - 1.0).max(0.01) / (count + 1.0);
        let mut distances =
            (0..=1).filter(|_| (inner.size > 1 || inner.is_over_parts()) && is_coarse);
        let distance = distances
            .find(|&distance| dependences.iter().all(|pair| keeps_order(pair, distance)))?;
        // A chain of nearest dependences can fall further behind with each link. The check of order
        // compares its two ends, and allows them no more than the distance.
        let statements = inner.body.statements();
        let mut pairs =
            statements.iter().flat_map(|&from| statements.iter().map(move |&to| (from, to)));
        if distance > 0
            && !pairs.all(|(from, to)| {
                keeps_order(&above.within(scop, conflicts(scop, from, to)), distance)
            })
        {
            return None;
        }
        let awaits_none = |pair: &Dependence| {
            inner.hyperplane[&pair.to].constant > 0 || pair.is_within(scop, &this.hyperplane)
        };
        let starts_freely = inner.is_over_parts() && dependences.iter().all(awaits_none);
        let stages = self.model.iterations(inner, &inside) / f64::from(1 + distance);
        Some((
            busy(self.model.iterations(this, spans)) * busy(stages),
            Wait { distance, starts_freely },
        ))
    }

    /// Returns how busy the threads are that the node gets: 0 if there are none, and 1 at the most.
    fn visit(&self, node: &mut Schedule, dependences: &[Dependence], above: &Above) -> f64 {
        let (model, settings, statements) = (self.model, self.settings, node.statements());
        let among: Vec<Dependence> =
            dependences.iter().filter(|pair| pair.is_among(&statements)).cloned().collect();
        let may_thread = settings.parallel
            && !above.threaded
            && statements.iter().all(|&id| can_change_thread(model.scop, id));
        let least_work = (may_thread && matches!(node, Schedule::Loop(_))).then(|| {
            let instances = model.profile(model.hottest(&statements)).instances();
            self.model.tuning().min_threaded_cycles * instances
                / model.cycles(node, &above.spans, false)
        });
        // A loop that runs once is asked for its work at run time, unless its size is known.
        let is_open = || {
            above.spans.is_empty()
                && statements.iter().any(|&id| {
                    model.scop[id].domain.constant_maximum(0).is_none_or(|last| last >= 1 << 24)
                })
        };
        let pays = least_work.is_some()
            && (settings.process_unprofitable
                || is_open()
                || model.cycles_of_one_run(node, &above.spans)
                    >= self.model.tuning().min_threaded_cycles);
        let this = match node {
            Schedule::Sequence(children) => {
                return children
                    .iter_mut()
                    .map(|child| self.visit(child, &among, above))
                    .fold(0.0, f64::max);
            }
            Schedule::Loop(this) => this,
            Schedule::Statement(_) | Schedule::Registers(_) | Schedule::UnrollAndJam(_) => {
                return 0.0;
            }
        };
        let (mut independent, mut remaining) = (true, among.clone());
        for dependence in &mut remaining {
            let within = dependence.within(model.scop, &this.hyperplane);
            independent = independent && dependence.relation.is_subset(&within);
            if this.size == 1 {
                dependence.relation = within;
            }
        }
        remaining.retain(|dependence| !dependence.relation.is_empty());
        let is_innermost = !this.body.has_loop();
        let repeats = !this.is_over_parts()
            && self.model.iterations(this, &above.spans) > if this.size > 1 { 2.0 } else { 1.0 };
        let (least_work, is_vector) =
            (least_work.unwrap_or(0.0) as u32, independent && is_innermost);
        let is_parallel = independent
            && (may_thread && settings.parallel_force || pays && !is_innermost && repeats);
        this.mode.kind = match (is_parallel, is_vector) {
            (true, _) => LoopKind::Parallel { least_work, is_vector },
            (false, true) => LoopKind::Vector,
            (false, false) => LoopKind::Serial,
        };
        this.mode.hints.is_minor = model.profile(model.hottest(&statements)).instances()
            < MINOR_SHARE * model.most_instances();
        this.mode.hints.stays_scalar = is_vector && model.is_better_scalar(this);
        this.mode.hints.has_bundles = model.bundled_share(this).is_some();
        this.mode.hints.strip_lanes = model.strip_lanes(this).filter(|_| !is_parallel);
        let boundaries = statements.iter().filter(|&&id| model.scop[id].is_boundary).count();
        this.mode.hints.is_split |= is_innermost && (1..statements.len()).contains(&boundaries);
        this.mode.hints.is_outermost_independent = independent && !above.independent;
        let below = Above {
            spans: model.inside(this, &above.spans),
            loops: [&above.loops[..], &[(this.hyperplane.clone(), this.size)]].concat(),
            independent: above.independent || independent,
            threaded: above.threaded || is_parallel,
        };
        let plain = this.body.clone();
        let inside = self.visit(&mut this.body, &remaining, &below);
        if is_parallel {
            // Threads that start anew for each row of a tile do little else.
            let is_within_tile = this.size == 1 && above.spans.values().any(|&span| span > 1.0);
            return if is_within_tile { 0.01 } else { 1.0 };
        }
        let Some((busy, wait)) = (pays && inside < 1.0)
            .then(|| self.as_doacross(this, &among, above))
            .flatten()
            .filter(|&(busy, _)| busy > inside)
        else {
            return inside;
        };
        this.body = plain;
        self.visit(&mut this.body, &remaining, &Above { threaded: true, ..below });
        this.mode.kind = LoopKind::Doacross { least_work };
        if let Schedule::Loop(inner) = &mut this.body {
            inner.mode.kind = LoopKind::Stage(wait);
        }
        busy
    }
}
