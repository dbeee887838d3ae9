//! Predicts the cycles that the operations in a block of unroll-and-jam take, in vector lanes or
//! not.

use super::model::{Model, Spans};
use super::operations::{Work, lane_by_lane};
use super::profile::{Reference, Stride};
use super::workload::{
    DIAGONAL_SLOWDOWN, LANE_WAITING, PARTIAL_BLOCK, PRICE_OF_CODE, SHARE_OF_A_LAST_BLOCK,
    STEPS_BESIDE_BATCHES, STEPS_FOR_ADDRESSES, TRANSPOSITION_OVERHEAD, WAITING_IN_A_SEARCH,
};
use crate::limits::MAX_OPERATIONS_IN_PARTIAL_BATCHES;
use crate::model::{
    ArrayId, Class, Direction, Harmless, Hyperplane, Loop, Op, Operation, Packing, Pattern, Place,
    Schedule, StatementId, UnrollAndJam, VectorForm,
};
use std::collections::BTreeSet;

impl Model<'_> {
    /// Whether an access stays on one cell throughout a block, which then lives in a register.
    fn is_in_register(&self, jam: &UnrollAndJam, id: StatementId, reference: &Reference) -> bool {
        let stays = |id: StatementId, reference: &Reference| {
            let inner = jam.body.loops().filter_map(|this| {
                this.hyperplane.get(&id).and_then(|_| Model::counter_of(&this.hyperplane, id))
            });
            inner.into_iter().all(|counter| reference.stride(counter) == Stride::Zero)
        };
        let all_stay = |other: StatementId| {
            self.profile(other).references.iter().all(|theirs| {
                theirs.array != reference.array || !theirs.is_write || stays(other, theirs)
            })
        };
        let is_sure = self.scop.access((id, reference.position)).certain;
        let repeats = jam.body.loops().any(|this| this.hyperplane.contains_key(&id));
        is_sure
            && (repeats || reference.is_temporary || jam.body.has_loop())
            && stays(id, reference)
            && jam.body.statements().into_iter().all(all_stay)
    }

    /// The counter of the innermost loop around a statement in a block.
    pub fn inner_counter(jam: &UnrollAndJam, id: StatementId) -> Option<usize> {
        let innermost = jam.body.loops().filter(|this| this.hyperplane.contains_key(&id)).last()?;
        Model::counter_of(&innermost.hyperplane, id)
    }

    /// How an access moves from one lane to the next.
    fn across_lanes(jam: &UnrollAndJam, id: StatementId, reference: &Reference) -> Stride {
        let is_wavefront = jam.is_wavefront();
        if is_wavefront && reference.buffers > 1.0 {
            Stride::Other
        } else if jam.packs(reference.array) {
            Stride::Unit
        } else {
            reference.stride_along(&jam.shifts()[&id].counters)
        }
    }

    /// The accesses of a statement whose lanes have cells that lie apart. Under a mask, each lane takes a test.
    pub(super) fn cells_apart(&self, jam: &UnrollAndJam, id: StatementId) -> Vec<&Reference> {
        let is_apart = |it: &&Reference| {
            Model::across_lanes(jam, id, it) == Stride::Other && !self.is_in_register(jam, id, it)
        };
        self.profile(id).references.iter().filter(is_apart).collect()
    }

    /// Whether several iterations are likely to share the loads or stores of an access, through
    /// in-register transposition or predictive commoning.
    fn spans_iterations(&self, jam: &UnrollAndJam, id: StatementId, reference: &Reference) -> bool {
        let alike =
            || self.profile(id).references.iter().filter(|other| other.array == reference.array);
        let is_whole = alike()
            .all(|other| other.coefficients == reference.coefficients && other.is_linear)
            || alike().all(|other| !other.is_write);
        let runs_along = Model::inner_counter(jam, id)
            .is_some_and(|inner| reference.stride(inner) == Stride::Unit);
        jam.lanes > 1
            && !self.scop[id].branches()
            && is_whole
            && self.profile(id).is_convex
            && (runs_along || Model::across_lanes(jam, id, reference) == Stride::Unit)
    }

    /// Whether each lane of a read walks along a row that data picks, so that several iterations share its loads.
    fn is_transposed_row(&self, jam: &UnrollAndJam, id: StatementId, at: usize) -> bool {
        let innermost = jam.body.loops().filter(|this| this.hyperplane.contains_key(&id)).last();
        let walks = |this: &Loop| {
            Model::counter_of(&this.hyperplane, id)
                .is_some_and(|counter| self.walks_a_row((id, at), counter, this.body.statements()))
        };
        self.profile(id).is_convex
            && innermost.filter(|this| !this.body.has_loop()).is_some_and(walks)
    }

    /// Whether a counter leaves a computed address as it is, or takes it from cell to cell in each of the rows that a test
    /// chooses between.
    pub fn needs_no_gather(&self, id: StatementId, reference: &Reference, counter: usize) -> bool {
        let Place::Computed(address) = self.scop.access((id, reference.position)).place else {
            return false;
        };
        let shift = Vec::from_iter((0..self.scop[id].depth()).map(|at| (at == counter).into()));
        let direction = self.direction(id, &shift, 2);
        let step = direction.divergence().steps[address];
        !direction.divergence().is_varying[address]
            || step.is_some_and(|it| it.test.is_some() && it.size as f64 == reference.bytes)
    }

    /// Cycles for one instance of a statement in all lanes.
    pub(super) fn in_lanes(&self, jam: &UnrollAndJam, id: StatementId) -> f64 {
        let (profile, column) =
            (self.profile(id), Model::counter_of(&jam.columns, id).unwrap_or(0));
        let row = jam.rows.as_ref().and_then(|rows| Model::counter_of(rows, id));
        let scattered: BTreeSet<ArrayId> = (profile.references.iter())
            .filter(|reference| {
                reference.crosses_rows(column)
                    && !jam.packs(reference.array)
                    && !self.is_in_register(jam, id, reference)
            })
            .map(|reference| reference.array)
            .collect();
        let crowding = (scattered.len() as f64 * f64::from(jam.vectors * jam.lanes)
            / self.tuning().rows_at_once)
            .sqrt()
            .max(1.0);
        let direction = self.direction(id, &jam.shifts()[&id].counters, jam.lanes);
        let (divergence, tuning) = (direction.divergence(), self.tuning());
        let computes = |(it, &repeats): (&Operation, &f64)| {
            repeats > 1.0
                && matches!(
                    it.op,
                    Op::Write(..) | Op::Compute { class: Class::Arithmetic | Class::Divide, .. }
                )
        };
        let is_search = !self.scop[id].operations.iter().zip(&profile.repeats).any(computes);
        let lane_waiting =
            if self.is_sized && is_search { WAITING_IN_A_SEARCH } else { LANE_WAITING };
        let (mut goes_down, mut arithmetic, mut memory) = (Vec::<bool>::new(), 0.0, 0.0);
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let reference = profile.references.iter().find(|reference| reference.position == at);
            let mut operands = operation.op.operands().into_iter();
            goes_down.push(
                matches!(operation.op, Op::Index(_) | Op::Phi(_))
                    || reference.zip(row).is_some_and(|(it, row)| it.stride(row) != Stride::Zero)
                    || operands.any(|operand| goes_down[operand]),
            );
            let across = divergence.is_varying[at] || operation.op.is_write();
            let lanes = if across { f64::from(jam.lanes) } else { 1.0 };
            let block = divergence.control.homes[at];
            let is_masked = divergence.is_masked(block) && jam.lanes > 1;
            let waits = divergence.control.blocks[block]
                .loops
                .iter()
                .any(|&it| divergence.is_left_apart[it]);
            let copies = f64::from(
                if goes_down[at] { jam.height } else { 1 } * if across { jam.vectors } else { 1 },
            ) * profile.repeats[at]
                * if is_masked { 1.0 } else { profile.chances[at] };
            let waiting = if waits && jam.lanes > 1 { lane_waiting } else { 1.0 };
            let simple = self.pace(Work::Simple, operation.ty, lanes);
            let muting = if is_masked && self.scop.harmless(operation) != Harmless::Always {
                0.5 * simple
            } else {
                0.0
            };
            match (&operation.op, self.scop.vector_form(id, at)) {
                (_, VectorForm::SquareRoot) => {
                    arithmetic +=
                        copies * waiting * (self.pace(Work::Divide, operation.ty, lanes) + 2.0)
                }
                (Op::Compute { .. }, VectorForm::Call) => {
                    let taken = if is_masked { lanes * profile.chances[at] } else { lanes };
                    let (pace, _) = self.timing(id, at);
                    arithmetic += copies * pace * (taken + f64::from(across))
                }
                (Op::Compute { operands, .. }, VectorForm::LaneByLane)
                    if lanes > 1.0
                        && self.scop.word_division(id, at).is_some()
                        // SSE2 has no comparison of 64 bits, and two lanes make up for nothing.
                        && (operation.ty.bytes <= 4 || self.machine.vector_bytes > 16)
                        && !divergence.is_varying[operands[1]] =>
                {
                    arithmetic += copies * waiting * 16.0 * simple
                }
                (Op::Compute { .. }, VectorForm::LaneByLane) => {
                    arithmetic += copies * waiting * lane_by_lane(lanes, self.timing(id, at))
                }
                (Op::Compute { .. }, _) => {
                    arithmetic += copies
                        * waiting
                        * (self.pace(profile.works[at], profile.narrowed(operation.ty), lanes)
                            + muting)
                }
                (Op::Branch { condition: Some(_), .. }, _) => {
                    arithmetic += copies * waiting * tuning.branch
                }
                (Op::Choose(..) | Op::Check(..) | Op::Index(_) | Op::Phi(_), _) => {
                    arithmetic += copies * waiting * 0.5
                }
                _ => {}
            }
            if let Some(reference) = reference.filter(|it| !self.is_in_register(jam, id, it)) {
                memory += copies
                    * waiting
                    * self.access_in_lanes(jam, id, reference, &direction, crowding);
            }
        }
        (arithmetic.max(memory) + 0.25 * arithmetic.min(memory)) + 0.5
    }

    /// Cycles for one vector of an access. `crowding` is the factor by which rows compete for the cache.
    fn access_in_lanes(
        &self,
        jam: &UnrollAndJam,
        id: StatementId,
        reference: &Reference,
        direction: &Direction,
        crowding: f64,
    ) -> f64 {
        let (tuning, at, lanes) = (self.tuning(), reference.position, f64::from(jam.lanes));
        let (divergence, is_write) = (direction.divergence(), reference.is_write);
        let (whole, each) = if is_write {
            (tuning.store, tuning.lane_store)
        } else {
            (tuning.load, tuning.lane_load)
        };
        let is_masked = jam.lanes > 1
            && divergence.is_masked(divergence.control.homes[at])
            && !reference.is_temporary;
        let can_be_masked = reference.bytes >= f64::from(self.machine.least_masked_bytes);
        let registers = (lanes * reference.bytes / f64::from(self.machine.vector_bytes)).max(1.0);
        let in_a_row = if is_masked && !can_be_masked {
            2.0 * lanes * tuning.branch
        } else {
            registers * whole
        };
        if jam.lanes == 1 && !jam.is_wavefront() {
            return whole;
        }
        if let Place::Computed(address) = self.scop.access((id, at)).place {
            return match divergence.steps[address] {
                _ if !divergence.is_varying[address] => whole,
                Some(step) if step.size as f64 == reference.bytes && step.test.is_none() => {
                    in_a_row + f64::from(u8::from(step.may_wrap))
                }
                Some(step) if step.size as f64 == reference.bytes && can_be_masked => {
                    2.0 * in_a_row + 2.0
                }
                None if self.is_transposed_row(jam, id, at) => {
                    tuning.transposed_load + lanes * tuning.lane_load / 2.0
                }
                _ if !is_write
                    && self.machine.can_permute(reference.bytes as u32, jam.lanes)
                    && divergence
                        .smooth_subscript(self.scop, id, address, reference.bytes as u32)
                        .is_some() =>
                {
                    tuning.window
                }
                _ => lanes * (tuning.lane_gather + each - tuning.lane_load),
            };
        }
        if direction.repetition(at).is_some() && !is_masked && !jam.is_wavefront() {
            return whole + tuning.lane_shift.0;
        }
        match Model::across_lanes(jam, id, reference) {
            Stride::Zero => return whole,
            Stride::Unit => return in_a_row,
            Stride::Other => {}
        }
        if direction.pattern(at) == Pattern::Varying && reference.buffers == 1.0 && !is_write {
            return lanes * tuning.lane_gather * crowding;
        }
        if self.spans_iterations(jam, id, reference) && direction.fields(at).is_none() {
            let mut others = self.profile(id).references.iter();
            let is_first =
                others.all(|other| other.array != reference.array || other.position >= at);
            return match (is_write, is_first) {
                (true, _) => tuning.transposed_store * crowding,
                (false, true) => tuning.transposed_load * crowding,
                (false, false) => tuning.lane_shift.0,
            };
        }
        let fields = direction.fields(at).map_or(1, |group| group.members.len()) as f64;
        match direction.pattern(at) {
            Pattern::Packed(bytes) if !is_masked => f64::from(bytes * bytes) * 0.5 + whole,
            Pattern::Strided(stride)
                if !jam.is_wavefront()
                    && (can_be_masked || !is_masked)
                    && (!is_write
                        || fields == f64::from(stride)
                        || self.machine.has_mask_registers) =>
            {
                f64::from(stride) * (in_a_row / fields + 0.5 * registers)
            }
            _ if is_masked && !is_write && fields == 1.0 => lanes * tuning.lane_gather * crowding,
            _ => {
                (lanes / fields * (each + if is_masked { 0.5 } else { 0.0 })
                    + (fields * reference.bytes / 4.0).clamp(1.0, fields).log2()
                        * (reference.bytes / 4.0).min(1.0))
                    * crowding
            }
        }
    }

    fn jammed(&self, jam: &UnrollAndJam, node: &Schedule, spans: &Spans) -> f64 {
        let Schedule::Loop(this) = node else {
            return match node {
                Schedule::Statement(id) => self.runs(*id, spans) * self.in_lanes(jam, *id),
                _ => node.children().iter().map(|child| self.jammed(jam, child, spans)).sum(),
            };
        };
        let (statements, inside) = (node.statements(), self.inside(this, spans));
        let hottest = self.hottest(&statements);
        let work = self.jammed(jam, &this.body, &inside);
        let counter =
            Model::counter_of(&this.hyperplane, hottest).filter(|_| !this.body.has_loop());
        let is_chained = counter.is_some_and(|counter| {
            self.carried(&statements, self.scop[hottest].loops[counter])
                .iter()
                .any(|direction| direction.is_flow)
        });
        let writes = || {
            statements.iter().flat_map(|&id| {
                self.profile(id)
                    .references
                    .iter()
                    .filter(|reference| reference.is_write)
                    .map(move |write| (id, write))
            })
        };
        let written: Vec<ArrayId> = writes().map(|(_, write)| write.array).collect();
        let through_memory = if writes().all(|(id, write)| {
            self.is_in_register(jam, id, write) || self.spans_iterations(jam, id, write)
        }) {
            if jam.is_wavefront() { self.tuning().lane_shift.1 } else { 0.0 }
        } else {
            self.tuning().forwarding + f64::from(jam.lanes)
        };
        let chain = statements.iter().map(|&id| self.latency(id, &written)).fold(0.0, f64::max)
            + through_memory;
        work.max(if is_chained { chain * self.runs(hottest, &inside) } else { 0.0 })
            + (0.5 * self.tuning().loop_start
                + counter.map_or(0.0, |at| self.beside_batches(jam, hottest, at)))
                * self.runs(hottest, spans)
    }

    /// What a real call adds to one run of a loop whose lanes have rows of their own: each lane's address, and the steps
    /// that fill no batch.
    fn beside_batches(&self, jam: &UnrollAndJam, id: StatementId, counter: usize) -> f64 {
        let (profile, tuning) = (self.profile(id), self.tuning());
        let is_transposed = |it: &&Reference| {
            Model::across_lanes(jam, id, it) == Stride::Other && it.stride(counter) == Stride::Unit
        };
        let lane = |it: &Reference| if it.is_write { tuning.lane_store } else { tuning.lane_load };
        let step: f64 = profile.references.iter().filter(is_transposed).map(lane).sum();
        let counts = self.is_sized && jam.lanes > 1 && !jam.has_scalar_edges;
        f64::from(u32::from(counts) * jam.vectors * jam.lanes)
            * step
            * (STEPS_BESIDE_BATCHES.min(profile.extents[counter]) + STEPS_FOR_ADDRESSES)
    }

    /// The factor by which the memory traffic of unroll-and-jam is slower than a stream's.
    pub fn jam_traffic(&self, jam: &UnrollAndJam) -> f64 {
        let hottest = self.hottest(&jam.body.statements());
        let inner = Model::inner_counter(jam, hottest);
        let is_shared = |reference: &Reference| {
            self.scop.sites(reference.array).iter().any(|site| !jam.columns.contains_key(&site.0))
        };
        let walks = |reference: &&Reference| {
            inner.is_some_and(|inner| {
                // Rows that data picks are as far apart in any order.
                reference.crosses_rows(inner) && reference.has_subscripts
                    || reference.is_temporary
                        && reference.coefficients.len() > 1
                        && reference.stride(inner) != Stride::Zero
                        && is_shared(reference)
            })
        };
        let walkers = self.profile(hottest).references.iter().filter(walks);
        let run = walkers
            .map(|reference| reference.bytes * f64::from(jam.vectors * jam.lanes))
            .reduce(f64::min);
        run.map_or(1.0, |run| {
            // From a few lines on, the prefetcher gets going within a row.
            let line = self.tuning().line_bytes;
            1.0 + self.tuning().bytes_lost_per_row / (run + line) * (2.0 * line / run).min(1.0)
        })
    }

    pub fn jam(&self, jam: &UnrollAndJam, spans: &Spans) -> f64 {
        let statements = jam.body.statements();
        let hottest = self.hottest(&statements);
        let writes = statements.iter().flat_map(|&id| {
            self.profile(id).references.iter().map(move |reference| (id, reference))
        });
        let in_registers: BTreeSet<_> = writes
            .filter(|&(id, write)| write.is_write && self.is_in_register(jam, id, write))
            .map(|(id, write)| {
                if write.is_temporary {
                    (write.array, 0)
                } else {
                    (write.array, if id == hottest { write.position } else { 0 })
                }
            })
            .collect();
        let registers = in_registers.len() as f64 * f64::from(jam.height * jam.vectors);
        let spills = (registers
            / (f64::from(self.machine.vector_registers) - self.tuning().spare_registers).max(1.0))
        .max(1.0);
        let extent = |hyperplane: &Hyperplane| {
            Model::counter_of(hyperplane, hottest)
                .map(|at| (self.profile(hottest).extents[at], self.profile(hottest).is_known(at)))
        };
        // A block at an edge takes about as long as two whole ones.
        let edges = |hyperplane: Option<&Hyperplane>, size: u32| {
            let least = if self.is_sized { size.into() } else { 1.0 };
            hyperplane
                .and_then(extent)
                .map_or(1.0, |it| 1.0 + 1.5 * f64::from(size - 1) / it.0.max(least))
        };
        let start =
            if jam.body.has_loop() { self.tuning().block_start + 2.0 * registers } else { 2.0 };
        let blocks = self.runs(hottest, spans) * start;
        let whole = (self.jammed(jam, &jam.body, spans) * spills + blocks)
            * edges(jam.rows.as_ref(), jam.height);
        let aside = self.transpositions(jam, spans) + self.price_of_code(jam);
        if self.has_slow_edges(jam) {
            return self.with_edges(jam, spans, whole) + aside;
        }
        let whole = whole * self.ramps_of_copies(jam, spans);
        if !self.is_sized {
            return whole * edges(Some(&jam.columns), jam.vectors * jam.lanes) + aside;
        }
        let width = f64::from(jam.vectors * jam.lanes);
        let (columns, is_known) = extent(&jam.columns).unwrap_or((width, true));
        let whole = self.with_diagonal(jam, spans, whole, width.min(columns));
        // All blocks but the last are whole.
        let rest = match () {
            () if columns < width => columns,
            () if is_known => columns % width,
            () => (SHARE_OF_A_LAST_BLOCK * (width - 1.0)).min(columns / 2.0),
        };
        let counted = (columns / width).max(1.0);
        ((columns - rest) / width * whole + self.partial(jam, spans, whole, rest)) / counted + aside
    }

    /// The cycles of blocks of so many columns, given those for rectangles. Where a bound of the innermost loop moves
    /// from lane to lane, as many steps as there are columns lack some lanes.
    fn with_diagonal(&self, jam: &UnrollAndJam, spans: &Spans, whole: f64, columns: f64) -> f64 {
        let id = self.hottest(&jam.body.statements());
        let (Some(column), false) = (Model::counter_of(&jam.columns, id), jam.is_wavefront())
        else {
            return whole;
        };
        let inner = jam.body.loops().filter(|it| it.hyperplane.contains_key(&id));
        let inner = inner.filter_map(|it| Model::counter_of(&it.hyperplane, id));
        let cut = inner.filter(|&at| self.profile(id).ends_on(at, column));
        let Some(steps) = cut.map(|at| self.span(id, at, spans)).reduce(f64::min) else {
            return whole;
        };
        let share = (columns / steps).min(2.0);
        whole * (1.0 - share / 2.0)
            + DIAGONAL_SLOWDOWN * share * self.partial(jam, spans, whole, columns / 2.0)
    }

    /// Whether all lanes of a block's hottest statement touch one cell or neighbouring ones, with no copy to make it so.
    pub fn has_lanes_in_a_row(&self, jam: &UnrollAndJam) -> bool {
        let id = self.hottest(&jam.body.statements());
        let mut references = self.profile(id).references.iter();
        jam.packed.is_empty()
            && references.all(|it| Model::across_lanes(jam, id, it) != Stride::Other)
    }

    /// Whether the hottest loop of a partial block runs in all its vectors, under masks that do not change.
    pub fn has_steady_masks(&self, jam: &UnrollAndJam) -> bool {
        let id = self.hottest(&jam.body.statements());
        let (profile, direction) =
            (self.profile(id), self.direction(id, &jam.shifts()[&id].counters, jam.lanes));
        let is_free = |at: usize| {
            let mut own = profile.references.iter().filter(|it| it.position == at);
            own.any(|it| it.is_temporary || jam.packs(it.array) || self.is_in_register(jam, id, it))
        };
        let mut axes =
            jam.rows.iter().chain([&jam.columns]).filter_map(|it| Model::counter_of(it, id));
        let is_tied = |inner: usize| axes.any(|axis| profile.ties(inner, axis));
        jam.lanes > 1
            && !jam.is_wavefront()
            && profile.is_convex
            && !Model::inner_counter(jam, id).is_some_and(is_tied)
            && self.machine.masks_cheaply(self.scop, id, &direction, is_free)
    }

    /// Whether a block that lacks some columns would gain by transposing its rows in registers, for little more code.
    pub fn suits_partial_batches(&self, jam: &UnrollAndJam) -> bool {
        let id = self.hottest(&jam.body.statements());
        let (profile, column) =
            (self.profile(id), Model::counter_of(&jam.columns, id).unwrap_or(0));
        let apart = self.cells_apart(jam, id);
        let (width, size) = (jam.vectors * jam.lanes, self.scop[id].operations.len() as u32);
        jam.height == 1
            && jam.vectors <= 2
            && !jam.is_wavefront()
            && size * jam.vectors <= MAX_OPERATIONS_IN_PARTIAL_BATCHES
            && !(profile.is_known(column) && profile.extents[column] % f64::from(width) == 0.0)
            && !Model::inner_counter(jam, id).is_some_and(|inner| profile.ties(inner, column))
            && !apart.is_empty()
            && apart.iter().all(|it| it.has_subscripts && self.spans_iterations(jam, id, it))
    }

    /// The cycles if each block had only so many columns, given those for `whole` blocks. Each vector is tested for
    /// whether it has any, shares no load with the others, and runs under a mask.
    fn partial(&self, jam: &UnrollAndJam, spans: &Spans, whole: f64, columns: f64) -> f64 {
        let (lanes, vectors) = (f64::from(jam.lanes), f64::from(jam.vectors));
        let used = (columns / lanes).ceil();
        let inside = jam.body.loops().fold(spans.clone(), |spans, this| self.inside(this, &spans));
        // A load waits for a masked store to get to the cache, even if it wants only cells that were masked off.
        let stalls = |id: StatementId| {
            let in_memory = || {
                self.profile(id)
                    .references
                    .iter()
                    .filter(|it| !it.is_temporary && !self.is_in_register(jam, id, it))
            };
            let is_read = |array: ArrayId| in_memory().any(|it| it.array == array && !it.is_write);
            let stalls = jam.lanes > 1 && in_memory().any(|it| it.is_write && is_read(it.array));
            // Where a whole row is shorter than a vector, each step waits for the one before.
            let is_short = Model::counter_of(&jam.columns, id)
                .is_some_and(|at| self.profile(id).extents[at] < lanes);
            let wait = if is_short {
                self.tuning().masked_forwarding
            } else {
                self.tuning().failed_forwarding
            };
            f64::from(u8::from(stalls)) * self.runs(id, &inside) * wait
        };
        let stalls: f64 = jam.body.statements().into_iter().map(stalls).sum();
        if columns > 0.0 && self.has_steady_masks(jam) {
            // A mask takes a register to mute operands, and without mask registers another one to load them.
            let masks = jam.vectors * if self.machine.has_mask_registers { 1 } else { 2 };
            let needed =
                f64::from(jam.height * jam.vectors + masks) + self.tuning().spare_registers;
            let spills = (needed / f64::from(self.machine.vector_registers)).max(1.0);
            return whole * self.tuning().masked_steps * spills * spills + stalls;
        }

        let of_statement = |id: StatementId| {
            let profile = self.profile(id);
            // Without masks in hardware, and for cells that lie apart, each lane has a test of its own.
            let is_tested = |it: &&Reference| match Model::across_lanes(jam, id, it) {
                _ if jam.lanes == 1 || it.is_temporary || self.is_in_register(jam, id, it) => false,
                Stride::Zero => false,
                Stride::Unit => it.bytes < f64::from(self.machine.least_masked_bytes),
                Stride::Other => true,
            };
            let tested: f64 = profile
                .references
                .iter()
                .filter(is_tested)
                .map(|it| profile.repeats[it.position])
                .sum();
            let step = self.tuning().partial_vector * vectors
                + used * lanes * tested * self.tuning().tested_lane;
            self.runs(id, &inside) * f64::from(jam.height) * step
        };

        let steps: f64 = jam.body.statements().into_iter().map(of_statement).sum();
        let one_by_one =
            whole * (PARTIAL_BLOCK[0] + PARTIAL_BLOCK[1] * used / vectors) + steps + stalls;
        let id = self.hottest(&jam.body.statements());
        let unbatched = match Model::inner_counter(jam, id).filter(|_| jam.has_partial_batches) {
            Some(inner) => (STEPS_BESIDE_BATCHES / self.span(id, inner, spans)).min(1.0),
            None => 1.0,
        };
        let in_batches = whole * self.tuning().masked_steps;
        f64::from(u8::from(columns > 0.0))
            * (unbatched * one_by_one + (1.0 - unbatched) * in_batches)
    }

    /// The cycles to copy the packed arrays, and to copy them back.
    fn transpositions(&self, jam: &UnrollAndJam, spans: &Spans) -> f64 {
        let (statements, tuning) = (jam.body.statements(), self.tuning());
        let of_array = |&(array, packing): &(ArrayId, Packing)| {
            let references =
                |&id: &StatementId| self.profile(id).references.iter().map(move |it| (id, it));
            let own = || statements.iter().flat_map(references).filter(|it| it.1.array == array);
            let spans = if packing == Packing::Ahead { &Spans::new() } else { spans };
            let cells = |(id, it): (StatementId, &Reference)| {
                self.cells(id, it, spans) * self.runs(id, spans)
            };
            let back = if own().any(|it| it.1.is_write) {
                tuning.load + tuning.transposed_store
            } else {
                0.0
            };
            let each = tuning.transposed_load + tuning.store + back;
            own().map(cells).fold(0.0, f64::max) * each * TRANSPOSITION_OVERHEAD
                / f64::from(jam.lanes)
        };
        jam.packed.iter().map(of_array).sum()
    }

    /// The loads and stores that a block makes one lane at a time, at least at its edges.
    pub fn lane_accesses(&self, jam: &UnrollAndJam) -> u32 {
        let scattered = |id: StatementId| {
            let direction = self.direction(id, &jam.shifts()[&id].counters, jam.lanes);
            let per_vector = |one: &Reference| match (
                direction.pattern(one.position),
                direction.fields(one.position),
            ) {
                _ if Model::across_lanes(jam, id, one) != Stride::Other => 0,
                (Pattern::Strided(stride), _) if !jam.is_wavefront() => stride,
                (_, group) => jam.lanes / group.map_or(1, |it| it.members.len() as u32),
            };
            self.profile(id).references.iter().map(per_vector).sum::<u32>()
        };
        jam.body.statements().into_iter().map(scattered).sum::<u32>() * jam.height * jam.vectors
    }

    /// Keeps statements that take little of the time from getting many copies.
    fn price_of_code(&self, jam: &UnrollAndJam) -> f64 {
        let statements = jam.body.statements().into_iter();
        let size: usize = statements.map(|id| self.scop[id].operations.len()).sum();
        let operations = size as u32 * jam.height * jam.vectors + 3 * self.lane_accesses(jam);
        f64::from(operations) * self.most_instances() * PRICE_OF_CODE
    }
}
