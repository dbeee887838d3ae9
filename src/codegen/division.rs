//! The divisions that LLVM would turn into a library call, or carry out in lanes that do not exist.

use super::Emitter;
use crate::lift::harmless;
use crate::lir::{For, Hint, LoopKind, Scalar, Stmt, walk};
use crate::llvm::{Opcode::*, Predicate::*, Value};
use crate::model::Harmless;

/// Whether LLVM's vectorizer may take a loop. Unless flags free them, it keeps floating-point sums in order.
pub(super) fn may_be_vectorized(this: &For) -> bool {
    let mut may_reduce = false;
    walk(&this.body, &mut |statement| {
        if let Stmt::Assign(_, value) | Stmt::Store { value, .. } = statement {
            may_reduce |= matches!(value.ty.scalar, Scalar::Integer(_));
        }
    });
    matches!(this.hint, Hint::Vectorize { .. })
        && (may_reduce || !matches!(this.kind, LoopKind::Serial))
}

impl Emitter<'_> {
    /// Whether this is a division that must keep its order and can raise a flag, in a loop that stays scalar.
    pub(super) fn is_lone_division(&self, original: Value) -> bool {
        self.style.polished
            && !self.may_be_vectorized
            && original.is(LLVMFDiv)
            && original.ty().is_hardware_float()
            && !original.allows_reassociation()
            && harmless(original) != Harmless::Always
    }

    /// The quotient of a number below 2^63 by a constant above 1, as a product with its reciprocal. Rounded up, that
    /// is exact for such numbers.
    pub(super) fn by_reciprocal(&self, size: Value, divisor: i64) -> Value {
        let (builder, ty) = (&self.builder, size.ty());
        let shift = 63 + (divisor as u64).next_power_of_two().ilog2();
        let reciprocal = self.long().constant(((1_u128 << shift) / divisor as u128 + 1) as i64);
        let cell = self.context.integer(128);
        let wide = ty.lanes().map_or(cell, |lanes| cell.vector(lanes as u32));
        let [a, b] =
            [size, self.as_lanes_of(ty, reciprocal)].map(|it| builder.resize(it, wide, false));
        let distance = self.as_lanes_of(ty, cell.constant(shift.into()));
        builder.resize(builder.binary(LLVMLShr, builder.binary(LLVMMul, a, b), distance), ty, false)
    }

    /// Repeats a division by a constant, or its remainder, of more bits than the processor divides. Whether LLVM calls
    /// its library for one depends on what is around it, so the original may well do without.
    pub(super) fn long_division(&self, original: Value, operands: &[Value]) -> Option<Value> {
        let (is_signed, is_remainder) = match original.opcode()? {
            LLVMUDiv => (false, false),
            LLVMURem => (false, true),
            LLVMSDiv => (true, false),
            LLVMSRem => (true, true),
            _ => return None,
        };
        (original.ty() == self.long() && self.divides_by_call()).then_some(())?;
        let divisor = original.operand(1).constant().filter(|&it| is_signed || it > 0)?;
        let by = divisor.checked_abs().filter(|it| it.count_ones() > 1)?;
        let (builder, dividend) = (&self.builder, self.builder.freeze(operands[0]));
        let all = |number: i64| self.as_lanes_of(dividend.ty(), self.long().constant(number));
        let signed = |value: Value, sign: Value| {
            builder.binary(LLVMSub, builder.binary(LLVMXor, value, sign), sign)
        };
        let rest_of = |whole: Value, quotient: Value, by: i64| {
            builder.binary(LLVMSub, whole, builder.binary(LLVMMul, quotient, all(by)))
        };
        let sign = if is_signed { builder.binary(LLVMAShr, dividend, all(63)) } else { all(0) };
        let size = signed(dividend, sign);
        // Twice the quotient of the half is short by at most 1.
        let half = self.by_reciprocal(builder.binary(LLVMLShr, size, all(1)), by);
        let guess = builder.binary(LLVMAdd, half, half);
        let is_short = builder.compare(LLVMIntUGE, rest_of(size, guess, by), all(by));
        let quotient = builder.binary(LLVMAdd, guess, builder.resize(is_short, size.ty(), false));
        let quotient = signed(quotient, builder.binary(LLVMXor, sign, all(divisor >> 63)));
        Some(if is_remainder { rest_of(dividend, quotient, divisor) } else { quotient })
    }
}
