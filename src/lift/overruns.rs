//! Finds the written arrays whose rows overlap at any size, as when one loop runs over all `n * m` cells and
//! another takes them as rows of `m`. The guard could never pass, but the nests may do well apart.
//!
//! A stride is a product of parameters, which isl cannot compare with a subscript. So this tries a few sizes.
//! Where the one loop has a count or a step of its own, no sizes show it, and its form has to tell.

use super::Lifter;
use super::subarrays::strides;
use crate::detect::{Atom, BlockId, Polynomial};
use crate::isl::{Dim, PwAff, Set};
use crate::model::{ArrayId, InputId, Invariant, Parameter, Scop};
use crate::report::GiveUp;
use std::collections::BTreeSet;

const OVERLAP: GiveUp = GiveUp::NeverHolds("no array's own rows overlap");

/// How many choices of sizes are tried. In the first all are equal, and in the next two all but the offsets,
/// which are 0 or 1 like a lower bound in Fortran.
const TRIES: u64 = 14;
const SIZES: [i64; 4] = [100, 3, 17, 1000];

/// Whether the cells that a set has for some sizes lie apart.
fn are_apart(
    scop: &Scop,
    cells: &Set,
    strides: &[Invariant],
    size: impl Fn(InputId) -> i64,
) -> bool {
    let plain =
        |factors: &[InputId]| factors.iter().map(|&it| i128::from(size(it))).product::<i128>();
    let value = |input: InputId| match &scop.inputs[input.0].equals {
        Some(terms) => {
            terms.iter().map(|(scale, factors)| i128::from(*scale) * plain(factors)).sum()
        }
        None => plain(&[input]),
    };
    let product = |factors: &[InputId]| factors.iter().map(|&it| value(it)).product::<i128>();
    let cells = scop.parameters.iter().fold(cells.clone(), |set, it| {
        set.intersect(
            &PwAff::parameter(&set, &it.name).eq_set(&PwAff::constant(&set, product(&it.factors))),
        )
    });
    let Some(distances) = Some(cells).filter(|it| !it.is_empty()).map(|it| it.times(&it).deltas())
    else {
        return true;
    };
    let dimension = |(at, stride): (usize, &Invariant)| {
        let bytes: i128 =
            stride.iter().map(|(scale, factors)| i128::from(*scale) * product(factors)).sum();
        (bytes.abs(), i128::from(distances.constant_maximum(at).unwrap_or(0)))
    };
    let mut dimensions: Vec<(i128, i128)> = strides.iter().enumerate().map(dimension).collect();
    dimensions.sort();
    let mut covered = dimensions[0].0;
    dimensions
        .into_iter()
        .all(|(bytes, reach)| reach == 0 || (covered <= bytes, covered += reach * bytes).0)
}

fn can_be_apart(scop: &Scop, array: ArrayId, bounds: &[Parameter]) -> bool {
    let Some(memory) =
        scop[array].memory().filter(|it| it.strides.len() > 1 && scop.is_written(array))
    else {
        return true;
    };
    let has_bounds = |site| scop.access(site).relation.range().is_bounded();
    let is_size = |input: &InputId| scop.parameters.iter().any(|it| it.factors.contains(input));
    // A stride that bounds no loop can be as long as it takes.
    let is_settled = memory.strides.iter().flatten().flat_map(|term| &term.1).all(is_size);
    let cells = is_settled.then(|| scop.cells(array, has_bounds)).flatten();
    let is_offset = |input: &InputId| {
        let lengths = memory.strides.iter().flatten().map(|term| &term.1);
        !bounds.iter().map(|it| &it.factors).chain(lengths).any(|it| it.contains(input))
    };
    cells.is_none_or(|cells| {
        let cells = cells.project_out(Dim::Out, 0, memory.origin.rank()).gist_params(&scop.facts);
        (0..TRIES).any(|attempt| {
            let draw = |input: InputId| {
                fastrand::Rng::with_seed(attempt << 32 | input.0 as u64).usize(..SIZES.len())
            };
            are_apart(scop, &cells, &memory.strides, |input| match attempt {
                0 => SIZES[0],
                1 | 2 if is_offset(&input) => attempt as i64 - 1,
                1 | 2 => SIZES[0],
                _ => SIZES[draw(input)],
            })
        })
    })
}

/// `bounds` are the parameters that the loops' bounds depend on.
pub fn check_rows(scop: &Scop, bounds: &[Parameter]) -> Result<(), GiveUp> {
    match scop.array_ids().all(|array| can_be_apart(scop, array, bounds)) {
        true => Ok(()),
        false => Err(OVERLAP),
    }
}

impl Lifter<'_, '_> {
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

    /// Gives up if some of the offsets into a written buffer take it as rows, and a loop that has none of those
    /// sweeps it from its start, up to a count that has nothing to do with the rows.
    pub(super) fn check_sweeps(&self, uses: &[(&Polynomial, BlockId)]) -> Result<(), GiveUp> {
        let counters = |offset: &Polynomial| -> BTreeSet<Atom> {
            offset.atoms().filter(|it| matches!(it, Atom::Counter(_))).collect()
        };
        let by_rows: Vec<_> = uses.iter().filter(|it| counters(it.0).len() > 1).collect();
        let pitches: BTreeSet<Atom> = by_rows.iter().flat_map(|it| strides(it.0)).collect();
        let is_sweep = |&&(offset, _): &&(&Polynomial, BlockId)| {
            let &[counter @ Atom::Counter(id)] = &Vec::from_iter(counters(offset))[..] else {
                return false;
            };
            offset.terms().all(|(atoms, _)| atoms.last() == Some(&counter))
                && strides(offset).is_disjoint(&pitches)
                && by_rows.iter().all(|it| !self.graph[id].blocks.contains(&it.1))
        };
        let blocks: BTreeSet<BlockId> = by_rows.iter().map(|it| it.1).collect();
        let is_foreign = |at: usize| {
            self.parameters[at].factors.iter().any(|it| !pitches.contains(&Atom::Leaf(it.0)))
                && blocks.iter().all(|&block| !self.limits(block).contains(&at))
        };
        let mut sweeps = uses.iter().filter(|it| !pitches.is_empty() && is_sweep(it));
        match sweeps.any(|it| self.limits(it.1).into_iter().any(is_foreign)) {
            true => Err(OVERLAP),
            false => Ok(()),
        }
    }
}
