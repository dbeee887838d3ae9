//! Keeps LLVM from seeing through the masks that give idle code harmless operands.
//!
//! LLVM takes floating-point flags and traps to be unseen, and would turn a plain select between operands
//! into one between results. So the masks come from a zero that it knows nothing of.

use super::Emitter;
use crate::llvm::{Builder, Opcode::*, Type, Value};

impl Emitter<'_> {
    /// A zero that LLVM knows nothing of.
    fn hidden_zero(&self) -> Value {
        let (frame, int) = (self.frame(), self.context.integer(32));
        *frame.hidden_zero.get_or_init(|| {
            let start = frame.start.expect("a function that computes has a start");
            Builder::at_start(start).assembly("", "=r,0", int, &[int.zero()])
        })
    }

    /// A value, in each lane if `ty` is a vector.
    pub(super) fn as_lanes_of(&self, ty: Type, value: Value) -> Value {
        match (ty.lanes(), value.ty().lanes()) {
            (Some(lanes), None) => self.builder.splat(value, lanes as u32),
            _ => value,
        }
    }

    /// The type with integers in place of floating-point numbers.
    pub(super) fn bits_of(&self, ty: Type) -> Type {
        let integer = self.context.integer(8 * self.original().store_size(ty.scalar()) as u32);
        ty.lanes().map_or(integer, |lanes| integer.vector(lanes as u32))
    }

    pub(super) fn one(&self, ty: Type) -> Value {
        self.as_lanes_of(ty, self.builder.cast(LLVMSIToFP, self.long().constant(1), ty.scalar()))
    }

    /// A floating-point value where `mask` holds, and elsewhere 1 or 0.
    pub(super) fn muted(&self, value: Value, mask: Value, to_one: bool) -> Value {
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
        let all = builder.cast(LLVMBitCast, all, ty);
        // Where a mask turns out to be a constant, LLVM would put anything into the lanes that go unused.
        let is_fenced = ty.lanes().is_some() && ty.scalar().is_hardware_float();
        if is_fenced { builder.intrinsic("arithmetic.fence", &[ty], &[all]) } else { all }
    }

    /// The same number, such that LLVM learns nothing of one from the other.
    pub(super) fn hidden(&self, value: Value) -> Value {
        self.mixed(&self.builder, value, self.hidden_zero())
    }

    /// The same mask, for a store of such cells. Where LLVM 22 finds for AVX-512 that only one lane is set, it drops a
    /// truncation that leads to the store, and writes over the cells behind.
    pub(super) fn mask_for_a_store(&self, cell: Type, mask: Value) -> Value {
        let may_truncate = !cell.is_hardware_float() && self.original().store_size(cell) < 8;
        if may_truncate { self.hidden(mask) } else { mask }
    }

    /// The same pointer, with no address computation that LLVM could follow back. To compare two vectors of
    /// pointers, LLVM 22 rewrites the steps that led to them, and makes a vector of a scalar one.
    pub(super) fn rootless(&self, pointer: Value) -> Value {
        match pointer.is_instruction() {
            true => self.builder.assembly("", "=r,0", pointer.ty(), &[pointer]),
            false => pointer,
        }
    }

    /// The same number, worked out from it and an integer that is zero.
    pub(super) fn mixed(&self, builder: &Builder, value: Value, zero: Value) -> Value {
        let ty = if value.ty().scalar().is_float() { self.bits_of(value.ty()) } else { value.ty() };
        let zero = builder.resize(zero, ty.scalar(), true);
        let zeros = ty.lanes().map_or(zero, |lanes| builder.splat(zero, lanes as u32));
        let bits = builder.binary(LLVMXor, builder.cast(LLVMBitCast, value, ty), zeros);
        builder.cast(LLVMBitCast, bits, value.ty())
    }
}
