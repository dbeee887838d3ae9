//! The constant by which a counter moves on, given that its loop goes round again. The counter is a PHI, or
//! lives in memory like the length of a vector.
//!
//! Rust's `first..=last` must not step past `last`, so LLVM leaves `next = i + zext(i < last)`. The loop
//! only repeats where that test holds, which makes the step 1.

use super::polynomial::{Atom, Polynomial};
use super::symbols::{Symbols, Term};
use crate::llvm::{Opcode::*, Predicate, Predicate::*, Value};
use crate::model::LoopId;

/// Into how many parts a test is taken.
const MAX_PARTS: usize = 24;
/// Through how many joins of arms a counter's next value is followed.
const MAX_JOINS: u32 = 3;

/// A step, and whether the sum is known not to overflow as a signed number.
pub type Increment = (i64, bool);

pub fn inverse(predicate: Predicate) -> Predicate {
    const PAIRS: [[Predicate; 2]; 5] = [
        [LLVMIntEQ, LLVMIntNE],
        [LLVMIntSLT, LLVMIntSGE],
        [LLVMIntSGT, LLVMIntSLE],
        [LLVMIntULT, LLVMIntUGE],
        [LLVMIntUGT, LLVMIntULE],
    ];
    let [one, other] =
        *PAIRS.iter().find(|pair| pair.contains(&predicate)).expect("all are listed");
    if one == predicate { other } else { one }
}

fn is_negation(test: Value) -> bool {
    test.is(LLVMXor) && test.operand(1).constant() == Some(-1)
}

/// The tests whose outcomes follow from that of `test`, itself among them, each with its outcome.
pub fn consequences(test: Value, outcome: bool) -> Vec<(Value, bool)> {
    let mut all = vec![(test, outcome)];
    let mut next = 0;
    while let Some(&(test, outcome)) = all.get(next).filter(|_| next < MAX_PARTS) {
        next += 1;
        let is_constant = |at: usize, value: i64| test.operand(at).constant() == Some(value);
        let parts: &[usize] = match test.opcode() {
            _ if is_negation(test) => &[0],
            Some(LLVMAnd) if outcome => &[0, 1],
            Some(LLVMOr) if !outcome => &[0, 1],
            Some(LLVMSelect) if outcome && is_constant(2, 0) => &[0, 1],
            Some(LLVMSelect) if !outcome && is_constant(1, -1) => &[0, 2],
            _ => &[],
        };
        all.extend(parts.iter().map(|&at| (test.operand(at), outcome != is_negation(test))));
    }
    all
}

/// What a test with this outcome says of `wanted`.
fn implied(test: Value, outcome: bool, wanted: Value) -> Option<bool> {
    let (wanted, is_negated) =
        if is_negation(wanted) { (wanted.operand(0), true) } else { (wanted, false) };
    consequences(test, outcome).into_iter().find_map(|(part, outcome)| {
        let is_inverse = part.is(LLVMICmp)
            && wanted.is(LLVMICmp)
            && part.operands() == wanted.operands()
            && wanted.predicate() == inverse(part.predicate());
        (part == wanted || is_inverse).then_some(outcome ^ is_inverse ^ is_negated)
    })
}

impl Symbols<'_> {
    /// The outcome that a test of this iteration has if the loop repeats.
    fn when_repeating(&self, test: Value, id: LoopId) -> Option<bool> {
        let graph = self.graph;
        if let known @ Some(_) = self.paths.outcome(test) {
            return known;
        }
        let [latch] = graph[id].latches[..] else { return None };
        let exits = graph[id]
            .blocks
            .iter()
            .filter(|&&block| graph.innermost[block] == Some(id) && graph.dominates(block, latch));
        exits.into_iter().find_map(|&block| {
            let branch = Some(graph.blocks[block].terminator()).filter(|it| it.is(LLVMBr))?;
            let stays = |at: usize| graph[id].blocks.contains(&graph.successors[block][at]);
            let tested = branch.condition().filter(|_| stays(0) != stays(1))?;
            implied(tested, stays(0), test)
        })
    }

    /// For a load of a cell that each iteration of a loop adds a constant to: the loop and the constant.
    pub fn increment_in_cell(&mut self, load: Value) -> Option<(LoopId, i64)> {
        let function = self.graph.function;
        let step = |next: Value| match next.opcode()? {
            LLVMAdd => next.operand(1).constant(),
            LLVMGetElementPtr => next.offsets(function).filter(|it| it.0.is_empty()).map(|it| it.1),
            _ => None,
        };
        let is_plain = self.may_guess()
            && load.is(LLVMLoad)
            && self.is_inside(load)
            && self.bits(load) >= Some(32);
        (is_plain && load.users().into_iter().any(|user| step(user).is_some())).then_some(())?;
        let (id, next) = self.carried_by_cell(load)?;
        let next = self.resolve(next);
        Some((id, step(next).filter(|_| next.operand(0) == load)?))
    }

    /// The term of such a load. As a leaf it stands for its first value, which the guard reads.
    pub(super) fn counter_in_cell(&mut self, load: Value) -> Option<Term> {
        let (id, step) = self.increment_in_cell(load)?;
        let leaf = self.leaf(load);
        let (first, done) =
            (self.leaf_term(leaf), &Polynomial::from(Atom::Counter(id)) - &self.origin(id));
        Some(Term { value: &first.value + &(&done * i128::from(step)), exact: false, ..first })
    }

    pub(super) fn increment(&self, phi: Value, id: LoopId) -> Option<Increment> {
        self.increment_to(self.next(phi, id)?, phi, id, MAX_JOINS)
    }

    fn increment_to(&self, next: Value, phi: Value, id: LoopId, joins: u32) -> Option<Increment> {
        let mut next = self.resolve(next);
        // Where one arm needs `i + 1`, LLVM computes it in each arm.
        if next.is(LLVMPHI) && self.is_inside(next) && self.loop_of_phi(next).is_none() {
            let (joins, arms) = (joins.checked_sub(1)?, self.incoming(next).into_iter());
            let each = arms.map(|(_, arm)| self.increment_to(arm, phi, id, joins));
            let both = |a: Increment, b: Increment| (a.0 == b.0).then_some((a.0, a.1 && b.1));
            return each.reduce(|all, more| both(all?, more?))?;
        }
        if next.is(LLVMSelect) {
            next = next.operand(if self.when_repeating(next.operand(0), id)? { 1 } else { 2 });
        }
        let by = (next.is(LLVMAdd) && next.operand(0) == phi).then(|| next.operand(1))?;
        let of_test = || {
            let sign = [(LLVMZExt, 1), (LLVMSExt, -1)].into_iter().find(|(it, _)| by.is(*it))?.1;
            let test = Some(by.operand(0)).filter(|test| test.ty().integer_bits() == Some(1))?;
            Some(sign * i64::from(self.when_repeating(test, id)?))
        };
        Some((by.constant().or_else(of_test)?, next.has_no_signed_wrap()))
    }
}
