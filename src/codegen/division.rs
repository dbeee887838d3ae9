//! The divisions that LLVM would turn into a library call, or carry out in lanes that do not exist.

use super::Emitter;
use crate::isl::Set;
use crate::lift::harmless;
use crate::lir::{For, Hint, Inst, LoopKind, Scalar, Stmt, walk};
use crate::llvm::{Opcode::*, Type, Value};
use crate::model::Harmless;

/// LLVM gives a loop with fewer iterations than this no scalar remainder.
const TINY_TRIPS: i64 = 16;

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
    pub(super) fn is_long_division(&self, original: Value) -> bool {
        [LLVMUDiv, LLVMSDiv, LLVMURem, LLVMSRem].into_iter().any(|opcode| original.is(opcode))
            && original.ty() == self.long()
            && self.divides_by_call()
    }

    pub(super) fn scalar_quotients(&self, original: Value, operands: &[Value], ty: Type) -> Value {
        let one = |at: usize| {
            let of_lane = |&vector: &Value| self.builder.lane(vector, at as u32);
            let operands: Vec<Value> = operands.iter().map(of_lane).collect();
            self.builder.copy(original, &operands, ty.scalar())
        };
        self.builder.gather(&(0..ty.lanes().expect("it is a vector")).map(one).collect::<Vec<_>>())
    }
}
