//! Sizes without the clamps that keep them from being negative, such as flang's `max(n, 0)`.
//!
//! Sizes are taken to be large. All that a nest derives from one then stays a polynomial in it.

use super::arithmetic::signed_range;
use super::likely::for_large_sizes;
use super::symbols::{Symbols, Term};
use crate::heuristics::SMALL_SIZE;
use crate::llvm::{Opcode::*, Value};

impl Symbols<'_> {
    /// The term of a size that is more than `limit`. A difference of two values may well not be.
    fn large(&mut self, size: Value, limit: i64) -> Option<Term> {
        let term = self
            .signed(size)
            .filter(|term| term.value.is_invariant() && term.value.atoms().count() == 1)?;
        term.confined((limit + 1).into(), signed_range(self.bits(size)?).1)
    }

    /// The outcome of a comparison of a size with a small constant, and a term with what that needs.
    fn for_large_size(&mut self, test: Value) -> Option<(bool, Term)> {
        let outcome =
            for_large_sizes(test, &self.paths.sizes, false, 0).filter(|_| test.is(LLVMICmp))?;
        Some((outcome, self.large(test.operand(0), test.operand(1).constant()?)?))
    }

    pub(super) fn unclamped(&mut self, value: Value) -> Option<Term> {
        if !self.optimistic || !self.is_invariant(value) {
            return None;
        }
        match value.opcode()? {
            LLVMCall
                if value.intrinsic()? == "smax" && self.paths.sizes.contains(&value.operand(0)) =>
            {
                let limit =
                    value.operand(1).constant().filter(|limit| (0..=SMALL_SIZE).contains(limit))?;
                self.large(value.operand(0), limit - 1)
            }
            LLVMSelect if self.bits(value)? > 1 && !value.ty().is_pointer() => {
                let (outcome, size) = self.for_large_size(value.operand(0))?;
                let chosen = self.term(value.operand(if outcome { 1 } else { 2 }));
                Some(chosen.derive(&[&size], chosen.value.clone(), chosen.exact))
            }
            LLVMZExt if self.bits(value.operand(0))? == 1 => {
                let (outcome, size) = self.for_large_size(value.operand(0))?;
                Some(size.derive(&[], i128::from(outcome).into(), true))
            }
            _ => None,
        }
    }
}
