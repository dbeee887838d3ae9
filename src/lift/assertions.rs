//! Checks on data whose failure aborts or throws, such as Rust's on `x[column[k]]`. The model takes them to
//! hold. The guard makes sure of that: from the bounds of the data if those are tight, and else by a probe.

use super::Lifter;
use super::assumptions::NO_SIDE_EXIT;
use super::ranges::is_datum;
use crate::detect::{Atom, BlockId, Condition, Need, Polynomial, Term, inverse, signed_range};
use crate::isl::PwAff;
use crate::limits::MAX_ENDS;
use crate::llvm::{Function, Opcode::*, Predicate::*};
use crate::report::GiveUp;

impl Lifter<'_, '_> {
    pub(super) fn settle_assertions(&mut self) -> Result<(), GiveUp> {
        for block in self.region.assertions.clone() {
            if !self.assume_from_bounds(block)? {
                self.probed.insert(block);
            }
        }
        Ok(())
    }

    /// Assumes that each call through a pointer goes to one of the functions that it is summarized for.
    pub(super) fn assume_callees(&mut self) -> Result<(), GiveUp> {
        for call in self.region.symbols.span.instructions(self.graph).collect::<Vec<_>>() {
            let callees =
                self.region.summaries.get(&call).map_or(Vec::new(), |it| it.callees.clone());
            let mut address = |it| Polynomial::from(Atom::Leaf(self.region.symbols.leaf(it)));
            let differs = |callee: &Function| {
                Condition::NonZero(&address(call.called()) - &address(callee.as_value()))
            };
            let tests: Vec<Condition> = callees.iter().map(differs).collect();
            if !tests.is_empty() {
                let others = self.set(&Condition::All(tests), &[])?;
                self.assume_never(
                    "a function pointer leads to a pure function of this file",
                    &[],
                    others,
                    false,
                );
            }
        }
        Ok(())
    }

    /// Whether the statement of a block tests its branch, for the new code or for a probe.
    pub(super) fn has_check(&self, block: BlockId) -> bool {
        self.region.checks.contains(&block) || self.probed.contains(&block)
    }

    /// The two sides of an assertion that holds if one is less than the other, and the least difference.
    fn sides(&mut self, block: BlockId) -> Option<(Term, Term, i128)> {
        let test =
            self.graph.blocks[block].terminator().condition().filter(|it| it.is(LLVMICmp))?;
        let symbols = &mut self.region.symbols;
        let stays_if_true = symbols.paths.kept[block][0] == self.graph.successors[block][0];
        symbols.bits(test.operand(0))?;
        let (left, right) = (symbols.numeric(test.operand(0))?, symbols.numeric(test.operand(1))?);
        match if stays_if_true { test.predicate() } else { inverse(test.predicate()) } {
            LLVMIntULT | LLVMIntSLT => Some((left, right, 1)),
            LLVMIntULE | LLVMIntSLE => Some((left, right, 0)),
            LLVMIntUGT | LLVMIntSGT => Some((right, left, 1)),
            LLVMIntUGE | LLVMIntSGE => Some((right, left, 0)),
            // This is what LLVM makes of a bounds check on a counter.
            LLVMIntNE if !right.value.has_data() => Some((left, right, 1)),
            LLVMIntNE | LLVMIntEQ => None,
        }
    }

    /// Assumes that an assertion holds for all values within the bounds of its data, if they have such.
    fn assume_from_bounds(&mut self, block: BlockId) -> Result<bool, GiveUp> {
        let Some((small, large, gap)) = self.sides(block) else { return Ok(false) };
        let room = &(&large.value - &small.value) + -gap;
        let data = room.atoms().filter(|atom| atom.is_data()).count();
        let is_plain =
            [&small, &large].iter().all(|it| it.value.is_strided() && self.can_be_known(it));
        if !is_plain || !room.is_linear() && data > MAX_ENDS {
            return Ok(false);
        }
        let context = self.tight_context(&[&small.value, &large.value], block)?;
        if ![&small, &large].iter().all(|side| self.has_bounds(&side.value, &context)) {
            return Ok(false);
        }
        // The bounds may be those of an earlier check, as when `x[i + 1]` follows `x[i]`, and say nothing of this one.
        if room.is_linear() {
            let room = self.function(&room, &self.loops_around(block))?;
            let fails = room.lt_set(&PwAff::constant(&self.space, 0)).intersect(&context);
            let [always, failing] =
                [&context, &fails].map(|it| it.without_parameters(is_datum).params());
            if always.intersect(&self.ranges()).is_subset(&failing) {
                return Ok(false);
            }
        }
        let test = self.graph.blocks[block].terminator().condition().expect("it is a branch");
        let (_, high) =
            signed_range(self.region.symbols.bits(test.operand(0)).expect("it has a term"));
        for side in [&small, &large] {
            self.require_in(side, block)?;
        }
        for value in [small.value, room, large.value] {
            self.assume_of_data(NO_SIDE_EXIT, &Need { value, low: 0, high }, block, &context)?;
        }
        Ok(true)
    }
}
