//! How the source computes some parameters from others. To the model `n / 4` is a parameter of its own, which
//! spares isl the division. But the cost model must know that a loop from `n / 4 * 4` to `n` is short.

use super::Lifter;
use crate::detect::Atom;
use crate::isl::{PwAff, Set};
use crate::llvm::{Opcode::*, Value};
use crate::model::InputId;

/// A mask up to this takes a remainder. A larger one rounds down.
const MAX_REMAINDER: i128 = 1023;

impl Lifter<'_, '_> {
    /// A value as a function of the parameters that there are.
    fn in_parameters(&mut self, value: Value) -> Option<PwAff> {
        self.region.symbols.bits(value)?;
        let (polynomial, space) = (self.region.symbols.term(value).value, Set::always());
        let term = |sum: PwAff, (atoms, coefficient): (&[Atom], i128)| {
            let is_it = |factors: &[_]| {
                atoms.iter().copied().eq(factors.iter().map(|it: &InputId| Atom::Leaf(it.0)))
            };
            let factor = match self.parameters.iter().find(|it| is_it(&it.factors)) {
                Some(parameter) => PwAff::parameter(&space, &parameter.name),
                None => atoms.is_empty().then(|| PwAff::constant(&space, 1))?,
            };
            Some(sum.add(&factor.scale(coefficient)))
        };
        polynomial.terms().try_fold(PwAff::constant(&space, 0), term)
    }

    /// What holds of a parameter that is this value, as long as sizes are not negative.
    fn derivation_of(&mut self, value: Value, own: &PwAff) -> Option<Set> {
        let constant = |number: i128| PwAff::constant(&Set::always(), number);
        let second = || value.operand(1).constant().map(i128::from);
        let quotient =
            |whole: PwAff, by: i128| whole.within(&own.scale(by), &own.scale(by).plus(by - 1));
        match value.opcode()? {
            LLVMSDiv | LLVMUDiv => Some(quotient(
                self.in_parameters(value.operand(0))?,
                second().filter(|&it| it > 0)?,
            )),
            LLVMAShr | LLVMLShr => Some(quotient(
                self.in_parameters(value.operand(0))?,
                1 << second().filter(|it| (0..16).contains(it))?,
            )),
            LLVMSRem | LLVMURem => Some(own.lt_set(&constant(second().filter(|&it| it > 0)?))),
            LLVMAnd => match second()? {
                mask @ 0..=MAX_REMAINDER => Some(own.le_set(&constant(mask))),
                mask => {
                    let whole = self.in_parameters(value.operand(0))?;
                    Some(whole.within(own, &own.plus((mask & -mask) - 1)))
                }
            },
            LLVMCall if matches!(value.intrinsic().as_deref(), Some("smin" | "umin")) => {
                let sides = [0, 1].map(|at| self.in_parameters(value.operand(at)));
                sides.into_iter().flatten().map(|it| own.le_set(&it)).reduce(|a, b| a.intersect(&b))
            }
            _ => None,
        }
    }

    pub(super) fn derived(&mut self) -> Set {
        let mut all = Set::always();
        for parameter in self.parameters.clone().iter().take(self.bounding) {
            let [input] = parameter.factors[..] else { continue };
            let own = PwAff::parameter(&all, &parameter.name);
            if let Some(holds) =
                self.derivation_of(self.region.symbols.leaves[input.0].value(), &own)
            {
                all = all.intersect(&holds);
            }
        }
        all
    }
}
