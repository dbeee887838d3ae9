//! Loops whose step is known only at run time.
//!
//! `for (i = 0; i < n; i += step)` ends on a product of its counter, which is not affine. But the guard can
//! divide: the loop is one over `0..=(n - 1) / step`, with that quotient as a further parameter.

use super::arithmetic::signed_range;
use super::condition::Test;
use super::graph::{BlockId, Graph};
use super::polynomial::{Atom, Condition, Polynomial};
use super::symbols::{Leaf, Need, Symbols, Term};
use crate::llvm::{Opcode::*, Predicate::*, Value};
use crate::model::LoopId;

/// The size, if `next` is `left - min(left, size)`.
fn piece_size(left: Value, next: Value) -> Option<Value> {
    let piece = (next.is(LLVMSub) && next.operand(0) == left).then(|| next.operand(1))?;
    let operands = (piece.intrinsic()? == "umin").then(|| piece.operands())?;
    operands.iter().copied().find(|&it| it != left).filter(|_| operands.contains(&left))
}

/// The successor that a block has for a last piece of just one length, such as one with an empty second half.
pub fn short_piece(graph: &Graph, block: BlockId) -> Option<BlockId> {
    let test = graph.blocks[block].terminator().condition().filter(|it| it.is(LLVMICmp))?;
    let is_left = |it: Value| {
        it.is(LLVMPHI) && it.incoming().iter().any(|&(_, next)| piece_size(it, next).is_some())
    };
    let on_equal = [LLVMIntEQ, LLVMIntNE].iter().position(|&it| it == test.predicate())?;
    let (id, targets) = (graph.innermost[block]?, &graph.successors[block]);
    let stays = targets.iter().all(|to| graph[id].blocks.contains(to));
    (stays && test.operands().into_iter().any(is_left)).then(|| targets[on_equal])
}

impl Symbols<'_> {
    /// A test that may end a loop, with quotients in place of the products of its counter.
    pub(super) fn counted(&mut self, (condition, mut needs): Test, id: LoopId) -> Test {
        let can_divide = self.may_guess() && self.graph.function.pointer_bits() == 64;
        let divided = (can_divide && !condition.is_affine())
            .then(|| self.without_products(&condition, id, &mut needs))
            .flatten();
        self.has_guessed |= divided.is_some();
        (divided.unwrap_or(condition), needs)
    }

    fn without_products(
        &mut self,
        whole: &Condition,
        id: LoopId,
        needs: &mut Term,
    ) -> Option<Condition> {
        let mut each = |parts: &[Condition]| -> Option<Vec<Condition>> {
            parts.iter().map(|part| self.without_products(part, id, needs)).collect()
        };
        Some(match whole {
            _ if whole.is_affine() => whole.clone(),
            Condition::All(parts) => Condition::All(each(parts)?),
            Condition::Any(parts) => Condition::Any(each(parts)?),
            Condition::AtLeastZero(value) => {
                Condition::AtLeastZero(self.in_steps(value, id, false, needs)?)
            }
            Condition::Zero(value) => Condition::Zero(self.in_steps(value, id, true, needs)?),
            Condition::NonZero(value) => Condition::NonZero(self.in_steps(value, id, true, needs)?),
        })
    }

    /// `rest ± step * counter`, divided by the step and rounded down. With `is_whole`, nothing may remain.
    fn in_steps(
        &mut self,
        value: &Polynomial,
        id: LoopId,
        is_whole: bool,
        needs: &mut Term,
    ) -> Option<Polynomial> {
        let counter = Atom::Counter(id);
        let rest = value.substitute(counter, &0.into());
        let factor = (value - &rest).without(counter).filter(|it| it.terms().count() == 1)?;
        let (atoms, scale) = factor.terms().next()?;
        (factor.is_invariant() && rest.is_invariant()).then_some(())?;
        let step = &factor * scale.signum();
        // Tests that differ by whole steps share one quotient.
        let whole_steps = rest.coefficient(atoms) / scale.abs();
        let rest = &rest - &(&step * whole_steps);
        let sign = if is_whole && rest.terms().any(|(_, it)| it < 0) { -1 } else { 1 };
        let quotient = &Polynomial::from(self.count(&rest * sign, step.clone())) * sign;
        needs.needs.insert(Need { value: step.clone(), low: 1, high: i128::MAX });
        if is_whole {
            needs.needs.insert(Need { value: &rest - &(&quotient * &step), low: 0, high: 0 });
        }
        Some(&(&quotient + whole_steps) + &(&Polynomial::from(counter) * scale.signum()))
    }

    fn count(&mut self, dividend: Polynomial, divisor: Polynomial) -> Atom {
        let parts = [dividend, divisor];
        let known = self.counts.iter().find(|(_, other)| **other == parts).map(|(&leaf, _)| leaf);
        Atom::Leaf(known.unwrap_or_else(|| {
            self.leaves.push(Leaf::Count(self.graph.function.context().integer(64).poison()));
            self.counts.insert(self.leaves.len() - 1, parts);
            self.leaves.len() - 1
        }))
    }

    /// The term of a PHI from which each iteration takes a piece of some size, or all that is left, as Rust's
    /// `chunks` does. While it is not negative, all earlier pieces were whole.
    pub(super) fn what_is_left(&mut self, phi: Value, id: LoopId, start: &Term) -> Option<Term> {
        let size = piece_size(phi, self.resolve(self.next(phi, id)?))?;
        let (_, largest) = signed_range(self.bits(phi)?);
        let size = self.is_invariant(size).then(|| self.term(size))?.confined(1, largest)?;
        let start = start.clone().confined(0, largest)?;
        let done = &Polynomial::from(Atom::Counter(id)) - &self.origin(id);
        start.derive(&[&size], &start.value - &(&size.value * &done), true).confined(0, largest)
    }
}
