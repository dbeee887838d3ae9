//! Repeats a computation of the source, with the roundings that it has there and no floating-point flag
//! of its own.
//!
//! LLVM takes flags and traps to be unseen, and would undo plain selects between operands. So the masks
//! here come from a zero that it cannot see through.

use super::Emitter;
use crate::detect::has_fma;
use crate::lift::harmless;
use crate::llvm::{Builder, Opcode::*, Type, Value};
use crate::model::{Class, Harmless, Op, Operation};
use std::collections::HashSet;

/// The bytes of the narrowest vector register.
const REGISTER_BYTES: u64 = 16;

/// Where the code that is being emitted may run though the source's does not: in idle lanes, or in a
/// branch that LLVM may turn into selects.
pub struct Activity {
    /// Whether it really runs: one truth value, or one for each lane.
    mask: Value,
    /// The values that are zero where it does not.
    zeros: HashSet<Value>,
}

impl Emitter<'_> {
    /// A zero that LLVM knows nothing of.
    fn hidden_zero(&self) -> Value {
        let (frame, int) = (self.frame(), self.context.integer(32));
        *frame.hidden_zero.get_or_init(|| {
            let start = frame.start.expect("a function that computes has a start");
            Builder::at_start(start).assembly("", "=r,0", int, &[int.zero()])
        })
    }

    fn as_lanes_of(&self, ty: Type, value: Value) -> Value {
        match (ty.lanes(), value.ty().lanes()) {
            (Some(lanes), None) => self.builder.splat(value, lanes as u32),
            _ => value,
        }
    }

    /// The type with integers in place of floating-point numbers.
    fn bits_of(&self, ty: Type) -> Type {
        let integer = self.context.integer(8 * self.original().store_size(ty.scalar()) as u32);
        ty.lanes().map_or(integer, |lanes| integer.vector(lanes as u32))
    }

    pub(super) fn one(&self, ty: Type) -> Value {
        self.as_lanes_of(ty, self.builder.cast(LLVMSIToFP, self.long().constant(1), ty.scalar()))
    }

    /// A floating-point value where `mask` holds, and elsewhere 1 or 0.
    fn muted(&self, value: Value, mask: Value, to_one: bool) -> Value {
        let (builder, ty) = (&self.builder, value.ty());
        if !ty.scalar().is_float() {
            return value;
        }
        let bits = self.bits_of(ty);
        let kept = builder.cast(LLVMSExt, self.as_lanes_of(ty, builder.freeze(mask)), bits);
        let kept = self.hidden(kept);
        let mut all = builder.binary(LLVMAnd, builder.cast(LLVMBitCast, value, bits), kept);
        if to_one {
            let ones = builder.binary(
                LLVMAnd,
                builder.cast(LLVMBitCast, self.one(ty), bits),
                builder.not(kept),
            );
            all = builder.binary(LLVMOr, all, ones);
        }
        builder.cast(LLVMBitCast, all, ty)
    }

    /// The same number, such that LLVM learns nothing of one from the other.
    pub(super) fn hidden(&self, value: Value) -> Value {
        self.mixed(&self.builder, value, self.hidden_zero())
    }

    /// The same number, worked out from it and an integer that is zero.
    pub(super) fn mixed(&self, builder: &Builder, value: Value, zero: Value) -> Value {
        let ty = if value.ty().scalar().is_float() { self.bits_of(value.ty()) } else { value.ty() };
        let zero = builder.resize(zero, ty.scalar(), true);
        let zeros = ty.lanes().map_or(zero, |lanes| builder.splat(zero, lanes as u32));
        let bits = builder.binary(LLVMXor, builder.cast(LLVMBitCast, value, ty), zeros);
        builder.cast(LLVMBitCast, bits, value.ty())
    }

    /// Says that the code from here on really runs only where `mask` holds, if there is one.
    pub(super) fn set_active(&self, mask: Option<Value>) {
        self.activity.replace(mask.map(|mask| Activity { mask, zeros: HashSet::new() }));
    }

    /// Whether the code really runs and `condition` holds.
    pub(super) fn and_active(&self, condition: Value) -> Value {
        self.active().map_or(condition, |mask| self.builder.select(mask, condition, mask))
    }

    /// Where the code really runs, if not everywhere.
    pub(super) fn active(&self) -> Option<Value> {
        self.activity.borrow().as_ref().map(|activity| activity.mask)
    }

    /// The operands of a computation, made harmless where it does not really run. What is the same in
    /// all lanes is needed by those that run.
    pub(super) fn harmless_operands(&self, harmless: Harmless, operands: &[Value]) -> Vec<Value> {
        let activity = self.activity.borrow();
        let Some(Activity { mask, zeros }) =
            activity.as_ref().filter(|_| harmless != Harmless::Always)
        else {
            return operands.to_vec();
        };
        let operand = |(at, &value): (usize, &Value)| {
            let is_uniform = mask.ty().lanes().is_some() && value.ty().lanes().is_none();
            let to_one = harmless.wants_one(at);
            if is_uniform || !to_one && zeros.contains(&value) {
                value
            } else {
                self.muted(value, *mask, to_one)
            }
        };
        operands.iter().enumerate().map(operand).collect()
    }

    /// Notes that a value is zero where the code does not really run.
    pub(super) fn zero_if_idle(&self, value: Value) -> Value {
        self.activity.borrow_mut().iter_mut().for_each(|it| _ = it.zeros.insert(value));
        value
    }

    /// Repeats a computation on other operands, with result type `ty`.
    pub(super) fn compute(&self, operation: &Operation, operands: &[Value], ty: Type) -> Value {
        if let Op::Compute { class: Class::Mute { unless, to_one }, .. } = operation.op {
            let mask = if unless { operands[1] } else { self.builder.not(operands[1]) };
            return self.muted(operands[0], mask, to_one);
        }
        let original = self.origin(operation).expect("a computation has a source");
        let harmless = harmless(original);
        let result =
            self.copy_of(operation, original, &self.harmless_operands(harmless, operands), ty);
        if harmless.gives_zero() { self.zero_if_idle(result) } else { result }
    }

    fn copy_of(
        &self,
        operation: &Operation,
        original: Value,
        operands: &[Value],
        ty: Type,
    ) -> Value {
        let builder = &self.builder;
        if let Some(fusion) = self.source.fusions.get(&original) {
            let signed = |value, is_negated| if is_negated { builder.negate(value) } else { value };
            let [factor, addend] = [0, 1].map(|at| signed(operands[2 * at], fusion.negated[at]));
            return builder.intrinsic("fma", &[ty], &[factor, operands[1], addend]);
        }
        let fuses = || has_fma(self.original()) == Some(true);
        let copy = match original.intrinsic().as_deref() {
            // LLVM folds an `fmuladd` of constants unfused, and new code may have new constants.
            Some("fmuladd")
                if self.style.polished && original.ty().is_hardware_float() && fuses() =>
            {
                builder.intrinsic_like(original, "fma", ty, operands)
            }
            Some(name) if ty != original.ty() => {
                builder.intrinsic_like(original, name, ty, operands)
            }
            _ if operation.source.is_some_and(|id| self.program.may_wrap.contains(&id)) => {
                builder.copy(original, operands, ty).without_flags()
            }
            _ if original.is(LLVMFDiv) && self.is_narrow(ty) => {
                self.wide_quotient(original, operands, ty)
            }
            _ if ty.lanes().is_none() && self.is_paired_with_a_sum(original) => {
                builder.binary(LLVMFAdd, operands[0], self.hidden(builder.negate(operands[1])))
            }
            _ if self.is_long_division(original) && ty.lanes().is_some() => {
                self.scalar_quotients(original, operands, ty)
            }
            _ => builder.copy(original, operands, ty),
        };
        if !(self.source.is_contracted && original.may_only_contract() && copy.may_only_contract())
        {
            return copy;
        }
        // Under -ffp-contract=fast, clang's back end fuses whatever the flags say. A product with a
        // hidden 1 then fuses in this one's place, which changes nothing.
        let product = copy.without_contraction();
        let cannot_add = |user: &Value| user.is(LLVMFMul) || user.is(LLVMFDiv) || user.is(LLVMFCmp);
        let is_exposed = original.is(LLVMFMul) && !original.users().iter().all(cannot_add);
        if !(is_exposed && fuses() && self.original().is_from("clang version")) {
            return product;
        }
        builder.binary(LLVMFMul, product, self.hidden(self.one(ty)))
    }

    /// Whether this is a difference of products beside a sum of products, as in complex arithmetic. The
    /// SLP vectorizer would pair them, and work out both a sum and a difference in each lane.
    fn is_paired_with_a_sum(&self, original: Value) -> bool {
        let joins_products = |it: Value| it.operands().iter().all(|term| term.is(LLVMFMul));
        self.style.polished
            && original.is(LLVMFSub)
            && original.ty().is_hardware_float()
            && harmless(original) != Harmless::Always
            && joins_products(original)
            && self.source.instructions.iter().any(|&it| it.is(LLVMFAdd) && joins_products(it))
    }

    /// Whether this divides more bits than the processor can. LLVM has code for a scalar and a constant,
    /// but calls its library for a vector.
    fn is_long_division(&self, original: Value) -> bool {
        [LLVMUDiv, LLVMSDiv, LLVMURem, LLVMSRem].into_iter().any(|opcode| original.is(opcode))
            && original.ty() == self.long()
            && self.divides_by_call()
    }

    fn scalar_quotients(&self, original: Value, operands: &[Value], ty: Type) -> Value {
        let one = |at: usize| {
            let of_lane = |&vector: &Value| self.builder.lane(vector, at as u32);
            let operands: Vec<Value> = operands.iter().map(of_lane).collect();
            self.builder.copy(original, &operands, ty.scalar())
        };
        self.builder.gather(&(0..ty.lanes().expect("it is a vector")).map(one).collect::<Vec<_>>())
    }

    /// Whether LLVM's vectorizer would get a division into trouble: a long one, or one of `float` that
    /// fills half a register because the loop has wider elements too.
    pub(super) fn divides_badly_in_vectors(&self) -> bool {
        let (function, all) = (self.original(), &self.source.instructions);
        let is_short = |it: &Value| it.is(LLVMFDiv) && function.store_size(it.ty()) == 4;
        let has_two_lanes = function.is_for_x86()
            && !function.has_feature("+avx")
            && self.scop.arrays.iter().any(|array| array.rank > 0 && array.element.bytes == 8);
        all.iter().any(|it| self.is_long_division(*it) || has_two_lanes && is_short(it))
    }

    fn is_narrow(&self, ty: Type) -> bool {
        ty.lanes().is_some()
            && self.original().is_for_x86()
            && self.original().store_size(ty) < REGISTER_BYTES
    }

    /// A division that fills its register with copies, as the lanes beyond a vector would divide 0 by 0.
    fn wide_quotient(&self, original: Value, operands: &[Value], ty: Type) -> Value {
        let (builder, lanes) = (&self.builder, ty.lanes().expect("it is a vector") as u32);
        let all = (REGISTER_BYTES / self.original().store_size(ty.scalar())) as u32;
        let widen = |&value: &Value| {
            let wide = builder.shuffle(value, value, (0..all).map(|lane| lane % lanes));
            builder.intrinsic("arithmetic.fence", &[wide.ty()], &[wide])
        };
        let operands: Vec<Value> = operands.iter().map(widen).collect();
        let quotient = builder.copy(original, &operands, operands[0].ty());
        builder.shuffle(quotient, quotient, 0..lanes)
    }
}
