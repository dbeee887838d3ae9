//! A `memset` or `memcpy` as a loop over elements, or as a nest if it covers several rows of an array.

use super::Lifter;
use super::delinearization::extents;
use crate::detect::{Atom, Effect, Family, Need, Polynomial, Term};
use crate::isl::{PwAff, Set};
use crate::limits::MAX_BLOCK_RANK;
use crate::llvm::{self, Value};
use crate::model::LoopId;
use crate::report::GiveUp;
use std::collections::HashMap;

/// Stands for the counter of one of those loops, counted from the outermost.
pub fn element(level: usize) -> Atom {
    Atom::Counter(LoopId(usize::MAX - MAX_BLOCK_RANK + level))
}

/// A polynomial at the first element.
pub fn at_the_start(value: &Polynomial) -> Polynomial {
    (0..MAX_BLOCK_RANK)
        .fold(value.clone(), |rest, level| rest.substitute(element(level), &0.into()))
}

impl Lifter<'_, '_> {
    pub(super) fn is_block_operation(&self, instruction: Value) -> bool {
        matches!(self.region.effects[&instruction], Effect::Fill | Effect::Copy)
    }

    fn length(&mut self, call: Value) -> Polynomial {
        self.region.symbols.unsigned(call.operand(2)).expect("detection checked the length").value
    }

    /// The integer type whose values a `memset` or `memcpy` moves, one in each iteration.
    pub(super) fn element_of(
        &mut self,
        call: Value,
        smallest: &HashMap<Family, u64>,
    ) -> llvm::Type {
        let length = self.length(call);
        let terms: Vec<Term> = self
            .region
            .addresses(call)
            .into_iter()
            .map(|address| self.region.symbols.term(address))
            .collect();
        let fits = |&size: &u64| {
            let is_whole = |value: &Polynomial| value.divided(size.into()).is_some();
            let suits = |term: &Term| {
                let other = term.base.and_then(|base| smallest.get(&self.row_of(base).family));
                // A descriptor counts its strides in bytes, so only the array's other accesses tell its elements.
                let plain = term.value.filter(|atoms, _| !atoms.iter().any(|it| it.is_leaf()));
                is_whole(&term.value) && other.is_none_or(|&other| size <= other)
                    || is_whole(&plain) && other == Some(&size)
            };
            is_whole(&length) && terms.iter().all(suits)
        };
        self.graph
            .function
            .context()
            .integer(8 * [8, 4, 2].into_iter().find(fits).unwrap_or(1) as u32)
    }

    /// The extent and the stride of each of a call's loops, given the strides of the arrays that it touches.
    pub(super) fn loops_of_call(
        &mut self,
        call: Value,
        size: i128,
        arrays: &[Vec<Polynomial>],
    ) -> Vec<[Polynomial; 2]> {
        let length = self.length(call);
        let nests = arrays.iter().map(|strides| extents(&length, strides, size));
        let deepest = nests.filter(|loops| loops.len() <= MAX_BLOCK_RANK).max_by_key(Vec::len);
        deepest.unwrap_or_else(|| extents(&length, &[], size))
    }

    /// Where in its block an iteration of those loops is. A move upwards starts at the end.
    pub(super) fn bytes_done(&mut self, call: Value, loops: &[[Polynomial; 2]]) -> Polynomial {
        let steps =
            loops.iter().enumerate().map(|(level, [_, stride])| stride * &element(level).into());
        let done = steps.fold(Polynomial::default(), |sum, step| &sum + &step);
        let [to, from] = self.region.addresses(call)[..] else { return done };
        let (to, from) = (self.region.symbols.term(to), self.region.symbols.term(from));
        let is_upwards = to.base == from.base
            && (&to.value - &from.value).constant().is_some_and(|distance| distance > 0);
        if is_upwards && call.intrinsic().as_deref() == Some("memmove") {
            &(&self.length(call) - &loops[loops.len() - 1][1]) - &done
        } else {
            done
        }
    }

    /// Assumes that no extent of a nest is negative. Two such would make a length that it does not cover.
    pub(super) fn require_extents(
        &mut self,
        call: Value,
        loops: &[[Polynomial; 2]],
    ) -> Result<(), GiveUp> {
        let need = |[extent, _]: &[Polynomial; 2]| Need {
            value: extent.clone(),
            low: 0,
            high: i64::MAX.into(),
        };
        let needs = loops.iter().skip(1).map(need).collect();
        self.require_in(&Term { needs, ..Term::default() }, self.block_of(call))
    }

    /// The points of a set that are iterations of those loops, within the loops `at`.
    pub(super) fn iterations(
        &mut self,
        set: &Set,
        at: &[LoopId],
        loops: &[[Polynomial; 2]],
    ) -> Result<Set, GiveUp> {
        loops.iter().enumerate().try_fold(set.clone(), |set, (level, [extent, _])| {
            let (counter, last) = (
                PwAff::dimension(&self.space, at.len() + level),
                self.function(extent, at)?.plus(-1),
            );
            Ok(set.intersect(&counter.within(&PwAff::constant(&self.space, 0), &last)))
        })
    }
}
