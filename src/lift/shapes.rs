//! Gives delinearization what the region knows of an array: the rows that its types mention, and sample sizes.

use super::Lifter;
use super::arrays::Use;
use super::delinearization::{Shape, shape};
use super::samples::Sampled;
use super::subarrays;
use crate::detect::{Atom, Family, Form, Polynomial};
use crate::isl::Coefficients;
use std::collections::BTreeSet;

impl<'r, 'a> Lifter<'r, 'a> {
    /// Rewrites a choice between rows, such as `odd ? n * m : 0`, as a stride times a choice.
    pub(super) fn find_chosen_rows(&mut self, uses: &mut [Use]) {
        let symbols = &mut self.region.symbols;
        let pitches: BTreeSet<Atom> =
            uses.iter().flat_map(|it| subarrays::strides(&it.offset)).collect();
        for offset in uses.iter_mut().map(|it| &mut it.offset) {
            for atom in BTreeSet::from_iter(offset.atoms()) {
                let Atom::Form(number) = atom else { continue };
                let Form::Select(test, a, b) = symbols.forms[number].clone() else { continue };
                let step = &a - &b;
                if step.is_invariant()
                    && step.atoms().any(|it| pitches.contains(&it))
                    && b.constant().or(a.constant()) == Some(0)
                {
                    let holds = symbols.form(Form::Select(test, 1.into(), 0.into()));
                    *offset = offset.substitute(atom, &(&b + &(&step * &holds)));
                }
            }
        }
    }

    /// The sizes of rows that the address computations of a family mention.
    pub(super) fn row_sizes(&self, family: &Family) -> impl Iterator<Item = i128> {
        let all = self.region.symbols.row_sizes.iter();
        all.filter(move |&(&base, _)| self.row_of(base).family == *family)
            .flat_map(|(_, sizes)| sizes)
            .copied()
    }

    pub(super) fn sampler<'l>(&'l mut self, uses: &'l [&'l Use]) -> Sampled<'l, 'r, 'a> {
        Sampled { lifter: self, uses }
    }

    pub(super) fn shape_of(
        &mut self,
        family: &Family,
        is_only_subarray: bool,
        uses: &[&Use],
    ) -> Shape {
        let strided: Vec<&Use> = uses.iter().copied().filter(|it| it.offset.is_strided()).collect();
        let offsets: Vec<Polynomial> = strided.iter().map(|this| this.offset.clone()).collect();
        let sizes: Vec<i128> = uses.iter().map(|this| this.bytes).collect();
        let steps = || offsets.iter().flat_map(subarrays::steps);
        let is_own = |&row: &i128| {
            let has_shorter_row = || steps().any(|step| step < row && 2 * step > row);
            is_only_subarray
                || steps().any(|step| step == row)
                || steps().any(|step| step % row == 0) && !has_shorter_row()
        };
        let rows = self.row_sizes(family).filter(is_own).collect();
        let is_written = uses.iter().any(|this| this.is_write);
        let found =
            shape(&offsets, &sizes, Some(&rows), is_written, Some(&mut self.sampler(&strided)));
        match self.has_blocks(&found, &strided) {
            true => shape(&offsets, &sizes, None, is_written, Some(&mut self.sampler(&strided))),
            false => found,
        }
    }

    /// Whether a row of constant length is one of the source's blocks, the last of which a size cuts short.
    fn has_blocks(&self, found: &Shape, uses: &[&Use]) -> bool {
        let rank = found.strides.len();
        let Some(length) = found.strides.get(rank.wrapping_sub(2)).and_then(Polynomial::constant)
        else {
            return false;
        };
        uses.iter().zip(&found.subscripts).any(|(this, subscripts)| {
            let at = self.loops_around(this.block);
            let counter = |it: &Polynomial| {
                at.iter().position(|&id| it.coefficient(&[Atom::Counter(id)]) == 1)
            };
            counter(&subscripts[rank - 2]).zip(counter(&subscripts[rank - 1])).is_some_and(
                |(outer, inner)| {
                    let bounds = self.runs(this.block).hull().inequalities().unwrap_or_default();
                    let is_cut = |it: &Coefficients| {
                        i128::from(it.counters[outer]) * found.unit
                            == length * i128::from(it.counters[inner])
                    };
                    bounds.iter().any(|bound| bound.counters[inner] != 0 && is_cut(bound))
                },
            )
        })
    }
}
