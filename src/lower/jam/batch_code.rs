//! Lowers a block's innermost loop in batches of steps, wherever the lanes in use stay the same.

use super::Block;
use super::batch::{Batch, Touch};
use crate::ast::{Expr, For};
use crate::lir::{Address, Stmt, Value, VariableId};
use crate::lower::lowering::Lowering;
use crate::lower::vectorizer::{Forwarding, Lanes};
use crate::model::{Site, StatementId};
use std::collections::HashMap;

/// One vector of a block, with its mask and the block's columns that run, unless all do.
struct Vector {
    row: i64,
    number: i64,
    mask: Option<Value>,
    extent: Option<[Expr; 2]>,
}

impl Vector {
    fn limit<'l>(&self, lanes: Lanes<'l>) -> Lanes<'l> {
        Lanes { runs: self.mask, extent: self.extent.clone(), ..lanes }
    }
}

/// The batch that is being lowered.
struct Running<'b> {
    block: &'b Block,
    vectors: &'b [Vector],
    plan: &'b Batch,
    /// The counters of each step's first lane.
    counters: HashMap<i64, Vec<Expr>>,
    /// For the rows that data picks: each lane's pointer in the first batch, and the steps since then.
    starts: HashMap<Touch, Vec<Value>>,
    taken: Expr,
    /// What memory held when the batch began, and what each access has read or written.
    loaded: HashMap<Touch, Value>,
    seen: HashMap<Touch, Value>,
}

/// One vector of one step of a batch.
struct Place<'p, 'b> {
    batch: &'p mut Running<'b>,
    statement: StatementId,
    step: i64,
    vector: (i64, i64),
}

impl Place<'_, '_> {
    /// `None` for an access that the batch leaves alone.
    fn touch(&self, at: usize) -> Option<Touch> {
        let (site, (row, number)) = ((self.statement, at), self.vector);
        self.batch.plan.sites.contains_key(&site).then_some(Touch {
            step: self.step,
            site,
            row,
            number,
        })
    }
}

impl Forwarding for Place<'_, '_> {
    fn read(&mut self, lowering: &mut Lowering, at: usize) -> Option<Value> {
        let (site, (row, number)) = ((self.statement, at), self.vector);
        if let Some(&is_reversed) = self.batch.plan.rows.get(&site) {
            let (touch, taken) =
                (Touch { step: self.step, site, row, number }, self.batch.taken.clone());
            let starts = self.batch.starts[&Touch { step: 0, ..touch }].clone();
            let lowest = |lowering: &mut Lowering, lane: u32, back: i64| {
                let cells =
                    if is_reversed { Expr::from(-back) - taken.clone() } else { taken.clone() };
                lowering.through_pointer(site, starts[lane as usize], cells)
            };
            return Some(self.batch.load_rows(lowering, touch, is_reversed, lowest));
        }
        let touch = self.touch(at)?;
        let value = self.batch.compose(lowering, touch);
        self.batch.seen.insert(touch, value);
        Some(value)
    }

    fn write(&mut self, at: usize, value: Value) -> bool {
        self.touch(at).map(|touch| self.batch.seen.insert(touch, value)).is_some()
    }
}

impl Lowering<'_> {
    /// Where each lane is in one step, in the rows that data picks.
    fn starts_of_rows(
        &mut self,
        block: &Block,
        plan: &Batch,
        this: &For,
        step: &Expr,
    ) -> HashMap<Touch, Vec<Value>> {
        let mut starts = HashMap::new();
        for (&site, (row, number)) in
            plan.rows.keys().flat_map(|it| block.vectors().map(move |vector| (it, vector)))
        {
            let (counters, address) = (
                self.iteration(this, step.clone()),
                self.scop[site.0].operations[site.1].op.operands()[0],
            );
            let lanes = self.with_registers(block, site.0, &counters, row, number);
            let pointers =
                self.vectorize_slice(&lanes, [address])[address].expect("it has been computed");
            starts.insert(
                Touch { step: 0, site, row, number },
                (0..lanes.count).map(|lane| self.code.lane(pointers, lane)).collect(),
            );
        }
        starts
    }

    /// Runs batches from the step `first` on, for as long as they end by `last`. `next` gets the step after. With an `extent`,
    /// just those columns run.
    pub(super) fn batches(
        &mut self,
        (block, extent): (&Block, Option<[Expr; 2]>),
        (statements, plan): (&[StatementId], &Batch),
        this: &For,
        ends: [Expr; 2],
        next: VariableId,
    ) {
        let scop = self.scop;
        let only_copies =
            |&id: &StatementId| scop[id].operations.iter().all(|it| it.op.access().is_some());
        let counters = self.iteration(this, ends[0].clone());
        let vector = |(row, number)| {
            let lanes = block.lanes(statements[0], &counters, row, number);
            let mask = extent.as_ref().map(|it| self.mask_of(&lanes, it));
            Vector { row, number, mask, extent: extent.clone() }
        };
        let all = Vec::from_iter(block.vectors().map(vector));
        // A block with transposed copies has independent lanes. The copies have no latency to hide, and fewer rows at
        // a time stay in the cache.
        let is_apart = statements.iter().all(only_copies)
            && !block.jam.packed.is_empty()
            && plan.carried.is_empty()
            && plan.rows.is_empty();
        for vectors in all.chunks(if is_apart { 1 } else { all.len() }) {
            self.batches_of(block, vectors, (statements, plan), this, ends.clone(), next);
        }
    }

    /// The same for some of the block's vectors.
    fn batches_of(
        &mut self,
        block: &Block,
        vectors: &[Vector],
        (statements, plan): (&[StatementId], &Batch),
        this: &For,
        [first, last]: [Expr; 2],
        next: VariableId,
    ) {
        let (origin, starts) = (first.clone(), self.starts_of_rows(block, plan, this, &first));
        let start_batch = |it: &mut Self, first: &Expr| Running {
            starts: starts.clone(),
            taken: first.clone() - origin.clone(),
            block,
            vectors,
            plan,
            counters: (-plan.history()..plan.steps)
                .map(|step| (step, it.iteration(this, first.clone() + step)))
                .collect(),
            loaded: HashMap::new(),
            seen: HashMap::new(),
        };
        let before = start_batch(self, &first);
        let carry = |&touch: &Touch| {
            let value = self.load(&before.lanes(touch), touch.site.1);
            (touch, self.code.variable_from("carried", value))
        };
        let carried: Vec<(Touch, VariableId)> = plan.carried.iter().map(carry).collect();
        let end = self.code.exact("", last - (plan.steps - 1));
        let built = self.build_loop(&this.counter, (first, end, plan.steps), true, |it, first| {
            start_batch(it, &first).run(it, statements, &carried);
            let following = it.code.exact("", first + plan.steps);
            it.code.assign(next, following);
        });
        self.code.push(Stmt::For(Box::new(built)));
    }
}

impl<'b> Running<'b> {
    fn lanes(&self, touch: Touch) -> Lanes<'b> {
        let lanes =
            self.block.lanes(touch.site.0, &self.counters[&touch.step], touch.row, touch.number);
        let own = self.vectors.iter().find(|it| (it.row, it.number) == (touch.row, touch.number));
        own.unwrap_or(&self.vectors[0]).limit(lanes)
    }

    fn run(
        &mut self,
        lowering: &mut Lowering,
        statements: &[StatementId],
        carried: &[(Touch, VariableId)],
    ) {
        let (block, plan) = (self.block, self.plan);
        self.seen
            .extend(carried.iter().map(|&(touch, variable)| (touch, lowering.code.get(variable))));
        for (step, &statement) in
            (0..plan.steps).flat_map(|step| statements.iter().map(move |id| (step, id)))
        {
            let counters = self.counters[&step].clone();
            // A batch reads whole pieces of the rows that it transposes, and the processor follows those.
            let is_plain = |site: Site| !matches!(plan.sites.get(&site), Some(Some(_)));
            lowering.prefetch_next_block(block, statement, &counters, is_plain);
            for own in self.vectors {
                let vector = (own.row, own.number);
                let lanes = own.limit(
                    lowering.with_registers(block, statement, &counters, own.row, own.number),
                );
                lowering
                    .vectorize(&lanes, Some(&mut Place { batch: self, statement, step, vector }));
            }
        }
        let mut stores = Vec::new();
        for &site in plan.sites.keys().filter(|&&site| lowering.scop.is_write(site)) {
            for &Vector { row, number, .. } in self.vectors {
                let touches = (0..plan.steps).map(|step| Touch { step, site, row, number });
                let values: Vec<Value> =
                    touches.map(|touch| self.compose(lowering, touch)).collect();
                stores.push((Touch { step: 0, site, row, number }, values));
            }
        }
        stores.into_iter().for_each(|(first, values)| self.store_steps(lowering, first, values));
        for &(touch, variable) in carried {
            lowering
                .code
                .set(variable, self.seen[&Touch { step: touch.step + plan.steps, ..touch }]);
        }
    }

    /// Puts a vector together from its sources.
    fn compose(&mut self, lowering: &mut Lowering, touch: Touch) -> Value {
        let sources = &self.plan.sources[&touch];
        let lane = |(lane, source): (u32, &Option<(Touch, u32)>)| match *source {
            Some((source, lane)) if source.step < 0 || lowering.scop.is_write(source.site) => {
                (self.seen[&source], lane)
            }
            Some((source, lane)) => (self.load_steps(lowering, source), lane),
            None => {
                let cell = lowering.load_lane(&self.lanes(touch), touch.site.1, lane);
                (lowering.code.splat(cell, sources.len() as u32), lane)
            }
        };
        let lanes: Vec<(Value, u32)> = (0..).zip(sources).map(lane).collect();
        lowering.code.pick_lanes(&lanes)
    }

    /// The lanes of the step in which each touches the lowest of its cells.
    fn lowest(&self, touch: Touch, is_reversed: bool) -> Lanes<'b> {
        let step = if is_reversed { self.plan.steps - 1 } else { 0 };
        self.lanes(Touch { step, ..touch })
    }

    /// What memory holds for a read. If its steps are neighbours there, all are loaded.
    fn load_steps(&mut self, lowering: &mut Lowering, touch: Touch) -> Value {
        if let Some(&value) = self.loaded.get(&touch) {
            return value;
        }
        let site = touch.site;
        let Some(is_reversed) = self.plan.sites[&site] else {
            let value = lowering.load(&self.lanes(touch), site.1);
            return *self.loaded.entry(touch).or_insert(value);
        };
        let lowest = self.lowest(touch, is_reversed);
        self.load_rows(lowering, touch, is_reversed, |lowering, lane, _| {
            let counters = lowering.nearest_instance(&lowest, site.1, lane);
            lowering.first_cell(site, &counters)
        })
    }

    /// Loads each lane's cells for all steps, unless that has been done, and transposes them. `start` gives a lane's
    /// lowest cell, which lies so many cells below that of the first step.
    fn load_rows(
        &mut self,
        lowering: &mut Lowering,
        touch: Touch,
        is_reversed: bool,
        start: impl Fn(&mut Lowering, u32, i64) -> Address,
    ) -> Value {
        if let Some(&value) = self.loaded.get(&touch) {
            return value;
        }
        let steps = self.plan.steps;
        let load = |lane: u32| {
            let from = start(lowering, lane, if is_reversed { steps - 1 } else { 0 });
            lowering.code.load(lowering.type_of(touch.site).with_lanes(steps as u32), from, None)
        };
        let rows: Vec<Value> = (0..self.block.jam.lanes).map(load).collect();
        let mut values = lowering.code.columns_of(&rows);
        if is_reversed {
            values.reverse();
        }
        self.loaded.extend((0..).zip(values).map(|(step, value)| (Touch { step, ..touch }, value)));
        self.loaded[&touch]
    }

    /// Stores one vector's value for each step.
    fn store_steps(&self, lowering: &mut Lowering, first: Touch, mut values: Vec<Value>) {
        let Some(is_reversed) = self.plan.sites[&first.site] else {
            for (step, value) in (0..).zip(values) {
                lowering.store(&self.lanes(Touch { step, ..first }), first.site.1, value);
            }
            return;
        };
        if is_reversed {
            values.reverse();
        }
        let squares = lowering.code.transpose_squares(values);
        let lanes = self.lowest(first, is_reversed);
        for lane in 0..lanes.count {
            let column = Expr::from(lanes.column(lane));
            let is_within =
                |[low, high]: [Expr; 2]| low.at_most(column.clone()) & column.at_most(high);
            lowering.when(lanes.extent.clone().map_or(Expr::TRUE, is_within), |it| {
                let (cells, to) = (
                    it.code.row_of(&squares, lane),
                    it.first_cell(first.site, &lanes.counters(lane)),
                );
                it.code.store(cells, to, None);
            });
        }
    }
}
