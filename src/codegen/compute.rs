//! Computations: Lory's own, and copies of the source's with the roundings that they have there.

use super::Emitter;
use crate::detect::has_fma;
use crate::lift::harmless;
use crate::lir::Repeat;
use crate::llvm::{Opcode::*, Predicate::*, Type, Value};
use crate::model::{Harmless, Opcode, Order, Relation, Sign};

impl Emitter<'_> {
    /// A computation that repeats no instruction of the source, with result type `ty`.
    pub(super) fn compute(&self, opcode: &Opcode, operands: &[Value], ty: Type) -> Value {
        let (builder, first, last) = (&self.builder, operands[0], operands[operands.len() - 1]);
        match opcode {
            Opcode::Add => builder.binary(LLVMAdd, first, last),
            Opcode::Sub => builder.binary(LLVMSub, first, last),
            Opcode::Mul => builder.binary(LLVMMul, first, last),
            Opcode::ShiftRight(Sign::Unsigned) => builder.binary(LLVMLShr, first, last),
            Opcode::Div(Sign::Unsigned) => builder.binary(LLVMUDiv, first, last),
            Opcode::ShiftRight(Sign::Signed) => builder.binary(LLVMAShr, first, last),
            Opcode::Min(Order::Signed | Order::Unsigned)
            | Opcode::Max(Order::Signed | Order::Unsigned) => {
                builder.intrinsic(&opcode.to_string(), &[ty], operands)
            }
            Opcode::Absolute => {
                builder.intrinsic("abs", &[ty], &[first, self.context.integer(1).zero()])
            }
            Opcode::ShiftLeft => builder.binary(LLVMShl, first, last),
            Opcode::And => builder.binary(LLVMAnd, first, last),
            Opcode::Or => builder.binary(LLVMOr, first, last),
            Opcode::Xor => builder.binary(LLVMXor, first, last),
            Opcode::Compare(relation, order @ (Order::Signed | Order::Unsigned)) => {
                let predicates = match relation {
                    Relation::Equal => [LLVMIntEQ; 2],
                    Relation::NotEqual => [LLVMIntNE; 2],
                    Relation::Less => [LLVMIntSLT, LLVMIntULT],
                    Relation::AtMost => [LLVMIntSLE, LLVMIntULE],
                    Relation::Greater => [LLVMIntSGT, LLVMIntUGT],
                    Relation::AtLeast => [LLVMIntSGE, LLVMIntUGE],
                };
                builder.compare(predicates[usize::from(*order == Order::Unsigned)], first, last)
            }
            Opcode::Resize => builder.resize(first, ty, true),
            Opcode::ZeroExtend(_) => builder.resize(first, ty, false),
            Opcode::Select => builder.select(first, operands[1], last),
            Opcode::Freeze => builder.freeze(first),
            Opcode::SquareRoot => builder.intrinsic("sqrt", &[ty], operands),
            Opcode::Differs => self.differs(first, last),
            Opcode::TrailingZeros => {
                builder.intrinsic("cttz", &[ty], &[first, self.context.integer(1).constant(1)])
            }
            Opcode::Address(_) => builder.advance(first, self.context.integer(8), last),
            Opcode::IsNan => builder.is_nan(first),
            Opcode::ToFloat => builder.cast(LLVMSIToFP, first, ty),
            Opcode::Mute { to_one } => self.muted(first, last, *to_one),
            Opcode::Hide => self.hidden(first),
            _ => unreachable!("only the source has {opcode}"),
        }
    }

    /// Whether two values, or each two lanes, have different bits.
    pub(super) fn differs(&self, old: Value, new: Value) -> Value {
        let bits = |it: Value| {
            self.builder.freeze(self.builder.cast(LLVMBitCast, it, self.bits_of(it.ty())))
        };
        self.builder.compare(LLVMIntNE, bits(old), bits(new))
    }

    /// Repeats a computation of the source on other operands, with result type `ty`.
    pub(super) fn repeat(&self, repeat: Repeat, operands: &[Value], ty: Type) -> Value {
        let (builder, original) = (&self.builder, self.source.instructions[repeat.source.0]);
        let intrinsic = original.intrinsic();
        if original.is(LLVMCall) && (original.touches_memory() || original.callee().is_none()) {
            // The further operands are what it reads, in name only.
            let count = original.operands().len() + usize::from(original.callee().is_none());
            let copy = builder.copy(original, &operands[..count], original.ty());
            return if original.ty() == ty { copy } else { ty.zero() };
        }
        let in_steps = self.shifted_in_two(original, operands);
        if let Some(result) = in_steps.or_else(|| self.long_division(original, operands)) {
            return result;
        }
        if !repeat.keeps_promises && (intrinsic.is_none() || ty == original.ty()) {
            let copy = builder.copy(original, operands, ty).without_flags();
            return if copy.is(LLVMLoad) { copy.aligned(1) } else { copy };
        }
        if let Some(fusion) = self.source.fusions.get(&original) {
            let signed = |value, is_negated| if is_negated { builder.negate(value) } else { value };
            let [factor, addend] = [0, 1].map(|at| signed(operands[2 * at], fusion.negated[at]));
            return builder.intrinsic("fma", &[ty], &[factor, operands[1], addend]);
        }
        let fuses = || has_fma(self.original()) == Some(true);
        let copy = match intrinsic.as_deref() {
            // LLVM folds an `fmuladd` of constants unfused, and new code may have new constants.
            Some("fmuladd")
                if self.style.polished && original.ty().is_hardware_float() && fuses() =>
            {
                builder.intrinsic_like(original, "fma", ty, operands)
            }
            // The second operand is a flag, and stays a scalar.
            Some(name @ ("abs" | "ctlz" | "cttz")) if ty != original.ty() => {
                builder.intrinsic(name, &[ty], &[operands[0], self.context.integer(1).zero()])
            }
            Some(name @ ("fptosi.sat" | "fptoui.sat")) if ty != original.ty() => {
                self.saturated(operands[0], ty, name == "fptosi.sat")
            }
            Some(name) if ty != original.ty() => {
                builder.intrinsic_like(original, name, ty, operands)
            }
            _ if original.is(LLVMFPToUI)
                && self.style.polished
                && operands[0].ty().scalar().is_hardware_float() =>
            {
                self.unsigned_from(operands[0], ty)
            }
            _ if ty.lanes().is_none() && self.is_paired_with_a_sum(original) => {
                builder.binary(LLVMFAdd, operands[0], self.hidden(builder.negate(operands[1])))
            }
            // The SLP vectorizer would pair it with another operation, and divide in both lanes.
            _ if ty.lanes().is_none() && self.is_lone_division(original) => builder.intrinsic(
                "arithmetic.fence",
                &[ty],
                &[builder.copy(original, operands, ty)],
            ),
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
}
