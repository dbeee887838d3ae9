//! Emits a jam's innermost loop in batches of steps, wherever all lanes are in use.

use super::Emitter;
use super::expr::Arithmetic;
use super::lanes::Part;
use super::loops::Advice;
use crate::ast::{For, Node, counter_name};
use crate::kernel::{Batch, Batched, Block, Touch};
use crate::llvm::{Opcode::*, Predicate::*, Type, Value};
use crate::model::{Site, StatementId};
use std::collections::HashMap;

/// The batch that is being emitted.
pub struct Running<'a> {
    block: &'a Block,
    pub plan: &'a Batch,
    /// The counters of each step's first lane.
    counters: HashMap<i64, Vec<Value>>,
    step: i64,
    /// What memory held when the batch began, and what each access has read or written.
    loaded: HashMap<Touch, Value>,
    seen: HashMap<Touch, Value>,
}

impl<'a> Emitter<'a> {
    fn running(&mut self) -> &mut Running<'a> {
        self.batch.as_mut().expect("a batch is being emitted")
    }

    /// Binds the counters for an iteration of the loop, and returns them.
    fn bind_iteration(&mut self, this: &For, base: Value, step: i64) -> Vec<Value> {
        let counter = self.builder.exact(LLVMAdd, base, self.long().constant(step));
        self.names.insert(this.counter.clone(), counter);
        let run =
            |node: &'_ Node| if let Node::Run(_, at) = node { Some(at.clone()) } else { None };
        let counters =
            this.body.nodes().into_iter().find_map(run).expect("the loop has a statement");
        self.bind(&counters, counter_name);
        (0..counters.len()).map(|at| self.names[&counter_name(at)]).collect()
    }

    /// A loop that takes a batch where it can, and otherwise one step in the lanes that have it.
    pub(super) fn batched_loop(
        &mut self,
        this: &For,
        batched: &'a Batched,
        start: Value,
        last: Value,
    ) {
        let Batched { statements, plan, steps_left } = batched;
        let (block, long) = (self.jam.expect("a batch is in a jam"), self.long());
        let is_full = |emitter: &mut Self, base: Value, step: i64| {
            emitter.bind_iteration(this, base, step);
            let (at, bound) =
                (emitter.names[&this.counter], if step < 0 { LLVMIntSGE } else { LLVMIntSLE });
            let is_inside = emitter.builder.compare(bound, at, if step < 0 { start } else { last });
            statements.iter().fold(is_inside, |all, id| {
                let holds = emitter.truth(&block.is_full[id]);
                emitter.builder.select(all, holds, all)
            })
        };
        let next = self.alloca(long, "batch.next");
        self.builder.store(start, next);
        let is_left = |emitter: &mut Self| {
            emitter.builder.compare(LLVMIntSLE, emitter.builder.load(long, next), last)
        };
        self.repeat_while(|emitter| {
            let first = emitter.builder.load(long, next);
            // The steps in which all lanes run have no gap.
            let ends = [-plan.history(), plan.steps - 1].map(|step| is_full(emitter, first, step));
            emitter.when(emitter.builder.binary(LLVMAnd, ends[0], ends[1]), |emitter| {
                emitter.start_batch(this, block, plan, first);
                let slots: Vec<(Touch, Value, Type)> = (plan.carried.iter())
                    .map(|&touch| {
                        let value = emitter
                            .at_touch(touch, |emitter, part| emitter.load_lanes(touch.site, part));
                        let slot = emitter.alloca(value.ty(), "batch.carried");
                        emitter.builder.store(value, slot);
                        (touch, slot, value.ty())
                    })
                    .collect();
                emitter.bind_iteration(this, first, 0);
                let steps_left = emitter.number_in(steps_left, Arithmetic::Wrapping);
                let builder = &emitter.builder;
                let end = builder.intrinsic(
                    "smin",
                    &[long],
                    &[last, builder.exact(LLVMAdd, first, steps_left)],
                );
                let end = builder.exact(LLVMSub, end, long.constant(plan.steps - 1));
                emitter.count_while(first, end, plan.steps, Advice::Leave, |emitter, first| {
                    emitter.start_batch(this, block, plan, first);
                    emitter.steps_of_batch(statements, &slots);
                    emitter.builder.store(
                        emitter.builder.exact(LLVMAdd, first, long.constant(plan.steps)),
                        next,
                    );
                    emitter.is_unspoiled()
                });
                emitter.batch = None;
            });
            let has_step = is_left(emitter);
            emitter.when(has_step, |emitter| {
                let counter = emitter.builder.load(long, next);
                for &id in statements {
                    let counters = emitter.bind_iteration(this, counter, 0);
                    emitter.in_some_lanes(block, id, &counters);
                }
                emitter
                    .builder
                    .store(emitter.builder.exact(LLVMAdd, counter, long.constant(1)), next);
            });
            is_left(emitter)
        });
    }

    fn start_batch(&mut self, this: &For, block: &'a Block, plan: &'a Batch, first: Value) {
        let counters = (-plan.history()..plan.steps)
            .map(|step| (step, self.bind_iteration(this, first, step)))
            .collect();
        self.batch = Some(Running {
            block,
            plan,
            counters,
            step: 0,
            loaded: HashMap::new(),
            seen: HashMap::new(),
        });
    }

    fn steps_of_batch(&mut self, statements: &[StatementId], slots: &[(Touch, Value, Type)]) {
        let (block, plan) = (self.running().block, self.running().plan);
        for &(touch, slot, ty) in slots {
            let value = self.builder.load(ty, slot);
            self.running().seen.insert(touch, value);
        }
        for step in 0..plan.steps {
            self.running().step = step;
            let counters = self.running().counters[&step].clone();
            statements.iter().for_each(|&id| self.in_all_lanes(block, id, &counters));
        }
        let mut stores = Vec::new();
        for &site in plan.sites.keys().filter(|&&site| self.scop.is_write(site)) {
            for (row, number) in block.vectors() {
                let touches = (0..plan.steps).map(|step| Touch { step, site, row, number });
                let values: Vec<Value> = touches.map(|touch| self.compose(touch)).collect();
                stores.push((Touch { step: 0, site, row, number }, values));
            }
        }
        stores.into_iter().for_each(|(first, values)| self.store_steps(first, values));
        for &(touch, slot, _) in slots {
            let value = self.running().seen[&Touch { step: touch.step + plan.steps, ..touch }];
            self.builder.store(value, slot);
        }
    }

    fn at_touch<T>(&mut self, touch: Touch, work: impl FnOnce(&mut Self, Part) -> T) -> T {
        let (block, counters) =
            (self.running().block, self.running().counters[&touch.step].clone());
        work(
            self,
            Part { block, counters: &counters, row: touch.row, number: touch.number, active: None },
        )
    }

    /// Carries out a read, or notes the write of a value, if the batch handles that access.
    pub(super) fn in_batch(
        &mut self,
        site: Site,
        part: Part,
        written: Option<Value>,
    ) -> Option<Value> {
        let batch = self.batch.as_ref().filter(|batch| batch.plan.sites.contains_key(&site))?;
        let touch = Touch { step: batch.step, site, row: part.row, number: part.number };
        let value = written.unwrap_or_else(|| self.compose(touch));
        self.running().seen.insert(touch, value);
        Some(value)
    }

    /// Puts a vector together from its sources.
    fn compose(&mut self, touch: Touch) -> Value {
        let sources = &self.running().plan.sources[&touch];
        let lane = |(lane, source): (u32, &Option<(Touch, u32)>)| match *source {
            Some((source, lane)) => {
                let is_seen = source.step < 0 || self.scop.is_write(source.site);
                (if is_seen { self.running().seen[&source] } else { self.load_steps(source) }, lane)
            }
            None => {
                let cell =
                    self.at_touch(touch, |this, part| this.load_lane(touch.site, part, lane));
                (self.builder.splat(cell, sources.len() as u32), lane)
            }
        };
        let lanes: Vec<(Value, u32)> = (0..).zip(sources).map(lane).collect();
        self.builder.pick_lanes(&lanes)
    }

    /// The address of the cells that one lane touches in all steps.
    fn address_of_steps(&mut self, touch: Touch, lane: u32, is_reversed: bool) -> Value {
        let step = if is_reversed { self.running().plan.steps - 1 } else { 0 };
        self.at_touch(Touch { step, ..touch }, |this, part| {
            this.bind_own(touch.site.0, part, lane, false);
            this.address(touch.site)
        })
    }

    /// What memory holds for a read. If its steps are neighbours there, all are loaded.
    fn load_steps(&mut self, touch: Touch) -> Value {
        if let Some(&value) = self.running().loaded.get(&touch) {
            return value;
        }
        let (site, plan, lanes) = (touch.site, self.running().plan, self.running().block.jam.lanes);
        let Some(is_reversed) = plan.sites[&site] else {
            let value = self.at_touch(touch, |this, part| this.load_lanes(site, part));
            return *self.running().loaded.entry(touch).or_insert(value);
        };
        let element = self.ty(&self.scop[site.0].operations[site.1]);
        let load = |lane: u32| {
            let from = self.address_of_steps(touch, lane, is_reversed);
            let cells = self.builder.load(element.vector(plan.steps as u32), from);
            self.describe_vector(cells, self.scop.access(site), element)
        };
        let rows: Vec<Value> = (0..lanes).map(load).collect();
        let side_by_side = |first: usize| {
            let group: Vec<Value> =
                rows[first..].iter().copied().step_by(plan.steps as usize).collect();
            self.builder.concatenate(&group)
        };
        let mut values =
            self.builder.transpose_squares((0..plan.steps as usize).map(side_by_side).collect());
        if is_reversed {
            values.reverse();
        }
        self.running()
            .loaded
            .extend((0..).zip(values).map(|(step, value)| (Touch { step, ..touch }, value)));
        self.running().loaded[&touch]
    }

    /// Stores one vector's value for each step.
    fn store_steps(&mut self, first: Touch, mut values: Vec<Value>) {
        let (site, plan, lanes) = (first.site, self.running().plan, self.running().block.jam.lanes);
        let Some(is_reversed) = plan.sites[&site] else {
            for (step, value) in (0..).zip(values) {
                self.at_touch(Touch { step, ..first }, |this, part| {
                    this.store_lanes(site, part, value)
                });
            }
            return;
        };
        if is_reversed {
            values.reverse();
        }
        let (steps, rows) = (plan.steps as u32, self.builder.transpose_squares(values));
        for lane in 0..lanes {
            let (row, start) = (rows[(lane % steps) as usize], lane - lane % steps);
            let cells = self.builder.shuffle(row, row, start..start + steps);
            let to = self.address_of_steps(first, lane, is_reversed);
            self.describe_vector(
                self.builder.store(cells, to),
                self.scop.access(site),
                row.ty().element(),
            );
        }
    }
}
