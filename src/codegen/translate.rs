//! One case for each statement and each instruction of the low-level IR.

use super::Emitter;
use crate::lir::{self, Arithmetic, Id, Inst, Purpose, Scalar, Stmt};
use crate::llvm::{Opcode::*, Predicate::*, Type, Value};
use crate::model::SourceId;
use crate::target_ops::{Form, TargetOp};

impl Emitter<'_> {
    pub(super) fn ty(&self, ty: lir::Type) -> Type {
        let scalar = match ty.scalar {
            Scalar::Integer(bits) => self.context.integer(bits),
            Scalar::Pointer(_) => self.context.pointer(),
            Scalar::Source(ty) => self.source.types[ty.id],
        };
        if ty.is_vector() { scalar.vector(ty.lanes) } else { scalar }
    }

    pub(super) fn value(&self, value: lir::Value) -> Value {
        match value.id {
            Id::Local(number) => self.local(number),
            Id::Input(input) => self.input(input),
            Id::Buffer(buffer) => self.buffer(buffer),
            Id::Constant(0) => self.ty(value.ty).zero(),
            Id::Constant(constant) => {
                self.as_lanes_of(self.ty(value.ty), self.ty(value.ty).scalar().constant(constant))
            }
        }
    }

    fn values(&self, values: &[lir::Value]) -> Vec<Value> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    pub(super) fn local(&self, number: usize) -> Value {
        self.locals[number].expect("a value is defined before it is used")
    }

    pub(super) fn define(&mut self, value: lir::Value, as_: Value) {
        let Id::Local(number) = value.id else { unreachable!("only a local is defined") };
        self.locals[number] = Some(as_);
    }

    pub(super) fn all(&mut self, code: &[Stmt]) {
        code.iter().for_each(|statement| self.statement(statement));
        self.serve(None);
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Let(.., source) | Stmt::Store { source, .. } => self.serve(*source),
            Stmt::Assign(..) => {}
            _ => self.serve(None),
        }
        match statement {
            Stmt::Let(value, inst, source) => {
                let result = self.instruction(*value, inst, *source);
                self.define(*value, result);
            }
            Stmt::Assign(variable, value) => {
                let slot = self.slot(*variable);
                self.builder.store(self.value(*value), slot);
            }
            Stmt::Store { to, value, mask, .. } => self.store(self.value(*value), to, *mask),
            Stmt::Prefetch(address) => {
                let [read, second_level, data] =
                    [0, 2, 1].map(|it| self.context.integer(32).constant(it));
                let address = self.pointer(address);
                self.builder.intrinsic(
                    "prefetch",
                    &[address.ty()],
                    &[address, read, second_level, data],
                );
            }
            Stmt::Fence => self.builder.compiler_fence(),
            Stmt::For(this) => self.for_loop(this),
            Stmt::Repeat(body, again) => {
                self.repeat_while(|this| (this.all(body), this.truth(again)).1)
            }
            Stmt::If(this) => self.conditional(this),
            Stmt::Branches(blocks) => self.branches(blocks),
            Stmt::Label(label) => _ = self.continue_in(&format!("polly.stmt.{label}")),
            Stmt::With(buffer, body) => {
                // With these marks, all such buffers of a function share their stack space.
                let start = self.allocate_on_stack(*buffer);
                self.builder.start_lifetime(start);
                self.all(body);
                self.builder.end_lifetime(start);
            }
            Stmt::Wait(stage) => self.wait_for(self.number(stage)),
            Stmt::Post(stage) => self.post(self.number(stage)),
            Stmt::Speculate { body, undoes_flags, undoes_errno } => {
                self.speculate(body, *undoes_flags, *undoes_errno)
            }
            Stmt::Misspeculate(failed) => self.misspeculate_if(self.value(*failed)),
            Stmt::Require { test, fit, purpose } => {
                let holds = self.checked_test(test, fit);
                if self.style.trace && *purpose == Purpose::Check {
                    self.when(self.builder.not(holds), |this| this.trace("spoiled"));
                }
                if holds.constant().is_none_or(|known| known == 0) {
                    self.require(holds, self.fallback, "polly.guard");
                }
            }
            Stmt::Note(unless, sizes) => self.note(unless, sizes),
            Stmt::Need(number) => self.blame(*number),
            Stmt::Define(input, value) => {
                let name = format!("{}.preload", self.source.inputs[input.0].value().name());
                self.inputs.insert(*input, self.value(*value).named(&name));
            }
            Stmt::Watch { cell, ty, subscripts, source } => {
                let subscripts: Vec<Value> = subscripts.iter().map(|it| self.number(it)).collect();
                self.visit_cell(self.pointer(cell), self.ty(*ty), &subscripts, *source);
            }
        }
    }

    /// Copies of the source's loads and computations get the names that Polly would give them.
    fn instruction(&mut self, value: lir::Value, inst: &Inst, source: Option<SourceId>) -> Value {
        let (ty, instructions) = (self.ty(value.ty), &self.source.instructions);
        let name = || source.map(|id| instructions[id.0].name()).filter(|name| !name.is_empty());
        if matches!(
            inst,
            Inst::Load { .. }
                | Inst::Gather(..)
                | Inst::Compute { repeats: Some(_), .. }
                | Inst::Target(..)
        ) {
            self.allow_vectors(value.ty);
        }
        match inst {
            Inst::Index(expr, arithmetic) => self.index(value, expr, *arithmetic),
            Inst::Advance(base, bytes, Arithmetic::Exact) => {
                self.builder.offset(self.value(*base), self.number(bytes))
            }
            Inst::Advance(_, _, Arithmetic::Checked) => unreachable!("only numbers are checked"),
            Inst::Advance(base, bytes, Arithmetic::Wrapping) => self.builder.advance(
                self.value(*base),
                self.context.integer(8),
                self.wrapping(bytes),
            ),
            Inst::Get(variable) => self.get(*variable),
            Inst::Load { from, mask, .. } => {
                let loaded = self.load(ty, from, *mask);
                name().map_or(loaded, |name| loaded.named(&format!("{name}_p_scalar_")))
            }
            Inst::Compute { repeats: Some(repeat), operands, .. } => {
                let copy = self.repeat(*repeat, &self.values(operands), ty);
                name().map_or(copy, |name| copy.named(&format!("p_{name}")))
            }
            Inst::Compute { opcode, operands, .. } => {
                self.compute(opcode, &self.values(operands), ty)
            }
            Inst::Target(op, form, operands) => {
                self.target_op(op, form, &self.values(operands), ty)
            }
            Inst::Splat(scalar) if self.value(*scalar).ty().is_pointer() => {
                self.builder.splat(self.rootless(self.value(*scalar)), value.ty.lanes)
            }
            // LLVM 22's SLP vectorizer can turn several shuffles of one bit into a cycle.
            Inst::Splat(truth) if self.value(*truth).ty().integer_bits() == Some(1) => {
                let all = self.builder.splat(self.value(*truth).ty().constant(1), value.ty.lanes);
                self.builder.select(self.value(*truth), all, ty.zero())
            }
            Inst::Splat(scalar) => self.builder.splat(self.value(*scalar), value.ty.lanes),
            Inst::Vector(lanes) => self.builder.gather(&self.values(lanes)),
            // A test of one bit is cheaper than taking a lane out of a mask.
            Inst::Lane(mask, at) if value.ty == lir::Type::TRUTH => {
                let bits = self.bits_of_mask(*mask);
                let own = self.builder.binary(LLVMLShr, bits, bits.ty().constant((*at).into()));
                self.builder.resize(own, ty, false)
            }
            Inst::Lane(vector, at) => self.builder.lane(self.value(*vector), *at),
            Inst::Shuffle(a, b, lanes) => {
                self.builder.shuffle(self.value(*a), self.value(*b), lanes.iter().copied())
            }
            // The back end makes one instruction of this.
            Inst::Permute(table, places) => {
                let (builder, [table, places]) =
                    (&self.builder, [*table, *places].map(|it| self.value(it)));
                let one = |lane: u32| builder.lane_at(table, builder.lane(places, lane));
                builder.gather(&(0..value.ty.lanes).map(one).collect::<Vec<_>>())
            }
            Inst::Any(lanes) => {
                let (builder, all) = (&self.builder, self.builder.freeze(self.value(*lanes)));
                let any = all
                    .ty()
                    .lanes()
                    .map_or(all, |_| builder.intrinsic("vector.reduce.or", &[all.ty()], &[all]));
                if any.ty() == ty { any } else { builder.compare(LLVMIntNE, any, any.ty().zero()) }
            }
            Inst::Gather(from, mask) => self.gather(ty, from, *mask),
            Inst::Bits(mask) => self.builder.resize(self.bits_of_mask(*mask), ty, false),
            Inst::OnTrack => self.is_on_track(),
            Inst::Errno => {
                let address = self.errno().unwrap_or(self.context.pointer().zero());
                self.builder.cast(LLVMPtrToInt, address, ty)
            }
        }
    }

    /// The lanes of a mask as the bits of an integer, the first lane lowest.
    fn bits_of_mask(&self, mask: lir::Value) -> Value {
        let (builder, lanes) = (&self.builder, mask.ty.lanes);
        let mut all = builder.freeze(self.value(mask));
        if self.original().is_big_endian() {
            all = builder.shuffle(all, all, (0..lanes).rev());
        }
        builder.cast(LLVMBitCast, all, self.context.integer(lanes))
    }

    /// The intrinsic takes its two factors as vectors of narrow integers.
    fn target_op(&self, op: &TargetOp, form: &Form, operands: &[Value], ty: Type) -> Value {
        let narrow =
            self.context.integer(8 * op.factor_bytes).vector(form.lanes * op.steps() as u32);
        let (sum, factors) = operands.split_at(usize::from(op.takes_sum));
        let factors = factors.iter().map(|&factor| self.builder.cast(LLVMBitCast, factor, narrow));
        let operands: Vec<Value> = sum.iter().copied().chain(factors).collect();
        self.builder.external(&format!("llvm.{}", form.intrinsic), ty, &operands)
    }
}
