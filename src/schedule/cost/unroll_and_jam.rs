//! Predicts the cycles that the operations in a block of unroll-and-jam take, in vector lanes or
//! not.

use super::model::{Model, Spans};
use super::profile::{Reference, Stride};
use super::workload::PRICE_OF_CODE;
use crate::model::{
    ArrayId, Class, Hyperplane, Op, Schedule, StatementId, UnrollAndJam, VectorForm,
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
        stays(id, reference) && jam.body.statements().into_iter().all(all_stay)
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
        } else {
            reference.stride_along(&jam.shifts()[&id].counters)
        }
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
            && is_whole
            && self.profile(id).is_convex
            && (runs_along || Model::across_lanes(jam, id, reference) == Stride::Unit)
    }

    /// Cycles for one instance of a statement in all lanes.
    fn in_lanes(&self, jam: &UnrollAndJam, id: StatementId) -> f64 {
        let (profile, column) =
            (self.profile(id), Model::counter_of(&jam.columns, id).unwrap_or(0));
        let row = jam.rows.as_ref().and_then(|rows| Model::counter_of(rows, id));
        let scattered: BTreeSet<ArrayId> = (profile.references.iter())
            .filter(|reference| {
                reference.crosses_rows(column) && !self.is_in_register(jam, id, reference)
            })
            .map(|reference| reference.array)
            .collect();
        let crowding = (scattered.len() as f64 * f64::from(jam.vectors * jam.lanes)
            / self.tuning().rows_at_once)
            .sqrt()
            .max(1.0);
        let (mut varies, mut arithmetic, mut memory): (Vec<[bool; 2]>, f64, f64) =
            (Vec::new(), 0.0, 0.0);
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let reference = profile.references.iter().find(|reference| reference.position == at);
            let moves = |counter: Option<usize>| {
                matches!(operation.op, Op::Index(_))
                    || reference.zip(counter).is_some_and(|(reference, counter)| {
                        reference.stride(counter) != Stride::Zero
                    })
            };
            let lane_stride =
                reference.map_or(Stride::Zero, |reference| Model::across_lanes(jam, id, reference));
            let own = [moves(row), moves(None) || lane_stride != Stride::Zero];
            let [down, across] =
                operation.op.operands().into_iter().fold(own, |all, operand| {
                    [0, 1].map(|axis| all[axis] || varies[operand][axis])
                });
            varies.push([down, across]);
            let copies =
                f64::from(if down { jam.height } else { 1 } * if across { jam.vectors } else { 1 });
            let lanes = if across { f64::from(jam.lanes) } else { 1.0 };
            match (&operation.op, reference) {
                _ if self.scop.vector_form(id, at) == VectorForm::SquareRoot => {
                    arithmetic += copies * (self.timing(Class::Divide, operation.ty).0 + 2.0)
                }
                (Op::Compute { class: Class::Scalar, .. }, _) => arithmetic += copies * lanes,
                (Op::Compute { class, .. }, _) => {
                    arithmetic += copies * self.timing(*class, operation.ty).0
                }
                (Op::Choose(..) | Op::Check(..) | Op::Index(_), _) => arithmetic += copies * 0.5,
                (_, Some(reference)) if !self.is_in_register(jam, id, reference) => {
                    memory += copies
                        * match (lane_stride, reference.is_write) {
                            (Stride::Other, true) if self.spans_iterations(jam, id, reference) => {
                                self.tuning().transposed_store * crowding
                            }
                            (Stride::Other, false) if self.spans_iterations(jam, id, reference) => {
                                let is_first = profile.references.iter().all(|other| {
                                    other.array != reference.array || other.position >= at
                                });
                                if is_first {
                                    self.tuning().transposed_load * crowding
                                } else {
                                    self.tuning().lane_shift.0
                                }
                            }
                            (Stride::Other, false) => lanes * self.tuning().lane_load * crowding,
                            (Stride::Other, true) => lanes * self.tuning().lane_store * crowding,
                            (_, false) => self.tuning().load,
                            (_, true) => self.tuning().store,
                        }
                }
                _ => {}
            }
        }
        arithmetic.max(memory) + 0.25 * arithmetic.min(memory) + 0.5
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
            + 0.5 * self.tuning().loop_start * self.runs(hottest, spans)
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
                reference.crosses_rows(inner)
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
            1.0 + self.tuning().bytes_lost_per_row / (run + self.tuning().line_bytes)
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
        // A block at an edge takes as long as two whole ones.
        let edges = |hyperplane: Option<&Hyperplane>, size: u32| {
            let extent = hyperplane
                .and_then(|hyperplane| Model::counter_of(hyperplane, hottest))
                .map(|counter| self.profile(hottest).extents[counter]);
            extent.map_or(1.0, |extent| 1.0 + 1.5 * f64::from(size - 1) / extent)
        };
        let blocks = self.runs(hottest, spans) * (self.tuning().block_start + 2.0 * registers);
        (self.jammed(jam, &jam.body, spans) * spills + blocks)
            * edges(Some(&jam.columns), jam.vectors * jam.lanes)
            * edges(jam.rows.as_ref(), jam.height)
            + self.price_of_code(jam)
    }

    /// The loads and stores that a block makes one lane at a time, at least at its edges.
    pub fn lane_accesses(&self, jam: &UnrollAndJam) -> u32 {
        let scattered = |id: StatementId| {
            let references = self.profile(id).references.iter();
            references.filter(|one| Model::across_lanes(jam, id, one) == Stride::Other).count()
        };
        let all: usize = jam.body.statements().into_iter().map(scattered).sum();
        all as u32 * jam.height * jam.vectors * jam.lanes
    }

    /// Keeps statements that take little of the time from getting many copies.
    fn price_of_code(&self, jam: &UnrollAndJam) -> f64 {
        let statements = jam.body.statements().into_iter();
        let size: usize = statements.map(|id| self.scop[id].operations.len()).sum();
        let operations = size as u32 * jam.height * jam.vectors + 3 * self.lane_accesses(jam);
        f64::from(operations) * self.most_instances() * PRICE_OF_CODE
    }
}
