//! Predicts the cycles that a schedule takes: its operations, plus its traffic between the caches.

mod critical_path;
mod machine;
mod profile;
mod traffic;
mod unroll_and_jam;

pub use machine::{Machine, Overrides, Processor};
pub use profile::{Profile, Reference, Stride, typical_extent};

use crate::dependence::Direction;
use crate::model::{
    ArrayId, Class, Hyperplane, Loop, LoopId, Op, RegisterTile, Schedule, Scop, StatementId, Type,
    TypeKind,
};
use std::collections::BTreeMap;

/// Bytes a cycle that reach the first-level cache from the second, and the second from beyond.
const BANDWIDTH: [f64; 2] = [32.0, 10.0];
/// The share of a cache that a loop can count on.
const USABLE: f64 = 0.7;
/// The share of the shorter of computing and waiting for memory that the longer one hides.
const OVERLAP: f64 = 0.6;
/// Cycles to start and leave a loop.
pub const LOOP_START: f64 = 12.0;
/// Cycles for a store that has its cache line to itself.
const SCATTERED_STORE: f64 = 6.0;
/// Cycles for the shuffles that part or join one field of a vector of small structures.
const INTERLEAVING: f64 = 3.0;
/// Cycles until a load sees a store.
pub const FORWARDING: f64 = 6.0;
/// What a register tile takes beyond its arithmetic, for packing and edges.
const TILE_OVERHEAD: f64 = 1.15;

/// For each statement's counters that the loops further out have cut, how many values are left.
pub type Spans = BTreeMap<(StatementId, usize), f64>;

/// The cost model of one region.
pub struct Model<'a> {
    pub scop: &'a Scop,
    pub machine: Machine,
    pub profiles: Vec<Profile>,
    pub directions: &'a [Direction],
}

/// The cost of every run of a subtree together.
struct Estimate {
    compute: f64,
    /// Bytes that enter each cache.
    traffic: [f64; 2],
    /// Bytes that one run touches.
    footprint: f64,
}

impl Model<'_> {
    /// Cycles between the start of two operations, and until the result is there.
    pub fn timing(&self, class: Class, ty: Type) -> (f64, f64) {
        match class {
            Class::Negate => (0.0, 0.0),
            Class::Simple | Class::Scalar if ty.kind == TypeKind::Float => (0.4, 2.0),
            Class::Simple | Class::Scalar | Class::Mute { .. } => (0.35, 1.0),
            // A sum has its result a little sooner than a product.
            Class::Arithmetic => (1.0 / self.machine.ports, self.machine.latency - 0.5),
            Class::Divide => (5.0, 13.0),
            Class::Slow | Class::ThreadBound | Class::SetsErrno => (15.0, 25.0),
        }
    }

    /// The dependences among the statements that a loop carries when it is innermost.
    pub fn carried(&self, statements: &[StatementId], id: LoopId) -> Vec<&Direction> {
        let is_carried = |direction: &&Direction| {
            direction.is_among(statements)
                && direction.survives(|other| other != id)
                && direction.along(id).is_some_and(|signs| signs.rises)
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

    /// The instances of the region's hottest statement.
    pub fn most_instances(&self) -> f64 {
        self.profiles.iter().map(Profile::instances).fold(0.0, f64::max)
    }

    /// The counter that a row advances in one statement: the innermost that it mentions.
    pub fn counter_of(row: &Hyperplane, id: StatementId) -> Option<usize> {
        row[&id].counters.iter().rposition(|&coefficient| coefficient != 0)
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

    pub fn cycles_of_one_run(&self, node: &Schedule, spans: &Spans) -> f64 {
        self.cycles(node, spans, false) / self.runs(self.hottest(&node.statements()), spans)
    }

    /// The spans in the body of a loop.
    pub fn inside(&self, this: &Loop, spans: &Spans) -> Spans {
        let mut inner = spans.clone();
        for &id in this.hyperplane.keys() {
            let Some(counter) = Model::counter_of(&this.hyperplane, id) else { continue };
            let span = inner.entry((id, counter)).or_insert(f64::INFINITY);
            *span = span.min(this.size as f64);
        }
        inner
    }

    /// The cycles of a schedule. `as_written` prices the original, whose temporaries and
    /// accumulators LLVM keeps in registers.
    pub fn cycles(&self, schedule: &Schedule, spans: &Spans, as_written: bool) -> f64 {
        let estimate = self.estimate(schedule, spans, as_written);
        let memory = estimate.traffic[0] / BANDWIDTH[0] + estimate.traffic[1] / BANDWIDTH[1];
        estimate.compute + memory - OVERLAP * estimate.compute.min(memory)
    }

    fn estimate(&self, node: &Schedule, spans: &Spans, as_written: bool) -> Estimate {
        let statements = node.statements();
        let rings = match node {
            Schedule::Loop(this) if self.scop.is_fused(this) => self.local_to(&statements),
            _ => Vec::new(),
        };
        let (footprint, once) = self.footprint(&statements, spans, as_written, &rings);
        let fits = |bytes: f64, level: usize| bytes <= USABLE * self.machine.caches[level];
        let (compute, traffic) = match node {
            Schedule::Statement(id) => {
                (self.profile(*id).instances() * self.throughput(*id, None, 1.0), [once; 2])
            }
            Schedule::Sequence(children) => {
                let parts: Vec<Estimate> =
                    children.iter().map(|child| self.estimate(child, spans, as_written)).collect();
                let traffic = |level| {
                    if fits(footprint, level) {
                        once
                    } else {
                        parts.iter().map(|part| part.traffic[level]).sum()
                    }
                };
                let fresh = if as_written {
                    0.0
                } else {
                    self.first_touches(
                        &children.iter().map(Schedule::statements).collect::<Vec<_>>(),
                        spans,
                    )
                };
                (fresh + parts.iter().map(|part| part.compute).sum::<f64>(), [0, 1].map(traffic))
            }
            Schedule::Loop(this) => {
                let body = self.estimate(&this.body, &self.inside(this, spans), as_written);
                let is_innermost = !this.body.has_loop();
                let work = if is_innermost {
                    self.innermost(this, &statements, spans, as_written)
                } else {
                    body.compute
                };
                let slowdown = if let Schedule::UnrollAndJam(jam) = &this.body {
                    [1.0, self.jam_traffic(jam)]
                } else {
                    [1.0; 2]
                };
                let starts = LOOP_START * self.runs(self.hottest(&statements), spans);
                (
                    work + starts,
                    [0, 1].map(|level| {
                        slowdown[level]
                            * if fits(body.footprint, level) { once } else { body.traffic[level] }
                    }),
                )
            }
            Schedule::UnrollAndJam(jam) => {
                (self.jam(jam, spans), self.estimate(&jam.body, spans, as_written).traffic)
            }
            Schedule::Registers(tile) => (self.register_tile(tile), [once; 2]),
        };
        Estimate { compute, traffic, footprint }
    }

    /// Cycles for each instance, with `lanes` at a time along the counter `along`.
    fn throughput(&self, id: StatementId, along: Option<usize>, lanes: f64) -> f64 {
        let operations = self.scop[id].operations.iter();
        let arithmetic: f64 = operations
            .map(|operation| match operation.op {
                Op::Compute { class, .. } => self.timing(class, operation.ty).0,
                Op::Branch { condition: Some(_), .. } => 1.0,
                Op::Choose(..) => 0.4,
                _ => 0.0,
            })
            .sum();
        let access = |reference: &Reference| {
            let one = if reference.is_write { 1.0 } else { 0.5 };
            match along.map(|counter| reference.stride(counter)) {
                _ if reference.coefficients.is_empty() => 0.0,
                Some(Stride::Zero) => 0.0,
                Some(Stride::Other)
                    if along.is_some_and(|counter| reference.stays_near(counter)) =>
                {
                    if lanes > 1.0 { one + INTERLEAVING } else { one }
                }
                Some(Stride::Other) if reference.is_write => SCATTERED_STORE * lanes,
                Some(Stride::Other) if lanes > 1.0 => 2.5 * one * lanes,
                _ => one,
            }
        };
        let side_by_side =
            if lanes > 1.0 { lanes } else { self.profile(id).unrolled_lanes(&self.machine) };
        (arithmetic.max(self.profile(id).references.iter().map(access).sum()) + 0.25) / side_by_side
    }

    /// Cycles from a read of one of the `arrays` that the loop writes to a write.
    pub fn latency(&self, id: StatementId, written: &[ArrayId]) -> f64 {
        let mut ready: Vec<Option<f64>> = Vec::new();
        for operation in &self.scop[id].operations {
            let start = operation
                .op
                .operands()
                .into_iter()
                .filter_map(|operand| ready[operand])
                .reduce(f64::max);
            ready.push(match &operation.op {
                Op::Read(read) if written.contains(&read.array) => Some(0.0),
                Op::Compute { class, .. } => {
                    start.map(|start| start + self.timing(*class, operation.ty).1)
                }
                _ => start,
            });
        }
        ready.into_iter().flatten().fold(0.0, f64::max)
    }

    /// The cycles of all iterations of a loop with no loop inside.
    fn innermost(
        &self,
        this: &Loop,
        statements: &[StatementId],
        spans: &Spans,
        as_written: bool,
    ) -> f64 {
        let hottest = self.hottest(statements);
        let Some(counter) = Model::counter_of(&this.hyperplane, hottest) else { return 0.0 };
        let carried = self.carried(statements, self.scop[hottest].loops[counter]);
        let references = || statements.iter().flat_map(|&id| &self.profile(id).references);
        let writes = || references().filter(|reference| reference.is_write);
        let folds = statements.iter().all(|&id| self.profile(id).folds)
            && writes().all(|write| write.stride(counter) == Stride::Zero);
        let shares_array = |write: &Reference| {
            references()
                .any(|other| other.array == write.array && other.coefficients != write.coefficients)
        };
        // LLVM cannot keep a cell in a register while the loop also touches others of its array.
        let stays_in_memory = !as_written && writes().any(shares_array);
        let is_vector = (carried.is_empty() || folds && !stays_in_memory)
            && statements.iter().all(|&id| self.profile(id).can_vectorize);
        let widest = statements.iter().map(|&id| self.profile(id).widest).max().unwrap_or(8);
        let trips = self.span(hottest, counter, spans);
        let lanes = if is_vector { f64::from(self.machine.lanes(widest)).min(trips) } else { 1.0 };
        let total = |lanes: f64| -> f64 {
            // Unless the trip count is a small constant, a vector's worth of iterations runs one by one.
            let is_fixed = trips == self.profile(hottest).extents[counter] && trips <= 8.0 * lanes;
            let remainder = if is_fixed { 1.0 } else { 1.0 + lanes * (lanes - 1.0) / trips };
            statements
                .iter()
                .map(|&id| {
                    self.profile(id).instances()
                        * self.throughput(id, Some(counter), lanes)
                        * remainder
                })
                .sum()
        };
        let throughput = total(lanes).min(total(1.0));
        if is_vector || !carried.iter().any(|direction| direction.is_flow) {
            return throughput;
        }
        let written: Vec<_> = writes().map(|write| write.array).collect();
        let through_memory = if stays_in_memory { FORWARDING } else { 0.0 };
        let chain = statements.iter().map(|&id| self.latency(id, &written)).fold(0.0, f64::max)
            + through_memory;
        // The processor overlaps the chains of short loops.
        throughput.max(self.profile(hottest).instances() * chain * (trips / 16.0).min(1.0))
    }

    /// The cycles of one instance in the source's order if nothing waits, and whether LLVM vectorizes it.
    pub fn cycles_as_written(&self, id: StatementId) -> (f64, bool) {
        let (profile, innermost) = (self.profile(id), self.scop[id].depth() - 1);
        let is_free =
            profile.folds || self.carried(&[id], self.scop[id].loops[innermost]).is_empty();
        let [scalar, vector] = [1, self.machine.lanes(profile.widest)]
            .map(|lanes| self.throughput(id, Some(innermost), lanes.into()));
        let is_vector = is_free && profile.can_vectorize && vector < scalar;
        (if is_vector { vector } else { scalar }, is_vector)
    }

    /// The cycles of one instance's arithmetic in a register tile.
    pub fn cycles_in_tile(&self, tile: &RegisterTile) -> f64 {
        let statement = &self.scop[tile.statement];
        let operations = statement.operations.iter().zip(statement.roles(tile.counters));
        let arithmetic = operations.map(|(operation, role)| match operation.op {
            Op::Compute { class, .. } if role.is_per_cell() => self.timing(class, operation.ty).0,
            _ => 0.0,
        });
        arithmetic.sum::<f64>().max(0.5) / f64::from(tile.lanes) / tile.k_per_instruction() as f64
    }

    fn register_tile(&self, tile: &RegisterTile) -> f64 {
        let profile = self.profile(tile.statement);
        let [rows, columns, steps] = tile.counters.map(|counter| profile.extents[counter]);
        let padded =
            |extent: f64, size: u32| (extent / f64::from(size)).ceil() * f64::from(size) / extent;
        let waste = padded(rows, tile.height)
            * padded(columns, tile.vectors * tile.lanes)
            * (1.0 + 16.0 / rows)
            * (1.0 + 16.0 / steps);
        let inside = profile.instances() * self.cycles_in_tile(tile) * waste * TILE_OVERHEAD;
        let others = tile.rest.statements().into_iter().filter(|&id| id != tile.statement);
        inside
            + others
                .map(|id| {
                    self.profile(id).instances() * (self.throughput(id, None, 1.0) + LOOP_START)
                })
                .sum::<f64>()
    }
}
