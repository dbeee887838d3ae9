//! Divisions of a counter by a size that is known only at run time.
//!
//! A collapsed loop finds its two counters as `row = i / n` and `column = i - row * n`. The quotient is no
//! affine function, but it cancels in `a[row * n + column]`. So it is kept as a datum with known bounds.

use super::arithmetic::signed_range;
use super::polynomial::{Atom, Condition, Polynomial};
use super::symbols::{Form, Need, Symbols, Term};
use crate::llvm::{Opcode::*, Value};

pub(super) fn unextended(value: Value) -> Value {
    if value.is(LLVMSExt) || value.is(LLVMZExt) { value.operand(0) } else { value }
}

pub(super) fn is_division(value: Value) -> bool {
    matches!(value.opcode(), Some(LLVMSDiv | LLVMUDiv | LLVMSRem | LLVMURem))
}

impl Symbols<'_> {
    /// Whether the region also computes the quotient that goes with a remainder.
    pub(super) fn has_quotient(&self, remainder: Value) -> bool {
        let is_it = |user: Value| {
            (user.is(LLVMSDiv) || user.is(LLVMUDiv)) && user.operands() == remainder.operands()
        };
        remainder.operand(0).is_instruction() && remainder.operand(0).users().into_iter().any(is_it)
    }

    /// A neighbour on a periodic grid, such as `(i - 1 + n) % n`. It is taken to lie within one turn of the grid.
    pub(super) fn wrapped_around(&mut self, remainder: Value) -> Option<Term> {
        let (_, largest) = signed_range(self.bits(remainder)?);
        let dividend = self.term(remainder.operand(0)).confined(0, largest)?;
        let size = self.term(remainder.operand(1)).confined(1, largest)?;
        let leaf = size.value.as_atom().filter(|atom| atom.is_leaf())?;
        let turns = dividend.value.coefficient(&[leaf]);
        let place = &dividend.value - &(&size.value * turns);
        let steps_by_one = |(atoms, step): (&[Atom], i128)| {
            !matches!(atoms, [Atom::Counter(_)]) || step.abs() == 1
        };
        let crosses_the_grid = |atom: Atom| match atom {
            Atom::Counter(id) => {
                self.last_value(id).is_some_and(|last| last.value.atoms().any(|it| it == leaf))
            }
            _ => false,
        };
        (place.is_affine()
            && place.terms().all(steps_by_one)
            && place.atoms().any(crosses_the_grid))
        .then_some(())?;
        let (above, below) = (&place - &size.value, &place + &size.value);
        let mut needs = dividend.derive(&[&size], 0.into(), true);
        for value in [below.clone(), &(&size.value - &above) + -1] {
            needs.needs.insert(Need { value, low: 0, high: i128::MAX });
        }
        let not_above =
            self.form(Form::Select(Condition::AtLeastZero(place.clone()), place, below));
        let value =
            self.form(Form::Select(Condition::AtLeastZero(above.clone()), above, not_above));
        Some(Term { value, ..needs })
    }

    /// The quotient or remainder of an affine function by an invariant.
    pub(super) fn divided_by_size(&mut self, value: Value) -> Option<Term> {
        let by = Some(value.operand(1)).filter(|&by| self.is_invariant(by))?;
        let (_, largest) = signed_range(self.bits(value)?);
        let dividend = self.term(value.operand(0)).confined(0, largest)?;
        let divisor = self.term(by).confined(1, largest)?;
        (dividend.value.is_affine() && divisor.value.is_invariant()).then_some(())?;
        let mut needs = dividend.derive(&[&divisor], 0.into(), true);
        let share = unextended(by);
        let quotient = if is_division(share)
            && share.operand(1).constant().is_none()
            && self.paths.sizes.contains(&share.operand(0))
        {
            // A size is dealt out to groups, and there is usually just one.
            let room = &(&divisor.value - &dividend.value) + -1;
            needs.needs.insert(Need { value: room, low: 0, high: i128::MAX });
            Polynomial::default()
        } else {
            let parts = (dividend.value.clone(), divisor.value.clone());
            let known =
                self.shares.iter().find(|(_, other)| **other == parts).map(|(&atom, _)| atom);
            let atom = known.or_else(|| self.unknown(None).value.as_atom())?;
            self.shares.insert(atom, parts);
            atom.into()
        };
        let is_quotient = value.is(LLVMSDiv) || value.is(LLVMUDiv);
        let rest = &dividend.value - &(&quotient * &divisor.value);
        Some(needs.derive(&[], if is_quotient { quotient } else { rest }, true))
    }

    /// The term, known to lie in `low..=high`. With a quotient in it, that must hold at both of the
    /// quotient's ends.
    pub(super) fn bounded(&self, term: Term, low: i128, high: i128) -> Option<Term> {
        let Some((&atom, (dividend, divisor))) =
            self.shares.iter().find(|(atom, _)| term.value.atoms().any(|it| it == **atom))
        else {
            return term.confined(low, high);
        };
        let rest = term.value.substitute(atom, &0.into());
        let factor = &term.value.substitute(atom, &1.into()) - &rest;
        (&rest + &(&factor * &atom.into()) == term.value).then_some(())?;
        // The quotient is at most the dividend, and so is its product with the divisor.
        let factor = divisor.as_atom().and_then(|it| factor.without(it)).unwrap_or(factor);
        let ends = [rest.clone(), &rest + &(&factor * dividend)];
        let [first, last] =
            ends.map(|end| Term::default().derive(&[], end, true).confined(low, high));
        Some(term.derive(&[&first?, &last?], term.value.clone(), term.exact))
    }
}
