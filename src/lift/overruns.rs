//! Finds the written arrays whose rows overlap at any size, as when one loop runs over all `n * m` cells and
//! another takes them as rows of `m`. The guard could never pass, but the nests may do well apart.
//!
//! A stride is a product of parameters, which isl cannot compare with a subscript. So this tries a few sizes.
//! Where the one loop has a count or a step of its own, no sizes show it, and its form has to tell.

use super::Lifter;
use super::block_operations::at_the_start;
use super::subarrays::strides;
use crate::detect::{Atom, BlockId, Polynomial};
use crate::isl::{Dim, PwAff, Set};
use crate::model::{ArrayId, InputId, Invariant, Parameter, Scop, StatementId};
use crate::report::GiveUp;
use std::collections::BTreeSet;

const OVERLAP: GiveUp = GiveUp::NeverHolds("no array's own rows overlap");

const HUGE: i128 = 1 << 40;

fn product(factors: &[InputId], sizes: &[i128]) -> i128 {
    factors.iter().map(|it| sizes[it.0]).fold(1, i128::saturating_mul).clamp(-HUGE, HUGE)
}

fn at_sizes(scop: &Scop, set: &Set, sizes: &[i128]) -> Set {
    scop.parameters.iter().fold(set.clone(), |set, it| {
        let value = PwAff::constant(&set, product(&it.factors, sizes));
        set.intersect(&PwAff::parameter(&set, &it.name).eq_set(&value))
    })
}

/// Whether the cells that a set has for some sizes lie apart.
fn are_apart(scop: &Scop, cells: &Set, strides: &[Invariant], sizes: &[i128]) -> bool {
    let cells = at_sizes(scop, cells, sizes);
    let Some(distances) = Some(cells).filter(|it| !it.is_empty()).map(|it| it.times(&it).deltas())
    else {
        return true;
    };
    let dimension = |(at, stride): (usize, &Invariant)| {
        let bytes: i128 = stride
            .iter()
            .map(|(scale, factors)| i128::from(*scale) * product(factors, sizes))
            .sum();
        (bytes.abs(), i128::from(distances.constant_maximum(at).unwrap_or(0)))
    };
    let mut dimensions: Vec<(i128, i128)> = strides.iter().enumerate().map(dimension).collect();
    dimensions.sort();
    let mut covered = dimensions[0].0;
    dimensions
        .into_iter()
        .all(|(bytes, reach)| reach == 0 || (covered <= bytes, covered += reach * bytes).0)
}

/// How one access moves through a buffer.
pub struct Walk<'a> {
    pub offset: &'a Polynomial,
    pub block: BlockId,
    /// For a call that fills or copies, the values that its length is made of.
    pub length: BTreeSet<Atom>,
}

impl Lifter<'_, '_> {
    fn can_be_apart(&mut self, scop: &Scop, array: ArrayId) -> bool {
        let Some(memory) =
            scop[array].memory().filter(|it| it.strides.len() > 1 && scop.is_written(array))
        else {
            return true;
        };
        let has_bounds = |site| scop.access(site).relation.range().is_bounded();
        let is_size = |input: &InputId| scop.parameters.iter().any(|it| it.factors.contains(input));
        // A stride that bounds no loop can be as long as it takes.
        let is_settled = memory.strides.iter().flatten().flat_map(|term| &term.1).all(is_size);
        is_settled.then(|| scop.cells(array, has_bounds)).flatten().is_none_or(|cells| {
            let cells =
                cells.project_out(Dim::Out, 0, memory.origin.rank()).gist_params(&scop.facts);
            // A count of several rows' cells fits one row only by the chance of a tiny size.
            let counts_rows = |it: &Parameter| {
                let has_row = |term: &(i64, Vec<InputId>)| {
                    (1..it.factors.len()).contains(&term.1.len())
                        && term.1.iter().all(|own| it.factors.contains(own))
                };
                memory.strides.iter().flatten().any(has_row)
                    && !cells.without_parameters(|name| name == it.name).is_bounded()
            };
            let with_drawn = !scop.parameters.iter().any(counts_rows);
            // Sizes at which just some of the deepest loops run show nothing, unless all sizes are such.
            let mut users = Vec::from_iter(scop.sites(array).into_iter().map(|site| site.0));
            users.retain(|&id| scop[id].depth() == scop.depth());
            users.dedup();
            let is_even = |sizes: &[i128]| {
                let is_idle =
                    |&id: &StatementId| at_sizes(scop, &scop[id].domain, sizes).is_empty();
                users.len() < 2 || BTreeSet::from_iter(users.iter().map(is_idle)).len() < 2
            };
            let fits = |sizes: &[i128]| are_apart(scop, &cells, &memory.strides, sizes);
            let count = scop.inputs.len();
            self.in_any_sample(count, with_drawn, |it| fits(it) && is_even(it))
                || !self.in_any_sample(count, with_drawn, is_even)
                    && self.in_any_sample(count, with_drawn, fits)
        })
    }

    /// Gives up unless each array's rows are apart at some sizes.
    pub(super) fn check_rows(&mut self, scop: &Scop) -> Result<(), GiveUp> {
        scop.array_ids().all(|array| self.can_be_apart(scop, array)).then_some(()).ok_or(OVERLAP)
    }

    /// The parameters without which the loops around a block would have no end.
    fn limits(&self, block: BlockId) -> Vec<usize> {
        let at = self.loops_around(block);
        let runs = self.bounded(&self.domains[&block], &at);
        let runs = runs.project_out(Dim::Out, at.len(), runs.dim(Dim::Out) - at.len());
        let limits = |&at: &usize| {
            !runs.without_parameters(|name| name == self.parameters[at].name).is_bounded()
        };
        (0..self.parameters.len()).filter(limits).collect()
    }

    /// Gives up if some uses of a written buffer take it as rows, and a loop or a call that has none of those
    /// sweeps it from its start, up to a count that has nothing to do with the rows.
    pub(super) fn check_sweeps(&self, uses: &[Walk]) -> Result<(), GiveUp> {
        let counters = |offset: &Polynomial| -> BTreeSet<Atom> {
            offset.atoms().filter(|it| matches!(it, Atom::Counter(_))).collect()
        };
        let by_rows: Vec<&Walk> = uses.iter().filter(|it| counters(it.offset).len() > 1).collect();
        let pitches: BTreeSet<Atom> = by_rows.iter().flat_map(|it| strides(it.offset)).collect();
        let is_sweep = |this: &&Walk| {
            let &[counter @ Atom::Counter(id)] = &Vec::from_iter(counters(this.offset))[..] else {
                return false;
            };
            let is_outside = |it: &&Walk| !self.graph[id].blocks.contains(&it.block);
            this.offset.terms().all(|(atoms, _)| atoms.last() == Some(&counter))
                && strides(this.offset).is_disjoint(&pitches)
                && (at_the_start(this.offset) != *this.offset || by_rows.iter().all(is_outside))
        };
        let sweeps: Vec<&Walk> = uses.iter().filter(is_sweep).collect();
        if pitches.is_empty() || sweeps.is_empty() {
            return Ok(());
        }
        let blocks: BTreeSet<BlockId> = by_rows.iter().map(|it| it.block).collect();
        let limits: Vec<usize> = blocks.into_iter().flat_map(|it| self.limits(it)).collect();
        let factors = |at: usize| self.parameters[at].factors.iter().map(|it| Atom::Leaf(it.0));
        let is_width =
            |it: &Atom| pitches.contains(it) || by_rows.iter().any(|row| row.length.contains(it));
        let has_own_count = |sweep: &Walk| {
            let is_limit = |leaf: &Atom| limits.iter().any(|&at| factors(at).any(|it| it == *leaf));
            let is_own = |at: usize| !limits.contains(&at) && !factors(at).all(|it| is_width(&it));
            sweep.length.iter().any(|it| !is_width(it) && !is_limit(it))
                || self.limits(sweep.block).into_iter().any(is_own)
        };
        if sweeps.into_iter().any(has_own_count) { Err(OVERLAP) } else { Ok(()) }
    }
}
