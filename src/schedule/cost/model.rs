//! The cost model of one region, and the counts that all its predictions start from.

use super::machine::Machine;
use super::profile::{Profile, typical_extent};
use super::tuning::Tuning;
use super::workload::{HOT_SHARE, SMALL_EXTENT};
use crate::dependence::{Dependences, DirectionVector};
use crate::model::{
    ArrayId, Direction, Hyperplane, Loop, LoopId, Op, Schedule, Scop, Screen, Site, StatementId,
};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// For each statement's counters that the loops further out have cut, how many values are left.
pub type Spans = BTreeMap<(StatementId, usize), f64>;

type Cache<K, V> = Rc<RefCell<HashMap<K, V>>>;

/// The cost model of one region.
#[derive(Clone)]
pub struct Model<'a> {
    pub scop: &'a Scop,
    pub machine: Machine,
    /// The trip count of a loop of unknown length.
    pub typical: f64,
    pub profiles: Vec<Profile>,
    /// Those of the guard's probes, each with its lanes.
    pub(super) probes: Vec<(Profile, u32)>,
    /// Whether its trip counts are a real call's. Such a call may find its arrays in a cache.
    pub(super) is_sized: bool,
    pub directions: &'a [DirectionVector],
    /// By the statement, how its counters differ from lane to lane, and the number of lanes.
    lanes: Cache<(StatementId, Vec<i64>, u32), Rc<Direction>>,
    /// By the statements of a loop, and the counter that it is.
    screens: Cache<(Vec<StatementId>, usize), Option<Rc<Screen>>>,
    /// By the read, the counter of a loop and its statements, whether it walks along a row.
    walks: Cache<(Site, usize, Vec<StatementId>), bool>,
    /// By the statements of a loop, the share of their cycles that bundles leave.
    pub(super) bundles: Cache<Vec<StatementId>, Option<f64>>,
    /// The same for short loops, where some are of unknown length.
    pub(super) small: Option<Box<Model<'a>>>,
}

impl<'a> Model<'a> {
    pub fn new(scop: &'a Scop, dependences: &'a Dependences, machine: Machine) -> Model<'a> {
        let typical = typical_extent(scop);
        let profiles = scop.ids().map(|id| Profile::new(scop, id, typical)).collect();
        let (directions, lanes, screens) =
            (dependences.directions(scop), Cache::default(), Cache::default());
        let probing = (!scop.probes.is_empty()).then(|| scop.probing());
        let probe = |probing: &Scop, id| {
            let lanes = if probing.can_probe_in_lanes(id) { machine.lanes(8) } else { 1 };
            (Profile::new(probing, id, typical), lanes)
        };
        let probes = probing.iter().flat_map(|it| it.ids().map(move |id| probe(it, id))).collect();
        let large = Model {
            scop,
            machine,
            typical,
            profiles,
            probes,
            is_sized: false,
            directions,
            lanes,
            screens,
            walks: Cache::default(),
            bundles: Cache::default(),
            small: None,
        };
        let profiles = large.profiles.iter().map(|it| it.at_most(SMALL_EXTENT, 0)).collect();
        let small = Model { profiles, ..large.clone() };
        let differs = scop.depth() > 1 && small.most_instances() < large.most_instances();
        Model { small: differs.then(|| Box::new(small)), ..large }
    }

    /// A copy, to be given the trip counts of a real call.
    pub(super) fn sized(&self) -> Model<'a> {
        Model {
            profiles: self.profiles.clone(),
            probes: self.probes.clone(),
            lanes: self.lanes.clone(),
            screens: self.screens.clone(),
            walks: self.walks.clone(),
            bundles: self.bundles.clone(),
            is_sized: true,
            small: None,
            ..*self
        }
    }

    /// The model of a call in which no loop of unknown length has more than so many iterations, from a depth on.
    pub fn with_trips_of_at_most(&self, trips: f64, depth: usize) -> Model<'a> {
        let mut model = self.sized();
        for profile in model.profiles.iter_mut().chain(model.probes.iter_mut().map(|it| &mut it.0))
        {
            *profile = profile.at_most(trips, depth);
            profile.cut_at_diagonals();
        }
        model
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.machine.tuning
    }

    /// How a statement's operations differ between so many lanes.
    pub fn direction(&self, id: StatementId, shift: &[i64], lanes: u32) -> Rc<Direction> {
        let new = || Rc::new(Direction::new(self.scop, id, shift.into(), lanes));
        self.lanes.borrow_mut().entry((id, shift.into(), lanes)).or_insert_with(new).clone()
    }

    pub fn screen_of(&self, statements: &[StatementId], counter: usize) -> Option<Rc<Screen>> {
        let new = || {
            Screen::new(self.scop, statements, counter, self.machine.has_mask_registers)
                .map(Rc::new)
        };
        self.screens.borrow_mut().entry((statements.into(), counter)).or_insert_with(new).clone()
    }

    pub(super) fn walks_a_row(
        &self,
        site: Site,
        counter: usize,
        statements: Vec<StatementId>,
    ) -> bool {
        let new = |(.., statements): &(_, _, Vec<_>)| {
            self.scop.walks_a_row(site, counter, statements).is_some()
        };
        *self.walks.borrow_mut().entry((site, counter, statements)).or_insert_with_key(new)
    }

    /// What LLVM has said of the innermost loop around a statement in the source, if it was asked.
    pub fn is_vectorized(&self, id: StatementId) -> Option<bool> {
        self.scop.vectorized.get(self.scop[id].loops.last()?).copied()
    }

    /// Whether the original of a statement runs in scalar code though LLVM has vectorized its loop.
    pub fn fails_llvms_test(&self, id: StatementId) -> bool {
        self.scop[id].loops.last().is_some_and(|it| self.scop.failing_tests.contains(it))
    }

    /// Whether LLVM can be counted on to vectorize a statement's innermost loop, if that carries nothing.
    pub fn is_left_to_llvm(&self, id: StatementId) -> bool {
        let is_as_it_was = !self.profile(id).has_a_boundary && self.scop.tables.is_empty();
        self.is_vectorized(id).filter(|_| is_as_it_was).unwrap_or(self.profile(id).can_vectorize)
    }

    /// The dependences among the statements that a loop carries when it is innermost.
    pub fn carried(&self, statements: &[StatementId], id: LoopId) -> Vec<&DirectionVector> {
        let is_carried = |direction: &&DirectionVector| {
            direction.is_among(statements)
                && direction.survives(|other| other != id)
                && direction.along(id).is_some_and(|signs| signs.positive)
        };
        self.directions.iter().filter(is_carried).collect()
    }

    pub fn profile(&self, id: StatementId) -> &Profile {
        &self.profiles[id.0]
    }

    /// The statement with the most instances; the first of equals.
    pub fn hottest(&self, statements: &[StatementId]) -> StatementId {
        let instances = |id: &StatementId| self.profile(*id).instances();
        *statements
            .iter()
            .rev()
            .max_by(|a, b| instances(a).total_cmp(&instances(b)))
            .expect("there is a statement")
    }

    /// The statements with about as many instances as the hottest, that first.
    pub fn hot(&self, statements: &[StatementId]) -> Vec<StatementId> {
        let hottest = self.hottest(statements);
        let is_hot = |&id: &StatementId| {
            id != hottest
                && self.profile(id).instances() >= HOT_SHARE * self.profile(hottest).instances()
        };
        [hottest].into_iter().chain(statements.iter().copied().filter(is_hot)).collect()
    }

    /// The instances of the region's hottest statement.
    pub fn most_instances(&self) -> f64 {
        self.profiles.iter().map(Profile::instances).fold(0.0, f64::max)
    }

    /// The counter that a hyperplane advances in one statement: the innermost that it mentions.
    pub fn counter_of(hyperplane: &Hyperplane, id: StatementId) -> Option<usize> {
        hyperplane[&id].counters.iter().rposition(|&coefficient| coefficient != 0)
    }

    pub fn span(&self, id: StatementId, counter: usize, spans: &Spans) -> f64 {
        let extent = self.profile(id).extents[counter];
        spans.get(&(id, counter)).map_or(extent, |&span| span.min(extent))
    }

    /// How often a subtree that holds the statement runs.
    pub fn runs(&self, id: StatementId, spans: &Spans) -> f64 {
        (0..self.scop[id].depth())
            .map(|counter| self.profile(id).extents[counter] / self.span(id, counter, spans))
            .product::<f64>()
            * self.profile(id).share
    }

    pub fn iterations(&self, this: &Loop, spans: &Spans) -> f64 {
        let hottest = self.hottest(&this.body.statements());
        Model::counter_of(&this.hyperplane, hottest)
            .map_or(this.body.children().len().max(1) as f64, |counter| {
                self.span(hottest, counter, spans) / this.size as f64
            })
    }

    /// The spans in the body of a loop.
    pub fn inside(&self, this: &Loop, spans: &Spans) -> Spans {
        let mut inner = spans.clone();
        for &id in this.hyperplane.keys() {
            let Some(counter) = Model::counter_of(&this.hyperplane, id) else { continue };
            let is_skewed = this.hyperplane[&id].counters[..counter].iter().any(|&by| by != 0);
            self.cut(&mut inner, (id, counter), this.size as f64, is_skewed);
        }
        inner
    }

    /// Leaves a counter so many values. If it goes across a band, that leaves just a few to the counter along the band,
    /// unless the cut `is_skewed` and so may follow the band.
    pub fn cut(
        &self,
        spans: &mut Spans,
        (id, counter): (StatementId, usize),
        values: f64,
        is_skewed: bool,
    ) {
        let along = |outer| Some((outer, self.profile(id).along_a_band(outer, counter, values)?));
        let others = (0..counter).filter(|_| !is_skewed).filter_map(along);
        for (at, values) in others.chain([(counter, values)]) {
            let span = spans.entry((id, at)).or_insert(values);
            *span = span.min(values);
        }
    }

    /// Cycles from a read of one of the `arrays` that the loop writes to a write.
    pub fn latency(&self, id: StatementId, written: &[ArrayId]) -> f64 {
        let mut ready: Vec<Option<f64>> = Vec::new();
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let start = operation
                .op
                .operands()
                .into_iter()
                .filter_map(|operand| *ready.get(operand)?)
                .reduce(f64::max);
            ready.push(match &operation.op {
                Op::Read(read) if written.contains(&read.array) => Some(0.0),
                Op::Read(_) => start.map(|start| start + self.tuning().load_latency),
                _ => start.map(|start| start + self.timing(id, at).1),
            });
        }
        ready.into_iter().flatten().fold(0.0, f64::max)
    }
}

/// The counters of a statement's loops, outermost first, with their tile sizes.
pub fn loops_of(schedule: &Schedule, id: StatementId) -> Vec<(Option<usize>, i64)> {
    schedule
        .loops()
        .filter(|this| this.hyperplane.contains_key(&id))
        .map(|this| (Model::counter_of(&this.hyperplane, id), this.size))
        .collect()
}
