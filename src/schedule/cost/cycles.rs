//! Predicts the cycles that a schedule takes: its operations, plus its traffic between the caches.

use super::model::{Model, Spans};
use super::profile::{Profile, Reference, Stride};
use super::workload::{BOUNDARY_SHARE, MAX_REMAINDER, SMALL_SHARE, UNROLLED_VECTORS};
use crate::heuristics::{MAX_MICRO_PANELS_UNPACKED, MIN_STRIP_LANES};
use crate::isl::Coefficients;
use crate::model::{
    ArrayId, Class, Loop, Op, Operation, Origin, RegisterTile, Schedule, Site, StatementId,
};

/// The cost of every run of a subtree together.
struct Estimate {
    compute: f64,
    /// Bytes that enter each cache.
    traffic: [f64; 2],
    /// Bytes that one run touches.
    footprint: f64,
}

impl Model<'_> {
    /// The cycles of a schedule. `as_written` prices the original, whose temporaries and
    /// accumulators LLVM keeps in registers.
    pub fn cycles(&self, schedule: &Schedule, spans: &Spans, as_written: bool) -> f64 {
        let estimate = self.estimate(schedule, None, spans, as_written);
        // The third level keeps up with the second.
        let is_cached = |level: usize| self.is_sized && self.fits(estimate.footprint, level);
        let memory: f64 = [(0, 0), (1, 2)]
            .into_iter()
            .filter(|&(_, cache)| !is_cached(cache))
            .map(|(level, _)| estimate.traffic[level] / self.tuning().bandwidth[level])
            .sum();
        estimate.compute + memory - self.tuning().overlap * estimate.compute.min(memory)
    }

    /// The cycles for as many instances, if some of them run in small problems. Those fit the cache, and have more
    /// of their time at the ends of loops. `large` is its price otherwise.
    pub fn likely_cycles(&self, schedule: &Schedule, spans: &Spans, large: f64) -> f64 {
        self.small.as_ref().map_or(large, |small| {
            let problems = SMALL_SHARE * self.most_instances() / small.most_instances();
            (1.0 - SMALL_SHARE) * large + problems * small.cycles(schedule, spans, false)
        })
    }

    /// The cycles of the original if it takes none of the arms that if-conversion has flattened, where there are any.
    pub(super) fn cycles_without_arms(&self) -> Option<f64> {
        let is_mute = |it: &Operation| {
            matches!(it.op, Op::Compute { class: Class::Mute { .. }, .. })
                || it.op.access().is_some_and(|it| it.only_if_changed)
        };
        let is_flattened = |&id: &StatementId| self.scop[id].operations.iter().any(is_mute);
        let flattened: Vec<StatementId> = self.scop.ids().filter(is_flattened).collect();
        let mut model = (!flattened.is_empty()).then(|| self.sized())?;
        for id in flattened {
            let mut is_in_an_arm: Vec<bool> = Vec::new();
            for (operation, chance) in
                self.scop[id].operations.iter().zip(&mut model.profiles[id.0].chances)
            {
                let follows = operation
                    .op
                    .operands()
                    .into_iter()
                    .any(|at| is_in_an_arm.get(at) == Some(&true));
                is_in_an_arm.push(follows || is_mute(operation));
                *chance *= f64::from(u8::from(!follows && !is_mute(operation)));
            }
        }
        Some(model.cycles(&self.scop.schedule, &Spans::new(), true))
    }

    /// Its cycles if all that it touches is in the first-level cache.
    pub fn cycles_in_cache(&self, schedule: &Schedule, as_written: bool) -> f64 {
        self.estimate(schedule, None, &Spans::new(), as_written).compute
    }

    /// The cycles that the guard spends on probes. Each has a test or two.
    pub fn probing_cycles(&self) -> f64 {
        let of_probe = |(profile, lanes): &(Profile, u32)| {
            profile.instances() / f64::from(*lanes)
                * (1.0 + self.tuning().simple_integer.0 * profile.repeats.iter().sum::<f64>())
        };
        self.probes.iter().map(of_probe).sum()
    }

    /// The cycles for the rest of the guard, and to enter the new code.
    pub fn entry_cycles(&self) -> f64 {
        let arrays =
            self.scop.arrays.iter().filter(|it| it.memory().is_some() || it.rank > 0).count();
        self.tuning().entry[0] + self.tuning().entry[1] * arrays as f64 + self.row_tests()
    }

    /// The cycles that the guard of a real call spends on the rows that tables point to.
    fn row_tests(&self) -> f64 {
        let rows = |array: ArrayId| {
            let Origin::Pointer(_, levels) = &self.scop[array].memory()?.origin else {
                return None;
            };
            let touched = |id: StatementId| {
                let own = self.profile(id).references.iter().filter(move |it| it.array == array);
                own.map(move |it| {
                    let picks = |at: &usize| {
                        it.coefficients.iter().take(levels.len()).any(|row| row[*at] != 0)
                    };
                    (0..self.scop[id].depth())
                        .filter(picks)
                        .map(|at| self.profile(id).extents[at])
                        .product::<f64>()
                })
            };
            (self.is_sized && !levels.is_empty())
                .then(|| self.scop.ids().flat_map(touched).fold(0.0, f64::max))
        };
        self.tuning().row_test * self.scop.array_ids().filter_map(rows).sum::<f64>()
    }

    fn fits(&self, bytes: f64, level: usize) -> bool {
        bytes <= self.tuning().usable_share * self.machine.caches[level]
    }

    /// The cycles that the original takes to compute again and again what tables hold.
    pub fn untabulated_cycles(&self) -> f64 {
        let of_table = |&table: &ArrayId| {
            let (writes, reads): (Vec<Site>, Vec<Site>) =
                self.scop.sites(table).into_iter().partition(|&it| self.scop.is_write(it));
            let of_read = |(id, at): Site| {
                let (profile, inner) = (self.profile(id), self.scop[id].depth() - 1);
                let lanes = if self.is_vectorized(id) == Some(false) {
                    1
                } else {
                    self.machine.lanes(profile.widest)
                };
                let calls = self.scop[writes[0].0].sets_errno();
                let runs = if calls || self.scop.access((id, at)).moves_with(inner) {
                    1.0
                } else {
                    profile.extents[inner]
                };
                profile.instances() / runs
                    * self.throughput(writes[0].0, None, if calls { 1.0 } else { lanes.into() })
            };
            reads.into_iter().map(of_read).sum::<f64>()
        };
        self.scop.tables.iter().map(of_table).sum()
    }

    pub fn cycles_of_one_run(&self, node: &Schedule, spans: &Spans) -> f64 {
        self.cycles(node, spans, false) / self.runs(self.hottest(&node.statements()), spans)
    }

    /// `around` is the loop that has the node for its body or a part of that, if it is known.
    fn estimate(
        &self,
        node: &Schedule,
        around: Option<&Loop>,
        spans: &Spans,
        as_written: bool,
    ) -> Estimate {
        let statements = node.statements();
        let folded = match node {
            Schedule::Loop(this) if self.scop.is_fused(this) => self.local_to(&statements),
            Schedule::Loop(this) if this.size == 1 && this.body.has_loop() => {
                self.private_to(this, &statements)
            }
            _ => Vec::new(),
        };
        let (footprint, once) = self.footprint(&statements, spans, as_written, &folded);
        let fits = |bytes: f64, level: usize| self.fits(bytes, level);
        let (compute, traffic) = match node {
            Schedule::Statement(id) => {
                (self.profile(*id).instances() * self.throughput(*id, None, 1.0), [once; 2])
            }
            Schedule::Sequence(children) => {
                let parts: Vec<Estimate> = children
                    .iter()
                    .map(|child| self.estimate(child, around, spans, as_written))
                    .collect();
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
                let body =
                    self.estimate(&this.body, Some(this), &self.inside(this, spans), as_written);
                let is_innermost = !this.body.has_loop();
                let work = if is_innermost {
                    let plain = self.innermost(this, around, &statements, spans, as_written);
                    (if as_written { plain } else { self.if_screened(this, spans, plain) })
                        / if as_written {
                            self.lanes_as_written(self.hottest(&statements))
                        } else {
                            1.0
                        }
                } else {
                    body.compute
                };
                let work = work
                    + if as_written && is_innermost {
                        self.absorbed_divisions(&statements)
                    } else {
                        0.0
                    };
                let slowdown = if let Schedule::UnrollAndJam(jam) = &this.body {
                    [1.0, self.jam_traffic(jam)]
                } else {
                    [1.0; 2]
                };
                let starts = self.starts(this, spans, as_written);
                (
                    work + starts,
                    [0, 1].map(|level| {
                        slowdown[level]
                            * if fits(body.footprint, level) { once } else { body.traffic[level] }
                    }),
                )
            }
            Schedule::UnrollAndJam(jam) => {
                (self.jam(jam, spans), self.estimate(&jam.body, None, spans, as_written).traffic)
            }
            Schedule::Registers(tile) => (self.register_tile(tile), [once; 2]),
        };
        Estimate { compute, traffic, footprint }
    }

    /// The cycles to start and leave a loop, for all its runs.
    fn starts(&self, this: &Loop, spans: &Spans, as_written: bool) -> f64 {
        let (hottest, tuning) = (self.hottest(&this.body.statements()), self.tuning());
        let (profile, runs) = (self.profile(hottest), self.runs(hottest, spans));
        let Some(at) = Model::counter_of(&this.hyperplane, hottest).filter(|_| self.is_sized)
        else {
            return runs * tuning.loop_start;
        };
        // The end of a triangular loop is hard to predict, unless a call is so short that the processor learns all of it.
        let is_uneven = (0..profile.extents.len()).any(|other| {
            other != at && profile.ties(other, at) && self.span(hottest, other, spans) <= 1.0
        });
        let surprise = if is_uneven {
            tuning.misprediction * runs / (runs + tuning.learnt_branches)
        } else {
            0.0
        };
        // The original's loops have simple bounds, and LLVM unrolls the short ones.
        runs * match as_written {
            true if profile.is_short(at) => 0.0,
            true => tuning.plain_loop_start + surprise,
            false => tuning.loop_start + surprise,
        }
    }

    /// Cycles for each instance, with `lanes` at a time along the counter `along`.
    pub(super) fn throughput(&self, id: StatementId, along: Option<usize>, lanes: f64) -> f64 {
        let Profile { repeats, chances, works, .. } = self.profile(id);
        let how_often =
            |(repeats, chance): (&f64, &f64)| repeats * if lanes > 1.0 { 1.0 } else { *chance };
        let repeats: &Vec<f64> = &repeats.iter().zip(chances).map(how_often).collect();
        let arithmetic: f64 = (self.scop[id].operations.iter().zip(repeats).zip(works))
            .map(|((operation, repeats), &work)| {
                repeats
                    * match operation.op {
                        Op::Compute { .. } => {
                            self.pace(work, self.profile(id).narrowed(operation.ty), lanes)
                        }
                        Op::Branch { condition: Some(_), .. } if *repeats > 1.0 => 1.0,
                        Op::Branch { condition: Some(_), .. } if self.is_sized => {
                            self.tuning().foreseen_branch
                        }
                        Op::Branch { condition: Some(_), .. } => self.tuning().branch,
                        Op::Choose(..) => 0.4,
                        _ => 0.0,
                    }
            })
            .sum();
        let access = |reference: &Reference| {
            let one = if reference.is_write { self.tuning().store } else { self.tuning().load };
            match along.map(|counter| reference.stride(counter)) {
                _ if reference.coefficients.is_empty() => 0.0,
                Some(Stride::Zero) => 0.0,
                Some(Stride::Other)
                    if along.is_some_and(|counter| reference.stays_near(counter)) =>
                {
                    if lanes > 1.0 { one + self.tuning().interleaving } else { one }
                }
                // At a real size, the traffic says what a line of its own costs.
                Some(Stride::Other) if reference.is_write && self.is_sized && lanes == 1.0 => {
                    let step = along.map_or(f64::INFINITY, |it| reference.bytes_across_rows(it));
                    one * if step < self.tuning().line_bytes { 0.5 } else { 1.5 }
                }
                Some(Stride::Other) if reference.is_write => self.tuning().scattered_store * lanes,
                Some(Stride::Other) if lanes > 1.0 => 2.5 * one * lanes,
                _ => one,
            }
        };
        let side_by_side =
            if lanes > 1.0 { lanes } else { self.profile(id).unrolled_lanes(&self.machine) };
        (arithmetic.max(
            self.profile(id).references.iter().map(|it| access(it) * repeats[it.position]).sum(),
        ) + 0.25)
            / side_by_side
    }

    /// The cycles of all iterations of a loop with no loop inside.
    fn innermost(
        &self,
        this: &Loop,
        around: Option<&Loop>,
        statements: &[StatementId],
        spans: &Spans,
        as_written: bool,
    ) -> f64 {
        let hottest = self.hottest(statements);
        let Some(counter) = Model::counter_of(&this.hyperplane, hottest) else { return 0.0 };
        // The original does not have in this loop what has been sunk into it.
        let is_sunk = |id: StatementId| {
            as_written
                && !self.scop[id].is_boundary
                && self.profile(id).is_known(counter)
                && self.profile(id).extents[counter] == 1.0
        };
        let own =
            Vec::from_iter(statements.iter().copied().filter(|&id| id == hottest || !is_sunk(id)));
        let carried = self.carried(&own, self.scop[hottest].loops[counter]);
        let references = || own.iter().flat_map(|&id| &self.profile(id).references);
        let writes = || references().filter(|reference| reference.is_write);
        let folds = own.iter().all(|&id| self.profile(id).folds)
            && writes().all(|write| write.stride(counter) == Stride::Zero);
        let shares_array = |write: &Reference| {
            references()
                .any(|other| other.array == write.array && other.coefficients != write.coefficients)
        };
        // LLVM cannot keep a cell in a register while the loop also touches others of its array.
        let stays_in_memory = !as_written && writes().any(shares_array);
        let is_total = |&id: &StatementId| {
            let mut writes = self.profile(id).references.iter().filter(|it| it.is_write);
            let streams = |it: &Reference| {
                it.stride(counter) == Stride::Unit
                    && !shares_array(it)
                    && self.has_one_cell(&own, it)
            };
            writes.all(|it| {
                streams(it)
                    || it.stride(counter) == Stride::Zero
                        && self.scop.reduction(id, it.position).is_some()
            })
        };
        // A vector's loads come before its stores, so it may overwrite what earlier iterations read.
        let only_overwrites = statements.len() == 1
            && carried.iter().all(|it| !it.is_flow)
            && writes().all(|write| write.stride(counter) == Stride::Unit);
        let is_free = carried.is_empty()
            || as_written && only_overwrites
            || (folds || own.iter().all(is_total)) && !stays_in_memory;
        let is_own_loop = |&id: &StatementId| {
            self.scop[id].loops.last() == Some(&self.scop[hottest].loops[counter])
        };
        let beside = self.scop.ids().filter(is_own_loop);
        let is_as_written =
            statements.iter().all(is_own_loop) && beside.count() == statements.len();
        let is_vector = match self.is_vectorized(hottest).filter(|_| is_as_written) {
            _ if as_written && self.fails_llvms_test(hottest) => false,
            Some(answer) if as_written => answer,
            Some(answer) => {
                (is_free || answer)
                    && statements
                        .iter()
                        .all(|&id| self.is_left_to_llvm(id) || self.scop[id].is_boundary)
            }
            None => {
                is_free
                    && statements
                        .iter()
                        .all(|&id| self.profile(id).can_vectorize || self.scop[id].is_boundary)
            }
        };
        // Statements with different ranges get tests in the loop, and LLVM has no masks for cells that lie apart.
        let is_tested = |&id: &StatementId| {
            !self.scop[id].is_boundary
                && !self.profile(id).has_the_ends_of(self.profile(hottest), counter)
        };
        let is_vector = is_vector
            && (as_written
                || references().all(|it| it.stride(counter) != Stride::Other)
                || !statements.iter().any(is_tested) && !self.stores_one_colour(hottest, counter));
        let width = |it: &Profile| if as_written { it.widest_as_written } else { it.widest };
        let widest = statements.iter().map(|&id| width(self.profile(id))).max().unwrap_or(8);
        let (profile, trips) = (self.profile(hottest), self.span(hottest, counter, spans));
        let runs = self.runs(hottest, spans);
        // The next run waits for the last, partial vector of a row that it loads again, and less long for a row beside that.
        let is_reloaded = |write: &&Reference| {
            write.stride(counter) != Stride::Zero
                && references().any(|it| it.array == write.array && !it.is_write)
        };
        let outer = around.and_then(|it| Model::counter_of(&it.hyperplane, hottest));
        let stays =
            |it: &Reference| it.is_write && outer.is_some_and(|at| it.stride(at) == Stride::Zero);
        let keeps_its_row = profile.references.iter().filter(is_reloaded).any(stays);
        if let Some(lanes) = self.strip_lanes(this).filter(|_| !as_written).map(f64::from) {
            let share =
                |id: StatementId| self.profile(id).instances() / self.profile(hottest).instances();
            let cycles =
                |&id: &StatementId| share(id) * lanes * self.throughput(id, Some(counter), lanes);
            let each: f64 = statements.iter().map(cycles).sum();
            let last_fold = if folds { lanes.log2() * self.tuning().lane_shift.0 } else { 0.0 };
            let vectors = (trips / lanes + 0.5).max(1.0) * each + last_fold;
            let wait = match writes().any(|it| is_reloaded(&it)) {
                true if keeps_its_row && self.is_sized => self.tuning().masked_forwarding,
                true => self.tuning().failed_forwarding,
                false => 0.0,
            };
            return runs * (vectors + wait);
        }
        let lanes = if is_vector { f64::from(self.machine.lanes(widest)).min(trips) } else { 1.0 };
        let total = |lanes: f64| -> f64 {
            let cycles = |&id: &StatementId| {
                self.profile(id).instances() * self.throughput(id, Some(counter), lanes)
            };
            statements.iter().map(cycles).sum()
        };
        let bundled = (!as_written && !is_vector).then(|| self.bundled_share(this)).flatten();
        let in_vectors = total(lanes) * self.share_of_vectors(hottest, counter, trips, lanes);
        let throughput = in_vectors.min(total(1.0)) * bundled.unwrap_or(1.0);
        // LLVM makes a tree of an unrolled reduction.
        let is_tree = folds && self.profile(hottest).unrolled_lanes(&self.machine) > 1.0;
        if is_vector && self.is_sized && !profile.is_known(counter) {
            let shifts = outer.is_some_and(|at| profile.ties(at, counter));
            let is_masked = self.scop[hottest].accesses().any(|(_, it)| it.only_if_changed);
            let wait = match () {
                () if keeps_its_row && is_masked => self.tuning().masked_forwarding,
                () if keeps_its_row && shifts => self.tuning().failed_forwarding,
                () => 0.0,
            };
            return throughput + runs * (self.tuning().vector_loop_start + wait);
        }
        if is_vector || is_tree || !carried.iter().any(|direction| direction.is_flow) {
            return throughput;
        }
        // What runs only at the ends of a row is no link of the chain from one iteration to the next.
        let is_a_link = |&&id: &&StatementId| {
            self.profile(id).instances() >= BOUNDARY_SHARE * self.profile(hottest).instances()
        };
        let links = || statements.iter().filter(is_a_link);
        let written = links().flat_map(|&id| &self.profile(id).references).filter(|it| it.is_write);
        let written = Vec::from_iter(written.map(|write| write.array));
        let through_memory = if stays_in_memory { self.tuning().forwarding } else { 0.0 };
        let runs = |&&id: &&StatementId| !self.profile(id).chances.contains(&0.0);
        let chain = links().filter(runs).map(|&id| self.latency(id, &written)).fold(0.0, f64::max)
            + through_memory;
        // The processor overlaps the chains of short loops.
        let overlapped = self.tuning().overlapped_iterations;
        let exposed = if self.is_sized {
            trips / (trips + overlapped)
        } else {
            (2.0 * trips / overlapped).min(1.0)
        };
        throughput.max(self.profile(hottest).instances() * chain * exposed)
    }

    /// The cycles that the original spends on divisions in the subscripts of a loop that has got a plain interior.
    fn absorbed_divisions(&self, statements: &[StatementId]) -> f64 {
        let id = self.hottest(statements);
        let count = self.scop[id].loops.last().and_then(|it| self.scop.divisions.get(it));
        let count = count.filter(|_| self.scop.has_boundaries()).map_or(0.0, |&it| it as f64);
        count * self.profile(id).instances() * self.tuning().divide_integers.0
    }

    /// The factor by which LLVM's unrolling and its remainder loops change the cycles of a loop in so many lanes.
    fn share_of_vectors(&self, id: StatementId, counter: usize, trips: f64, lanes: f64) -> f64 {
        let (profile, vectors) = (self.profile(id), trips / lanes);
        let unrolled =
            if self.is_sized && lanes > 1.0 { self.tuning().unrolled_share } else { 1.0 };
        // An iteration in scalar code takes about as long as one vector.
        let one_by_one = (lanes - 1.0).min(MAX_REMAINDER);
        match () {
            // What does not fill the unrolled loop runs in shorter vectors.
            () if self.is_sized && profile.is_uneven[counter] && lanes > 1.0 => {
                unrolled + (vectors.min(UNROLLED_VECTORS) + one_by_one) / vectors
            }
            () if trips == profile.extents[counter] && vectors <= 8.0 => unrolled,
            () => unrolled + one_by_one / vectors,
        }
    }

    /// The lanes of an innermost loop that Lory runs in strips, since LLVM would leave long remainders.
    pub fn strip_lanes(&self, this: &Loop) -> Option<u32> {
        let mut statements = this.body.statements();
        statements.retain(|&id| !self.scop[id].is_boundary);
        let lanes = self.machine.lanes(statements.iter().map(|&id| self.profile(id).widest).max()?);
        let counter =
            Model::counter_of(&this.hyperplane, statements[0]).filter(|_| !this.body.has_loop())?;
        let is_cheap = |&id: &StatementId| {
            let shift = &this.hyperplane[&id].counters;
            let is_free = |at: usize| {
                self.profile(id).references.iter().any(|it| it.position == at && it.is_temporary)
            };
            *shift == Coefficients::unit(shift.len(), counter).counters
                && self.profile(id).can_run_in_lanes
                && !self.profile(id).is_staggered
                && !self.profile(id).is_short(counter)
                && !self.profile(id).is_triangular(counter)
                && self.machine.masks_cheaply(
                    self.scop,
                    id,
                    &self.direction(id, shift, lanes),
                    is_free,
                )
        };
        let is_legal = || {
            self.carried(&statements, self.scop[statements[0]].loops[counter]).is_empty()
                || self.profile(statements[0]).is_an_idempotent_fold && statements.len() == 1
        };
        (lanes >= MIN_STRIP_LANES
            && this.size == 1
            && statements.iter().all(is_cheap)
            && is_legal())
        .then_some(lanes)
    }

    /// The copies that a statement has side by side in the source, up to those that LLVM may put in one vector.
    fn lanes_as_written(&self, id: StatementId) -> f64 {
        let around = self.scop[id].loops.split_last().map_or(&[][..], |it| it.1);
        let copies: i64 = around.iter().filter_map(|it| self.scop.rerolled.get(it)).product();
        // LLVM unrolls a short loop, and mostly finds pairs among its copies.
        let has_pairs = self.profile(id).is_short(around.len()) || self.profile(id).stores_pairs();
        let copies = copies.max(if has_pairs { 2 } else { 1 });
        match self.is_sized && self.scop.unbundled.is_empty() {
            true => (copies as f64).min(self.machine.lanes(self.profile(id).widest).into()),
            false => 1.0,
        }
    }

    /// Whether a loop skips cells, from a start that follows a remainder. LLVM's vectors would scatter them.
    fn stores_one_colour(&self, id: StatementId, counter: usize) -> bool {
        let skips = |it: &Reference| it.is_write && it.stride(counter) == Stride::Other;
        self.profile(id).is_staggered && self.profile(id).references.iter().any(skips)
    }

    /// Whether an innermost loop would be scattered, or goes across rows and computes too little to make up for that in vectors.
    pub fn is_better_scalar(&self, this: &Loop) -> bool {
        let id = self.hottest(&this.body.statements());
        let (profile, counter) = (self.profile(id), Model::counter_of(&this.hyperplane, id));
        let lanes = f64::from(self.machine.lanes(profile.widest));
        counter.is_some_and(|at| self.stores_one_colour(id, at))
            || counter.is_some_and(|at| profile.references.iter().any(|it| it.crosses_rows(at)))
                && self.throughput(id, counter, 1.0) <= 1.5 * self.throughput(id, counter, lanes)
    }

    /// Whether all that some statements do to an array has the subscripts of one access.
    fn has_one_cell(&self, statements: &[StatementId], reference: &Reference) -> bool {
        let sites = self
            .scop
            .sites(reference.array)
            .into_iter()
            .filter(|site| statements.contains(&site.0));
        let formulas = |site| -> Option<Vec<_>> {
            self.scop.access(site).subscripts()?.iter().map(|it| it.coefficients()).collect()
        };
        let all: Vec<_> = sites.map(formulas).collect();
        all.iter().all(|one| one.is_some() && *one == all[0])
    }

    /// The cycles of one instance's arithmetic in a register tile.
    fn cycles_in_tile(&self, tile: &RegisterTile) -> f64 {
        let statement = &self.scop[tile.statement];
        let roles = statement.roles(tile.counters).into_iter().enumerate();
        let per_cell = roles.filter(|(_, role)| role.is_per_cell());
        let arithmetic = per_cell.map(|(at, _)| self.timing(tile.statement, at).0);
        arithmetic.sum::<f64>().max(0.5) / f64::from(tile.lanes) / tile.k_per_instruction() as f64
    }

    fn register_tile(&self, tile: &RegisterTile) -> f64 {
        let profile = self.profile(tile.statement);
        let (tuning, [row, column, along]) = (self.tuning(), tile.counters);
        let [rows, columns, k] = tile.counters.map(|counter| profile.extents[counter]);
        let [height, width] = [tile.height, tile.vectors * tile.lanes].map(f64::from);
        let panels = |counter: usize, size: f64| match profile.extents[counter] / size {
            count if profile.is_known(counter) => count.ceil(),
            count => (count + 0.5).max(1.0),
        };
        let (row_panels, column_panels) = (panels(row, height), panels(column, width));
        let overhead =
            tuning.tile_overhead + tuning.short_tile_overhead * (1.0 - k / 128.0).max(0.0);
        // What a diagonal costs fades as the sizes grow, so it must not decide among plans at guessed sizes. A band
        // stays narrow.
        let ties = |a: usize, b: usize| {
            profile.ties(a, b)
                && (self.is_sized || profile.is_in_a_band(a) || profile.is_in_a_band(b))
        };
        let is_cut = ties(along, row) || ties(along, column);
        let one_tile = k * self.cycles_in_tile(tile) * height * width * overhead
            + tuning.tile_start * (k / tile.kc as f64).ceil();
        let packed_rows = if tile.packs_rows && column_panels > MAX_MICRO_PANELS_UNPACKED as f64 {
            rows
        } else {
            0.0
        };
        let packing = k * (tuning.packing[0] * (columns + packed_rows) + tuning.packing[1] * width);
        let partial_cells = tuning.partial_cell * rows * columns.min(width / 2.0);
        let product = tuning.product_start[usize::from(is_cut)]
            + row_panels * column_panels * one_tile
            + packing
            + partial_cells;
        // The tiles that a diagonal cuts run in plain code, and so do the values of `k` that end on one. That code keeps
        // its cells in registers.
        let cut = [(row, column, width), (along, column, width), (along, row, height)]
            .into_iter()
            .filter(|&(a, b, _)| ties(a, b))
            .map(|(a, b, size)| size / profile.extents[a].min(profile.extents[b]) / 2.0);
        let plain =
            cut.fold(0.0, f64::max).min(1.0) * self.throughput(tile.statement, None, 1.0) / 3.0;
        let inside = profile.instances() * (product / (rows * columns * k) + plain);

        let others = tile.rest.statements().into_iter().filter(|&id| id != tile.statement);
        inside
            + others
                .map(|id| {
                    self.profile(id).instances()
                        * (self.throughput(id, None, 1.0) + self.tuning().loop_start)
                })
                .sum::<f64>()
    }
}
