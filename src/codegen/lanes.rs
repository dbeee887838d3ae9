//! Emits one instance of a statement for all the lanes of a jam's block.

use super::Emitter;
use super::registers::LINE;
use crate::ast::{Expr, counter_name};
use crate::kernel::{Block, Spread};
use crate::llvm::{Location, Opcode::*, Predicate::*, Type, Value};
use crate::model::{Access, ArrayId, Class, Harmless, Op, Site, StatementId, Storage};

/// One vector of one row of a block.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub block: &'a Block,
    /// The counters of the block's first lane.
    pub counters: &'a [Value],
    pub row: i64,
    pub number: i64,
    /// If not all lanes of the row run: which of this vector do, and the row's first and last.
    pub active: Option<(Value, Value, Value)>,
}

impl Part<'_> {
    fn lanes(&self) -> u32 {
        self.block.jam.lanes
    }
}

impl<'a> Emitter<'a> {
    pub(super) fn statement_in_lanes(&mut self, block: &'a Block, id: StatementId) {
        let counters: Vec<Value> =
            (0..self.scop[id].depth()).map(|at| self.names[&counter_name(at)]).collect();
        let full = |this: &mut Self| this.in_all_lanes(block, id, &counters);
        let partial = |this: &mut Self| this.in_some_lanes(block, id, &counters);
        match &block.is_full[&id] {
            &Expr::TRUE => full(self),
            test if self.is_on_ramp || *test == Expr::FALSE => partial(self),
            test => {
                let is_full = self.truth(test);
                self.either(is_full, full, partial);
            }
        }
    }

    pub(super) fn in_all_lanes(&mut self, block: &Block, id: StatementId, counters: &[Value]) {
        let part = |row, number| Part { block, counters, row, number, active: None };
        self.prefetch_next_block(id, part(0, 0));

        block.vectors().for_each(|(row, number)| self.vector(id, part(row, number)));
    }

    /// Runs the lanes that have an instance.
    pub(super) fn in_some_lanes(&mut self, block: &Block, id: StatementId, counters: &[Value]) {
        let (jam, long) = (&block.jam, self.long());
        let part = |row, number, active| Part { block, counters, row, number, active };
        for (row, lanes) in (0..jam.height)
            .flat_map(|row| block.parts[&id].iter().map(move |lanes| (row.into(), lanes)))
        {
            self.bind_lane(id, part(row, 0, None), long.zero());
            let exist = self.truth(&lanes.exist);
            self.when(exist, |this| {
                let [first, last] = [&lanes.first, &lanes.last].map(|end| this.number(end));
                for number in 0..i64::from(jam.vectors) {
                    let [low, high] = [0, jam.lanes - 1]
                        .map(|lane| long.constant(block.dealing.column(number, lane)));
                    let builder = &this.builder;
                    let is_used = builder.binary(
                        LLVMAnd,
                        builder.compare(LLVMIntSLE, first, high),
                        builder.compare(LLVMIntSLE, low, last),
                    );
                    let mask = this.lanes_between(block, number, first, last);
                    let active = Some((mask, first, last)).filter(|_| jam.lanes > 1);
                    this.when(is_used, |this| this.vector(id, part(row, number, active)));
                }
            });
        }
    }

    /// Asks for as much of the next block as this instance takes of its own. Where each lane has a row,
    /// the lanes take turns.
    fn prefetch_next_block(&mut self, id: StatementId, part: Part) {
        let (long, width) = (self.long(), i64::from(part.block.jam.vectors * part.lanes()));
        // A batch reads whole pieces of its rows, which the processor follows.
        let is_transposed = |site: &Site| {
            self.batch
                .as_ref()
                .is_some_and(|batch| matches!(batch.plan.sites.get(site), Some(Some(_))))
        };
        let wanted =
            part.block.unforeseen.iter().filter(|(site, _)| site.0 == id && !is_transposed(site));
        for (site, inner) in wanted.copied().collect::<Vec<_>>() {
            let lines =
                (width * i64::from(self.scop[id].operations[site.1].ty.bytes) / LINE).max(1);
            let turn = match part.block.spreads[&site] {
                Spread::Adjacent { .. } => long.zero(),
                _ => self.builder.binary(
                    LLVMAnd,
                    part.counters[inner],
                    long.constant(width / lines - 1),
                ),
            };
            for line in 0..lines {
                self.bind_lane(
                    id,
                    part,
                    self.builder.exact(LLVMAdd, turn, long.constant(width + line * width / lines)),
                );
                let address = self.address(site);
                self.prefetch(address);
            }
        }
    }

    /// The numbers, one in each lane.
    fn ramp(&self, ty: Type, numbers: impl Iterator<Item = i64>) -> Value {
        self.builder.gather(&numbers.map(|number| ty.constant(number)).collect::<Vec<_>>())
    }

    fn lanes_between(&self, block: &Block, number: i64, first: Value, last: Value) -> Value {
        let (builder, int, lanes) = (&self.builder, self.context.integer(32), block.jam.lanes);
        let [first, last] =
            [first, last].map(|end| builder.splat(builder.resize(end, int, true), lanes));
        let ramp = self.ramp(int, (0..lanes).map(|lane| block.dealing.column(number, lane)));
        builder.binary(
            LLVMAnd,
            builder.compare(LLVMIntSLE, first, ramp),
            builder.compare(LLVMIntSLE, ramp, last),
        )
    }

    /// Binds the counters of a lane, counted from the start of the part's row.
    fn bind_lane(&mut self, id: StatementId, part: Part, lane: Value) {
        let (jam, long) = (&part.block.jam, self.long());
        for (at, &start) in part.counters.iter().enumerate() {
            let down = jam.rows.as_ref().map_or(0, |rows| rows[&id].counters[at] * part.row);
            let mut value = self.builder.exact(LLVMAdd, start, long.constant(down));
            if jam.shifts()[&id].counters[at] != 0 {
                let across = self.builder.exact(
                    LLVMMul,
                    lane,
                    long.constant(jam.shifts()[&id].counters[at]),
                );
                value = self.builder.exact(LLVMAdd, value, across);
            }
            self.names.insert(counter_name(at), value);
        }
    }

    /// Binds a lane of the part; with `must_run`, the nearest one that has an instance.
    pub(super) fn bind_own(&mut self, id: StatementId, part: Part, lane: u32, must_run: bool) {
        let long = self.long();
        let lane = long.constant(part.block.dealing.column(part.number, lane));
        let nearest = part.active.filter(|_| must_run).map(|(_, first, last)| {
            self.builder.intrinsic(
                "smin",
                &[long],
                &[self.builder.intrinsic("smax", &[long], &[lane, first]), last],
            )
        });
        self.bind_lane(id, part, nearest.unwrap_or(lane));
    }

    /// A value as one for each lane.
    fn in_lanes(&self, part: Part, value: Value) -> Value {
        if part.lanes() == 1 || value.ty().lanes().is_some() {
            value
        } else {
            self.builder.splat(value, part.lanes())
        }
    }

    fn lanes_type(&self, part: Part, ty: Type) -> Type {
        if part.lanes() == 1 {
            return ty;
        }
        self.allow_vectors(ty.vector(part.lanes()));
        ty.vector(part.lanes())
    }

    /// The stack slot, soon to be a register, of a held cell.
    fn held(&mut self, part: Part, array: ArrayId, ty: Type) -> Value {
        let key = (array, part.row, part.number);
        let slot = self.frame().held.get(&key).copied().unwrap_or_else(|| self.alloca(ty, "held"));
        *self.frame_mut().held.entry(key).or_insert(slot)
    }

    /// The address of the lowest of adjacent cells. Lanes that do not run may lie outside the array.
    fn lowest_address(&mut self, site: Site, part: Part, is_reversed: bool) -> Value {
        self.bind_own(site.0, part, if is_reversed { part.lanes() - 1 } else { 0 }, false);
        self.address(site)
    }

    /// What one lane reads; if it has no instance, what the nearest that has one does.
    pub(super) fn load_lane(&mut self, site: Site, part: Part, lane: u32) -> Value {
        self.bind_own(site.0, part, lane, part.block.spreads[&site] != Spread::Same);
        let (from, element) = (self.address(site), self.ty(&self.scop[site.0].operations[site.1]));
        self.describe(self.builder.load(element, from), self.scop.access(site))
    }

    pub(super) fn load_lanes(&mut self, site: Site, part: Part) -> Value {
        let (access, element) =
            (self.scop.access(site), self.ty(&self.scop[site.0].operations[site.1]));
        let (ty, spread) = (self.lanes_type(part, element), part.block.spreads[&site]);
        let scalar = |this: &mut Self, lane: u32| this.load_lane(site, part, lane);
        match spread {
            _ if matches!(self.scop[access.array].storage, Storage::Lanes) => {
                let slot = self.held(part, access.array, ty);
                self.builder.freeze(self.builder.load(ty, slot))
            }
            _ if part.lanes() == 1 => scalar(self, 0),
            Spread::Same => scalar(self, 0),
            Spread::Adjacent { is_reversed } => {
                let from = self.lowest_address(site, part, is_reversed);
                let turned =
                    |value: Value| if is_reversed { self.builder.reverse(value) } else { value };
                turned(match part.active {
                    Some((mask, ..)) => self.zero_if_idle(self.annotate(
                        self.builder.masked_load(ty, from, turned(mask)),
                        access.array.0,
                    )),
                    None => self.describe_vector(self.builder.load(ty, from), access, element),
                })
            }
            Spread::Strided(stride)
                if part.block.dealing.is_in_order() && self.has_masks(element) =>
            {
                self.load_strided(site, part, stride, ty)
            }
            Spread::Strided(_) | Spread::Even | Spread::Uneven => {
                let lanes: Vec<Value> = (0..part.lanes()).map(|lane| scalar(self, lane)).collect();
                self.builder.gather(&lanes)
            }
        }
    }

    /// Whether a masked load of such elements is one instruction.
    fn has_masks(&self, element: Type) -> bool {
        self.original().has_feature("+avx") && self.original().size_of(element) >= 4
    }

    /// Loads the vectors from the first lane's cell to the last one's, and picks the lanes from them.
    fn load_strided(&mut self, site: Site, part: Part, stride: u32, ty: Type) -> Value {
        let (access, lanes) = (self.scop.access(site), part.lanes());
        let (first, builder) = (self.lowest_address(site, part, false), &self.builder);
        let load = |number: u32| {
            let start = (number * lanes).min((stride - 1) * (lanes - 1));
            let from = builder.advance(first, ty.element(), self.long().constant(start.into()));
            let vector = match part.active {
                Some((mask, ..)) => {
                    let owner =
                        |cell: u32| if cell.is_multiple_of(stride) { cell / stride } else { lanes };
                    let mask =
                        builder.shuffle(mask, mask.ty().zero(), (start..start + lanes).map(owner));
                    self.annotate(builder.masked_load(ty, from, mask), access.array.0)
                }
                None => self.describe_vector(builder.load(ty, from), access, ty.element()),
            };
            (start, vector)
        };
        let vectors: Vec<(u32, Value)> = (0..stride).map(load).collect();
        let source = |lane: u32| {
            let (start, vector) = vectors[(lane * stride / lanes) as usize];
            (vector, lane * stride - start)
        };
        builder.pick_lanes(&(0..lanes).map(source).collect::<Vec<_>>())
    }

    pub(super) fn store_lanes(&mut self, site: Site, part: Part, value: Value) {
        let (access, element) =
            (self.scop.access(site), self.ty(&self.scop[site.0].operations[site.1]));
        let mut mask = part.active.map(|(mask, ..)| mask);
        if matches!(self.scop[access.array].storage, Storage::Lanes) {
            let slot = self.held(part, access.array, value.ty());
            let kept = mask.map_or(value, |mask| {
                self.builder.select(mask, value, self.builder.load(value.ty(), slot))
            });
            self.builder.store(kept, slot);
            return;
        }
        if part.lanes() == 1 {
            self.bind_own(site.0, part, 0, false);
            let to = self.address(site);
            return self.write(access, value, to);
        }
        if access.only_if_changed {
            let old = self.load_lanes(site, part);
            let differs = self.differs(self.in_lanes(part, old), value);
            mask = Some(mask.map_or(differs, |mask| self.builder.select(mask, differs, mask)));
        }
        if let Spread::Adjacent { is_reversed } = part.block.spreads[&site] {
            let to = self.lowest_address(site, part, is_reversed);
            let turned = |this: &Self, value: Value| {
                if is_reversed { this.builder.reverse(value) } else { value }
            };
            let value = turned(self, value);
            match mask {
                Some(mask) => self.store_where(turned(self, mask), access, value, to),
                None => _ = self.describe_vector(self.builder.store(value, to), access, element),
            }
            return;
        }
        for lane in 0..part.lanes() {
            let store = |this: &mut Self| {
                this.bind_own(site.0, part, lane, false);
                let to = this.address(site);
                this.describe(this.builder.store(this.builder.lane(value, lane), to), access);
            };
            match mask {
                Some(mask) => self.when(self.builder.lane(mask, lane), store),
                None => store(self),
            }
        }
    }

    /// A masked store, which is slow enough on some processors to be worth a test.
    pub(super) fn store_where(&mut self, mask: Value, access: &Access, value: Value, to: Value) {
        self.when(self.any(mask), |this| {
            _ = this.annotate(this.builder.masked_store(value, to, mask), access.array.0)
        })
    }

    /// Whether any lane of a truth value holds.
    fn any(&self, mask: Value) -> Value {
        if mask.ty().lanes().is_some() {
            self.builder.intrinsic("vector.reduce.or", &[mask.ty()], &[mask])
        } else {
            mask
        }
    }

    fn index_lanes(&mut self, site: Site, part: Part) -> Value {
        let mut at = |lane: u32| {
            self.bind_own(site.0, part, lane, false);
            self.operation(site, &[]).expect("an index has a value")
        };
        match part.block.spreads[&site] {
            _ if part.lanes() == 1 => at(0),
            Spread::Same => at(0),
            Spread::Even => {
                let (first, second) = (at(0), at(1));
                let step = self.in_lanes(part, self.builder.binary(LLVMSub, second, first));
                let ramp = self.ramp(first.ty(), 0..part.lanes().into());
                self.builder.binary(
                    LLVMAdd,
                    self.in_lanes(part, first),
                    self.builder.binary(LLVMMul, ramp, step),
                )
            }
            _ => {
                let lanes: Vec<Value> = (0..part.lanes()).map(at).collect();
                self.builder.gather(&lanes)
            }
        }
    }

    /// An operation on the value of one lane at a time.
    fn lane_by_lane(&mut self, site: Site, part: Part, values: &[Option<Value>]) -> Value {
        let operands = self.scop[site.0].operations[site.1].op.operands();
        let vectors: Vec<Value> =
            operands.iter().filter_map(|&at| Some(self.in_lanes(part, values[at]?))).collect();
        let harmless = self.scop.harmless(&self.scop[site.0].operations[site.1]);
        let vectors = self.harmless_operands(harmless, &vectors);
        let lanes: Vec<Value> = (0..part.lanes())
            .map(|lane| {
                let mut own = values.to_vec();
                for (&at, &vector) in operands.iter().zip(&vectors) {
                    own[at] = Some(self.builder.lane(vector, lane));
                }
                self.operation(site, &own).expect("a computation has a value")
            })
            .collect();
        self.builder.gather(&lanes)
    }

    /// A square root, with a call to the library for the sake of `errno` if a lane is negative.
    fn square_root(&mut self, site: Site, values: &[Option<Value>], operand: Value) -> Value {
        let operand = self.builder.freeze(self.harmless_operands(Harmless::OnZeros, &[operand])[0]);
        let root = self.zero_if_idle(self.builder.intrinsic("sqrt", &[operand.ty()], &[operand]));
        // A comparison with 0 would raise a flag for a NaN.
        let [is_nan, was_nan] =
            [self.hidden(root), operand].map(|value| self.builder.is_nan(value));
        let negative = self.builder.binary(LLVMXor, is_nan, was_nan);
        self.when(self.any(negative), |this| {
            let mut own = values.to_vec();
            // For a constant, LLVM would call `sqrtf` in place of `sqrt`.
            let minus_one = this.hidden(this.builder.negate(this.one(operand.ty().element())));
            own[this.scop[site.0].operations[site.1].op.operands()[0]] = Some(minus_one);
            this.operation(site, &own);
        });
        root
    }

    fn vector(&mut self, id: StatementId, part: Part) {
        self.set_active(part.active.map(|(mask, ..)| mask));
        let mut values: Vec<Option<Value>> = Vec::new();
        for (at, operation) in self.scop[id].operations.iter().enumerate() {
            let (site, element) = ((id, at), self.ty(operation));
            let given: Vec<Value> = operation
                .op
                .operands()
                .into_iter()
                .map(|at| values[at].expect("it comes earlier"))
                .collect();
            let is_uniform = given.iter().all(|operand| operand.ty().lanes().is_none());
            self.locate(self.origin(operation).map_or(Location::NONE, Value::location));
            let operands: Vec<Value> =
                given.iter().map(|&operand| self.in_lanes(part, operand)).collect();
            values.push(match &operation.op {
                Op::Index(_) => Some(self.index_lanes(site, part)),
                Op::Read(_) => {
                    self.in_batch(site, part, None).or_else(|| Some(self.load_lanes(site, part)))
                }
                Op::Write(..) => {
                    if self.in_batch(site, part, Some(operands[0])).is_none() {
                        self.store_lanes(site, part, operands[0]);
                    }
                    None
                }
                _ if is_uniform => self.operation(site, &values),
                Op::Check(_, expected) => {
                    let failed = self.fails(operands[0], *expected);
                    self.spoil_if(self.any(
                        part.active.map_or(failed, |(mask, ..)| {
                            self.builder.binary(LLVMAnd, mask, failed)
                        }),
                    ));
                    None
                }
                Op::Choose(..) => Some(self.builder.select(operands[0], operands[1], operands[2])),
                Op::Compute { class: Class::SetsErrno, .. } => {
                    Some(self.square_root(site, &values, operands[0]))
                }
                Op::Compute { class, .. } if class.has_vector_form() => {
                    Some(self.compute(operation, &operands, self.lanes_type(part, element)))
                }
                _ => Some(self.lane_by_lane(site, part, &values)),
            });
        }
        self.set_active(None);
        self.locate(Location::NONE);
    }
}
