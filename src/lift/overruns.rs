//! Finds the written arrays whose rows overlap at any size, as when one loop runs over all `n * m` cells and
//! another takes them as rows of `m`. The guard could never pass, but the nests may do well apart.
//!
//! A stride is a product of parameters, which isl cannot compare with a subscript. So this tries a few sizes.

use crate::isl::{Dim, PwAff, Set};
use crate::model::{ArrayId, InputId, Invariant, Scop};
use crate::report::GiveUp;

/// How many choices of sizes are tried. In the first all are equal.
const TRIES: u64 = 12;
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

fn can_be_apart(scop: &Scop, array: ArrayId) -> bool {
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
    cells.is_none_or(|cells| {
        let cells = cells.project_out(Dim::Out, 0, memory.origin.rank()).gist_params(&scop.facts);
        (0..TRIES).any(|attempt| {
            let draw = |input: InputId| {
                fastrand::Rng::with_seed(attempt << 32 | input.0 as u64).usize(..SIZES.len())
            };
            are_apart(scop, &cells, &memory.strides, |input| {
                SIZES[if attempt == 0 { 0 } else { draw(input) }]
            })
        })
    })
}

pub fn check_rows(scop: &Scop) -> Result<(), GiveUp> {
    match scop.array_ids().all(|array| can_be_apart(scop, array)) {
        true => Ok(()),
        false => Err(GiveUp::NeverHolds("no array's own rows overlap")),
    }
}
