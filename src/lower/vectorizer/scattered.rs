//! What each lane does on its own: loads and stores through a pointer of its own, and calls.

use super::{Lanes, Pattern, Vectorizer};
use crate::ast::Expr;
use crate::lir::{Address, Arithmetic, Inst, Repeat, Stmt, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Op, Opcode, Storage};

impl Vectorizer<'_, '_, '_> {
    /// The value in the first lane of one that grows in even steps. That lane may be idle, and so break what the
    /// source promises.
    fn in_first_lane(&mut self, at: usize) -> Value {
        let operation = &self.lowering.scop[self.lanes.statement].operations[at];
        match (&operation.op, operation.source) {
            _ if !self.value(at).ty.is_vector() => self.value(at),
            (Op::Compute { operands, .. }, Some(source)) => {
                let operands: Vec<Value> =
                    operands.iter().map(|&it| self.in_first_lane(it)).collect();
                let repeat = Repeat { source, keeps_promises: false };
                self.lowering.repeat_source(operation, &operands, repeat)
            }
            _ => self.lowering.index(self.lanes, at, 0),
        }
    }

    /// The first lane's cell, if the others follow it. `address` is the operation that gave `pointers`.
    fn consecutive(&mut self, address: usize, pointers: &Address, ty: Type) -> Option<Address> {
        let step = self.lanes.direction.divergence().steps[address]? * self.lanes.columns.1;
        let alignment = pointers.alignment.min(1 << ty.lane_bytes().trailing_zeros());
        (step == i64::from(ty.lane_bytes())).then(|| Address {
            base: self.in_first_lane(address),
            alignment,
            ..pointers.clone()
        })
    }

    pub(super) fn gather(&mut self, address: usize, from: Address, ty: Type) -> Value {
        let mask = self.lanes.mask();
        match self.consecutive(address, &from, ty) {
            Some(first) => self.lowering.code.load(ty, first, mask),
            None => self.lowering.code.define(ty, Inst::Gather(from, mask)),
        }
    }

    pub(super) fn scatter(&mut self, address: usize, to: Address, value: Value) {
        let mask = self.lanes.mask();
        if let Some(first) = self.consecutive(address, &to, value.ty) {
            return self.lowering.code.store(value, first, mask);
        }
        let code = &mut self.lowering.code;
        for lane in 0..value.ty.lanes {
            let [base, own] = [to.base, value].map(|it| code.lane(it, lane));
            let runs = mask.map(|mask| code.lane(mask, lane));
            code.store(own, Address { base, ..to.clone() }, runs);
        }
    }

    /// A computation in a loop over the lanes that run. Its operands and results pass through the stack, so no
    /// vector is saved and restored for each call.
    pub(super) fn in_each_lane(&mut self, at: usize) -> Value {
        let (count, mask) = (self.lanes.count, self.lanes.mask());
        let operation = &self.lowering.scop[self.lanes.statement].operations[at];
        let ty = Type::from(operation.ty).with_lanes(count);
        let mut values: Vec<Value> =
            operation.op.operands().iter().map(|&it| self.value(it)).collect();
        values.push(ty.constant(0));
        let cells = values.len() as u32 * count;
        let buffer = self.lowering.code.stack_buffer("lanes", Type::INDEX, cells);
        let place = |lowering: &Lowering, number: usize, lane: Expr| {
            let start = i64::from(number as u32 * count * Type::INDEX.bytes());
            lowering.code.in_buffer(
                buffer,
                lane * i64::from(values[number].ty.lane_bytes()) + start,
                1,
            )
        };
        let (last, source) = (values.len() - 1, operation.source.expect("a call has a source"));
        let (body, results) = self.lowering.nested(|this| {
            for (number, &value) in values.iter().enumerate().filter(|it| it.1.ty.is_vector()) {
                this.code.store(value, place(this, number, 0.into()), None);
            }
            this.for_each_lane(count, mask, |this, lane| {
                let own = |(number, value): (usize, &Value)| match value.ty.is_vector() {
                    true => this.code.load(
                        value.ty.with_lanes(1),
                        place(this, number, lane.clone()),
                        None,
                    ),
                    false => *value,
                };
                let operands: Vec<Value> = values[..last].iter().enumerate().map(own).collect();
                let result = this.repeat_source(
                    operation,
                    &operands,
                    Repeat { source, keeps_promises: true },
                );
                this.code.store(result, place(this, last, lane), None);
            });
            this.code.load(ty, place(this, last, 0.into()), None)
        });
        self.lowering.code.push(Stmt::With(buffer, body));
        self.zero_if_idle(results)
    }
}

impl Lowering<'_> {
    /// A loop over so many lanes, or over those of a mask that has at least one.
    fn for_each_lane(
        &mut self,
        count: u32,
        mask: Option<Value>,
        body: impl FnOnce(&mut Self, Expr),
    ) {
        match mask {
            Some(mask) => {
                let bits = self.code.define(Type::INDEX, Inst::Bits(mask));
                self.for_each_bit(bits, body)
            }
            None => self.count("lane", (0.into(), (i64::from(count) - 1).into(), 1), body),
        }
    }

    /// A loop over the positions of the bits that are set, from the lowest on.
    pub fn for_each_bit(&mut self, bits: Value, body: impl FnOnce(&mut Self, Expr)) {
        let left = self.code.variable_from("left", bits);
        self.when(Expr::from(bits).equals_zero().equals_zero(), |this| {
            let (body, again) = this.nested(|this| {
                let bits = this.code.get(left);
                let position = this.code.apply(Opcode::TrailingZeros, &[bits]);
                body(this, position.into());
                let below = this.code.apply(Opcode::Sub, &[bits, bits.ty.constant(1)]);
                let rest = this.code.apply(Opcode::And, &[bits, below]);
                this.code.set(left, rest);
                Expr::from(rest).equals_zero().equals_zero()
            });
            this.code.push(Stmt::Repeat(body, again));
        });
    }

    /// A pointer for each lane of an affine access or index, given the first lane's.
    pub(super) fn pointers_from(&mut self, first: Value, lanes: &Lanes, at: usize) -> Value {
        let (_, offset) = &self.offsets[&(lanes.statement, at)];
        let [start, next] = [0, 1].map(|lane| self.resolve_at(offset, &lanes.counters(lane)));
        let step = self.code.evaluate("", Type::INDEX, next - start, Arithmetic::Wrapping);
        let [first, step] = [first, step].map(|it| self.code.splat(it, lanes.count));
        let numbers = self.constants(Type::INDEX, 0..lanes.count.into());
        let distances = self.code.apply(Opcode::Mul, &[numbers, step]);
        self.code.apply(Opcode::Address([0, 1].into()), &[first, distances])
    }

    /// What a read with subscripts finds in the lanes that a mask on data has chosen.
    pub(super) fn load_chosen(&mut self, lanes: &Lanes, at: usize, ty: Type) -> Value {
        let site = (lanes.statement, at);
        let is_flat = matches!(&self.scop[self.scop.access(site).array].storage,
            Storage::Memory(memory) if memory.origin.rank() == 0);
        let pointer = |this: &mut Self, counters: &[Expr]| {
            let cell = this.cell(site, counters);
            let start = Inst::Advance(cell.base, cell.offset.clone(), Arithmetic::Wrapping);
            (this.code.define(this.code.pointer, start), cell)
        };
        let (base, cell) = if is_flat && lanes.direction.pattern(at) != Pattern::Varying {
            let (first, cell) = pointer(self, &lanes.counters(0));
            (self.pointers_from(first, lanes, at), cell)
        } else {
            let of_lane = |lane: u32| {
                let counters = self.nearest_instance(lanes, at, lane);
                pointer(self, &counters)
            };
            let (each, cells): (Vec<_>, Vec<_>) = (0..lanes.count).map(of_lane).unzip();
            (self.code.vector(each), cells[0].clone())
        };
        self.code.define(ty, Inst::Gather(Address { base, offset: 0.into(), ..cell }, lanes.mask()))
    }
}
