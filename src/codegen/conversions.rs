//! Conversions of floating-point vectors to integers, where LLVM's own code is slow or raises a flag in vain.
//! Scalar code gets the same forms, since LLVM may yet vectorize it.

use super::Emitter;
use crate::llvm::{Opcode::*, Type, Value};

impl Emitter<'_> {
    /// In each lane, the highest bit of an integer, and its value as a floating-point number like `like`.
    fn highest_bit(&self, ty: Type, like: Value) -> (Value, Value) {
        let bits = ty.scalar().integer_bits().expect("it is an integer");
        let bit = self.as_lanes_of(ty, ty.scalar().constant(1 << (bits - 1)));
        (bit, self.builder.cast(LLVMUIToFP, bit, like.ty()))
    }

    /// For numbers that fit. Before AVX-512, x86 has only the signed conversion, for which those from 2^31 on are
    /// invalid.
    pub(super) fn unsigned_from(&self, value: Value, ty: Type) -> Value {
        let (builder, function) = (&self.builder, self.original());
        if ty.scalar().integer_bits() != Some(32)
            || function.has_feature("+avx512f")
            || !function.has_feature("+sse2")
        {
            return builder.cast(LLVMFPToUI, value, ty);
        }
        let (bit, half) = self.highest_bit(ty, value);
        let is_large = builder.is_at_most(half, value);
        let rest = builder.binary(LLVMFSub, value, self.muted(half, is_large, false));
        builder.binary(
            LLVMXor,
            builder.cast(LLVMFPToSI, rest, ty),
            builder.select(is_large, bit, ty.zero()),
        )
    }

    /// A shift to the left by a distance that varies, on x86 before AVX2. In vectors, LLVM makes that by way
    /// of a floating-point power of two, which is invalid from 2^31 on. Two short shifts stay below that.
    pub(super) fn shifted_in_two(&self, original: Value, operands: &[Value]) -> Option<Value> {
        let (builder, function, ty) = (&self.builder, self.original(), operands.first()?.ty());
        let bits = ty.scalar().integer_bits().filter(|bits| [16, 32].contains(bits))?;
        let is_such =
            original.is(LLVMShl) && self.style.polished && !original.operand(1).is_constant();
        (is_such && function.has_feature("+sse2") && !function.has_feature("+avx2"))
            .then_some(())?;
        let all = |number: u32| self.as_lanes_of(ty, ty.scalar().constant(number.into()));
        let distance = builder.binary(LLVMAnd, builder.freeze(operands[1]), all(bits - 1));
        let half = builder.binary(LLVMLShr, distance, all(1));
        let steps = [half, builder.binary(LLVMSub, distance, half)];
        Some(
            steps.into_iter().fold(operands[0], |value, step| builder.binary(LLVMShl, value, step)),
        )
    }

    /// As by Rust's `as`. LLVM would convert each lane on its own.
    pub(super) fn saturated(&self, value: Value, ty: Type, is_signed: bool) -> Value {
        let (builder, (bit, half)) = (&self.builder, self.highest_bit(ty, value));
        let ([low, high], least) = match is_signed {
            true => ([builder.negate(half), half], bit),
            false => ([value.ty().zero(), builder.binary(LLVMFAdd, half, half)], ty.zero()),
        };
        let [is_low, is_high] =
            [(value, low), (high, value)].map(|(a, b)| builder.is_at_most(a, b));
        let is_outside =
            builder.binary(LLVMOr, builder.binary(LLVMOr, is_low, is_high), builder.is_nan(value));
        let inside = self.muted(value, builder.not(is_outside), false);
        let inside = if is_signed {
            builder.cast(LLVMFPToSI, inside, ty)
        } else {
            self.unsigned_from(inside, ty)
        };
        builder.select(is_high, builder.not(least), builder.select(is_low, least, inside))
    }
}
