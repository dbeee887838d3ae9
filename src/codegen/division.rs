//! The divisions that LLVM would turn into a library call, or carry out in lanes that do not exist.

use super::Emitter;
use crate::isl::Set;
use crate::lir::{For, Inst, Stmt, walk};
use crate::llvm::{Opcode::*, Type, Value};

/// The bytes of the narrowest vector register.
const REGISTER_BYTES: u64 = 16;
/// LLVM gives a loop with fewer iterations than this no scalar remainder.
const TINY_TRIPS: i64 = 16;

impl Emitter<'_> {
    /// A copy of `original` on vectors, if it is such a division.
    pub(super) fn awkward_division(
        &self,
        original: Value,
        operands: &[Value],
        ty: Type,
    ) -> Option<Value> {
        let function = self.original();
        let is_narrow = || function.is_for_x86() && function.store_size(ty) < REGISTER_BYTES;
        match ty.lanes()? {
            _ if original.is(LLVMFDiv) && is_narrow() => {
                Some(self.wide_quotient(original, operands, ty))
            }
            _ if self.is_long_division(original) => {
                Some(self.scalar_quotients(original, operands, ty))
            }
            _ => None,
        }
    }

    /// Whether LLVM's vectorizer would get a division in a loop's body into trouble: a long one, or one of
    /// `float` that fills half a register because the loop has wider elements too.
    pub(super) fn divides_badly_in_vectors(&self, body: &[Stmt]) -> bool {
        let (function, variables) = (self.original(), &self.program.declarations.variables);
        let has_half_registers = function.is_for_x86() && !function.has_feature("+avx");
        if !has_half_registers && !self.divides_by_call() {
            return false;
        }
        let (mut is_long, mut is_short, mut is_wide) = (false, false, false);
        walk(body, &mut |statement| match statement {
            Stmt::Let(value, Inst::Compute { repeats: Some(repeat), .. }, _) => {
                let original = self.source.instructions[repeat.source.0];
                is_long |= self.is_long_division(original);
                is_short |= original.is(LLVMFDiv) && value.ty.bytes() == 4;
            }
            Stmt::Let(value, Inst::Load { .. }, _) | Stmt::Store { value, .. } => {
                is_wide |= value.ty.bytes() == 8
            }
            Stmt::Assign(variable, _) => is_wide |= variables[variable.0].ty.bytes() == 8,
            _ => {}
        });
        is_long || has_half_registers && is_short && is_wide
    }

    /// Whether a loop has a floating-point division, and so few iterations that LLVM would run them as one masked
    /// vector, whose idle lanes divide by zero.
    pub(super) fn divides_in_a_short_loop(&self, this: &For) -> bool {
        let mut divides = false;
        walk(&this.body, &mut |statement| {
            if let Stmt::Let(_, Inst::Compute { repeats: Some(repeat), .. }, _) = statement {
                divides |= self.source.instructions[repeat.source.0].is(LLVMFDiv);
            }
        });
        divides
            && this.last.is_at_most_above(&this.start, (TINY_TRIPS - 2) * this.step, &Set::always())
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
