//! What each lane does on its own: loads and stores through a pointer of its own, and calls.

use super::{Lanes, Pattern, Vectorizer};
use crate::ast::Expr;
use crate::lir::{Address, Arithmetic, Inst, Repeat, Scalar, Stmt, Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Meaning, Op, Opcode, Relation, Step, Storage, TypeKind};

impl Vectorizer<'_, '_, '_> {
    /// What a value that grows in even steps would be in the first lane, if its test had this outcome there. That
    /// may break what the source promises.
    pub(super) fn in_first_lane(&mut self, at: usize, outcome: bool) -> Value {
        let (scop, id) = (self.lowering.scop, self.lanes.statement);
        let (operation, operands) =
            (&scop[id].operations[at], scop[id].operations[at].op.operands());
        let is_select = scop.meaning(id, at) == Some(Meaning::Select);
        match &operation.op {
            _ if !self.value(at).ty.is_vector() => self.value(at),
            _ if operation.ty.kind == TypeKind::Boolean => {
                self.value(at).ty.with_lanes(1).constant(outcome.into())
            }
            Op::Index(_) => self.lowering.index(self.lanes, at, 0),
            _ if is_select && self.value(operands[0]).ty.is_vector() => {
                self.in_first_lane(operands[if outcome { 1 } else { 2 }], outcome)
            }
            _ => {
                let operands: Vec<Value> =
                    operands.iter().map(|&it| self.in_first_lane(it, outcome)).collect();
                if is_select {
                    return self.lowering.code.select(operands[0], operands[1], operands[2]);
                }
                let source = operation.source.expect("a computation has a source");
                self.lowering.repeat_source(
                    operation,
                    &operands,
                    Repeat { source, keeps_promises: false },
                )
            }
        }
    }

    /// The rows of cells that the lanes are expected in, each with the lanes that take it, and whether they really
    /// are there. `address` is the operation that gave `pointers`.
    fn rows(
        &mut self,
        address: usize,
        pointers: &Address,
        ty: Type,
    ) -> (Vec<(Address, Option<Value>)>, Expr) {
        let (bytes, mask) = (i64::from(ty.lane_bytes()), self.lanes.mask());
        let is_whole =
            !matches!(ty.scalar, Scalar::Source(own) if self.lowering.scop.is_odd_integer(own));
        let is_next = |step: &Step| is_whole && step.size * self.lanes.columns.1 == bytes;
        let Some(step) = self.lanes.direction.divergence().steps[address].filter(is_next) else {
            return (Vec::new(), Expr::FALSE);
        };
        let (mut rows, mut are_there) = (Vec::new(), Expr::TRUE);
        for outcome in [true, false].into_iter().take(1 + usize::from(step.test.is_some())) {
            let (base, test) =
                (self.in_first_lane(address, outcome), step.test.map(|at| self.value(at)));
            let code = &mut self.lowering.code;
            let side = test.map(|test| if outcome { test } else { code.not(test) });
            let mask =
                mask.zip(side).map(|(mask, side)| code.and_then(mask, side)).or(mask).or(side);
            if step.may_wrap {
                let expected = self.lowering.pointers_from(base, bytes.into(), ty.lanes);
                let code = &mut self.lowering.code;
                let strays = code.compare(pointers.base, Relation::NotEqual, expected);
                let strays = mask.map_or(strays, |mask| code.and_then(mask, strays));
                are_there = are_there & Expr::from(code.any(strays)).equals_zero();
            }
            let alignment = pointers.alignment.min(1 << bytes.trailing_zeros());
            rows.push((Address { base, alignment, ..pointers.clone() }, mask));
        }
        (rows, are_there)
    }

    pub(super) fn gather(&mut self, address: usize, from: Address, ty: Type) -> Value {
        let ((rows, are_there), mask) = (self.rows(address, &from, ty), self.lanes.mask());
        let result = self.lowering.code.variable("", ty);
        let in_rows = |this: &mut Lowering| {
            let all = rows.into_iter().fold(None, |others, (first, mask)| {
                let own = this.code.load(ty, first, mask);
                Some(
                    others
                        .zip(mask)
                        .map_or(own, |(others, mask)| this.code.select(mask, own, others)),
                )
            });
            this.code.set(result, all.expect("there is a row"));
        };
        let cell_by_cell = |this: &mut Lowering| {
            let all = this.code.define(ty, Inst::Gather(from.clone(), mask));
            this.code.set(result, all);
        };
        match (are_there == Expr::FALSE).then(|| self.window(address, &from, ty)).flatten() {
            Some((window, holds)) => {
                let permuted = |this: &mut Lowering| {
                    let all = this.load_from_window(window, ty);
                    this.code.set(result, all);
                };
                self.lowering.either(holds, permuted, cell_by_cell)
            }
            None => self.lowering.either(are_there, in_rows, cell_by_cell),
        }
        self.lowering.code.get(result)
    }

    pub(super) fn scatter(&mut self, address: usize, to: Address, value: Value) {
        let ((rows, are_there), mask) = (self.rows(address, &to, value.ty), self.lanes.mask());
        let in_rows = |this: &mut Lowering| {
            rows.into_iter().for_each(|(first, mask)| this.code.store(value, first, mask))
        };
        self.lowering.either(are_there, in_rows, |Lowering { code, .. }| {
            for lane in 0..value.ty.lanes {
                let [base, own] = [to.base, value].map(|it| code.lane(it, lane));
                let runs = mask.map(|mask| code.lane(mask, lane));
                code.store(own, Address { base, ..to.clone() }, runs);
            }
        });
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

    /// A pointer for each of so many lanes, that lie so many bytes apart.
    pub(super) fn pointers_from(&mut self, first: Value, step: Expr, count: u32) -> Value {
        let step = self.code.evaluate("", Type::INDEX, step, Arithmetic::Wrapping);
        let [first, step] = [first, step].map(|it| self.code.splat(it, count));
        let numbers = self.constants(Type::INDEX, 0..count.into());
        let distances = self.code.apply(Opcode::Mul, &[numbers, step]);
        self.code.apply(Opcode::Address([0, 1].into()), &[first, distances])
    }

    /// The bytes from lane to lane of an affine access or pointer.
    pub(super) fn lane_step(&self, lanes: &Lanes, at: usize) -> Expr {
        let (_, offset) = &self.offsets[&(lanes.statement, at)];
        let [start, next] = [0, 1].map(|lane| self.resolve_at(offset, &lanes.counters(lane)));
        next - start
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
            (self.pointers_from(first, self.lane_step(lanes, at), lanes.count), cell)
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
