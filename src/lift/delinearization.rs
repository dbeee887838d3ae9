//! Delinearization: recovers an array's dimensions from the byte offsets of its accesses.
//!
//! Offsets are divided by one stride after another: `8*n*i + 8*j` becomes `[i][j]` with strides
//! `8*n` and `8`. Any choice is right as long as different subscripts name different bytes, which
//! the guard tests; a good choice makes that test pass and the subscripts affine.

use super::readings::{Reading, Sampler};
use crate::detect::{Atom, Polynomial};
use crate::heuristics::{MAX_SKEW_BYTES, MIN_ROW_LENGTH};
use crate::limits::{MAX_RANK, MAX_REROLLED};
use crate::numbers::gcd;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Cell `s` is at `offset + Σ strides[d] * s[d]`.
pub struct Shape {
    pub offset: Polynomial,
    pub strides: Vec<Polynomial>,
    /// For each access.
    pub subscripts: Vec<Vec<Polynomial>>,
    /// The last stride. It divides the size of every access.
    pub unit: i128,
    /// The largest share of a row of constant length that the columns span at a small size.
    pub tightness: f64,
}

fn varies(atoms: &[Atom]) -> bool {
    atoms.last().is_some_and(|atom| !atom.is_leaf())
}

/// For each varying atom, the invariant polynomial that it is multiplied by.
fn steps(offset: &Polynomial) -> impl Iterator<Item = (Atom, Polynomial)> + use<> {
    let mut steps: BTreeMap<Atom, Vec<(Vec<Atom>, i128)>> = BTreeMap::new();
    for (atoms, coefficient) in offset.terms().filter(|(atoms, _)| varies(atoms)) {
        let (atom, leaves) = atoms.split_last().expect("it varies");
        steps.entry(*atom).or_default().push((leaves.to_vec(), coefficient));
    }
    steps.into_iter().map(|(atom, terms)| (atom, Polynomial::from_iter(terms)))
}

/// The monomial of the highest degree.
fn leading(value: &Polynomial) -> (Vec<Atom>, i128) {
    let (atoms, coefficient) =
        value.terms().max_by_key(|&(atoms, _)| (atoms.len(), atoms)).unwrap_or((&[], 0));
    (atoms.to_vec(), coefficient)
}

/// Whether the next subscript in `remainder`, whose terms have `degree` leaves, is negative, as in
/// `[i][n - 1]` or `[i][n - j]` once `n` has been taken for a step to the next row.
fn counts_from_the_end(remainder: &Polynomial, degree: usize, size: i128) -> bool {
    let leaves = |atoms: &[Atom]| atoms.iter().filter(|atom| atom.is_leaf()).count();
    let next = remainder.filter(|atoms, _| leaves(atoms) >= degree);
    let is_constant = |atoms: &[Atom]| atoms.len() == degree && !varies(atoms);
    next.terms().any(|(_, coefficient)| coefficient < 0)
        && next.terms().all(|(atoms, coefficient)| {
            coefficient < 0 || is_constant(atoms) && coefficient <= 2 * size
        })
}

/// The quotient and remainder of `offset` by a stride. A step that falls up to `short` bytes short of a constant
/// row is taken to go down a row and back, unless that is a good part of the step, as from block to block.
fn divide(offset: &Polynomial, stride: &Polynomial, short: i128) -> (Polynomial, Polynomial) {
    let (lead, size) = leading(stride);
    // A constant is a column, unless it is a few steps of an inner counter or a length short of the next row.
    let counts = |&(atoms, step): &(&[Atom], i128)| !atoms.is_empty() && step > 0 || varies(atoms);
    let inner_steps = offset.terms().filter(counts).map(|(_, step)| step.abs() % size);
    let step_back = inner_steps.max().map_or(0, |step| (8 * step).min(size / 4));
    let part = |(atoms, coefficient): (&[Atom], i128)| {
        let mut rest = atoms.to_vec();
        for atom in &lead {
            rest.remove(rest.iter().position(|other| other == atom)?);
        }
        let times = match (&lead[..], atoms) {
            ([], []) => (coefficient + step_back).div_euclid(size),
            ([], _) => {
                let most = MAX_SKEW_BYTES.max(coefficient.abs() / 8);
                let short = short.min(most).min((size - 1) / 2);
                coefficient.signum() * ((coefficient.abs() + short) / size)
            }
            _ => (coefficient % size == 0).then_some(coefficient / size)?,
        };
        let is_affine = !varies(&rest) || rest.len() == 1;
        is_affine.then_some((rest, times))
    };
    let quotient: Polynomial = offset.terms().filter_map(part).collect();
    let remainder = offset - &(&quotient * stride);
    if !lead.is_empty()
        && quotient.coefficient(&[]) > 0
        && counts_from_the_end(&remainder, lead.len() - 1, size)
    {
        return (&quotient + -1, &remainder + stride);
    }
    (quotient, remainder)
}

/// The extents of a block of whole rows, outermost first, each with its stride. The last is in `element`s.
pub fn extents(length: &Polynomial, strides: &[Polynomial], element: i128) -> Vec<[Polynomial; 2]> {
    let (mut extents, mut rest) = (Vec::new(), length.clone());
    for stride in &strides[..strides.len().saturating_sub(1)] {
        let (count, remainder) = divide(&rest, stride, MAX_SKEW_BYTES);
        let is_whole = remainder.constant() == Some(0) && stride.divided(element).is_some();
        if is_whole && count.is_invariant() && count.constant().is_none_or(|count| count > 1) {
            extents.push([count, stride.clone()]);
            rest = stride.clone();
        }
    }
    extents.push([rest.divided(element).expect("the element divides the length"), element.into()]);
    extents
}

/// The candidates from the likeliest on: those that divide the stride before them, with the simplest subscripts.
fn ranked(
    candidates: BTreeSet<Polynomial>,
    offsets: &[Polynomial],
    element: i128,
    outer: Option<&Polynomial>,
) -> Vec<Polynomial> {
    let weight = |value: &Polynomial, unit: i128| -> i128 {
        let steps = value.terms().filter(|(atoms, _)| varies(atoms));
        let sum: i128 = steps.map(|(_, coefficient)| (coefficient.abs() + unit - 1) / unit).sum();
        sum.saturating_mul(sum)
    };
    let distinct: BTreeSet<&Polynomial> = offsets.iter().collect();
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_by_cached_key(|stride| {
        let parts = distinct.iter().map(|offset| divide(offset, stride, MAX_SKEW_BYTES));
        let weights =
            parts.flat_map(|(quotient, rest)| [weight(&quotient, 1), weight(&rest, element)]);
        let divides = outer.is_some_and(|it| is_multiple(it, stride));
        (!divides, weights.fold(0, i128::saturating_add), stride.terms().count())
    });
    candidates
}

fn is_multiple(whole: &Polynomial, stride: &Polynomial) -> bool {
    divide(whole, stride, 0).1 == Polynomial::default()
}

/// The rows that one step covers, if a loop over them is unrolled: each offset then has a twin in each of them.
fn rows_in_a_step(offsets: &[Polynomial], lead: &[Atom], size: i128, element: i128) -> i128 {
    let row = offsets.iter().fold(size, |all, offset| gcd(all, offset.coefficient(lead)));
    let unit: Polynomial = [(lead.to_vec(), row)].into_iter().collect();
    let has_twins = |offset: &Polynomial| {
        let first = offset - &(&unit * (offset.coefficient(lead).rem_euclid(size) / row));
        (0..size / row).all(|at| offsets.contains(&(&first + &(&unit * at))))
    };
    let is_unrolled =
        row % element == 0 && size / row <= MAX_REROLLED.into() && offsets.iter().all(has_twins);
    if is_unrolled { size / row } else { 1 }
}

fn symbolic_strides(
    offsets: &[Polynomial],
    element: i128,
    outer: Option<&Polynomial>,
) -> Option<Vec<Polynomial>> {
    let all: Vec<_> =
        offsets.iter().flat_map(steps).filter(|(_, step)| step.constant().is_none()).collect();
    // Of strides that could come in any order, that of the outer loop is taken to be the longer.
    let leads = all.iter().map(|(atom, step)| (leading(step).0, *atom));
    let (top, _) = leads.max_by_key(|(lead, atom)| (lead.len(), Reverse(*atom), lead.clone()))?;
    let rivals = || all.iter().map(|it| &it.1).filter(|step| leading(step).0 == top);
    let size = rivals().fold(0, |size, step| gcd(size, leading(step).1));
    let size = size / rows_in_a_step(offsets, &top, size, element);
    let mut candidates: BTreeSet<Polynomial> =
        rivals().filter_map(|step| step.divided(leading(step).1 / size)).collect();
    candidates.insert([(top.clone(), size)].into_iter().collect());
    // Every step may be along a diagonal of the rows that make up the stride before.
    let factors = outer.into_iter().flat_map(|it| it.atoms().filter_map(|atom| it.without(atom)));
    candidates.extend(factors.filter(|it| leading(it) == (top.clone(), size)));
    let mut candidates = ranked(candidates, offsets, element, outer);
    // Every step may skip rows.
    let with_top = offsets
        .iter()
        .flat_map(Polynomial::terms)
        .filter(|it| top.iter().all(|atom| it.0.contains(atom)));
    // A struct is longer than the cells that are accessed.
    let mut units = vec![with_top.fold(size, |all, term| gcd(all, term.1)), element];
    units.dedup();
    let finer = units.into_iter().filter(|&unit| size > unit);
    let finer =
        finer.flat_map(|unit| candidates.iter().filter_map(move |it| it.divided(size / unit)));
    let finer: Vec<_> = finer.filter(|it| it.divided(element).is_some()).collect();
    // If the stride before holds no whole number of steps, their box would reach past its end.
    let divides = |stride: &Polynomial| outer.is_some_and(|it| is_multiple(it, stride));
    let at = if finer.iter().any(divides) && !candidates.iter().any(divides) {
        0
    } else {
        candidates.len()
    };
    candidates.splice(at..at, finer);
    Some(candidates)
}

fn constant_strides(
    offsets: &[Polynomial],
    element: i128,
    rows: &BTreeSet<i128>,
    outer: Option<&Polynomial>,
) -> Option<Vec<Polynomial>> {
    let sizes: BTreeSet<i128> = offsets
        .iter()
        .flat_map(steps)
        .filter_map(|(_, step)| step.constant())
        .map(i128::abs)
        .collect();
    let largest = *sizes.last()?;
    if let Some(&row) =
        rows.iter().rev().find(|&&row| row > element && 2 * largest > row && row % element == 0)
    {
        return Some(vec![row.into()]);
    }
    let near = sizes.iter().filter(|&&size| {
        4 * size >= largest && size >= MIN_ROW_LENGTH * element && size % element == 0
    });
    // Where the stride before holds no whole number of them, they are blocks, and the last may be cut short.
    let fills = |row: &Polynomial| outer.is_none_or(|it| is_multiple(it, row));
    Some(ranked(near.map(|&size| size.into()).filter(fills).collect(), offsets, element, None))
}

/// The ways to divide the offsets by some strides, in their order.
fn readings(offsets: &[Polynomial], strides: &[Polynomial]) -> Vec<Reading> {
    let read = |stride: &Polynomial, short: i128| {
        let (rows, columns) = offsets.iter().map(|it| divide(it, stride, short)).unzip();
        Reading { stride: stride.clone(), rows, columns }
    };
    // The quotient in `k % 3`, which is `k - 3 * (k / 3)`, picks no row. Nor does `k` itself, if it goes in fours.
    let by_counters = |stride: &Polynomial, unit: Option<i128>| {
        let is_form = |atom: &Atom| matches!(atom, Atom::Form(_)) && stride.constant().is_some();
        let counts = |atoms: &[Atom], step: i128| {
            !atoms.iter().any(is_form) && (atoms.is_empty() || unit.is_none_or(|it| step % it == 0))
        };
        let rows = Vec::from_iter(offsets.iter().map(|it| divide(&it.filter(counts), stride, 0).0));
        let columns = offsets.iter().zip(&rows).map(|(it, row)| it - &(row * stride)).collect();
        Reading { stride: stride.clone(), rows, columns }
    };
    let has_forms =
        offsets.iter().flat_map(Polynomial::atoms).any(|it| matches!(it, Atom::Form(_)));
    // A step may go further back in the next row, as that of `j` does in `[j][k - 2 * j]`.
    let ways = |it: &Polynomial| {
        let in_whole_rows = by_counters(it, it.constant().filter(|_| has_forms));
        [
            read(it, MAX_SKEW_BYTES),
            read(it, 0),
            by_counters(it, None),
            in_whole_rows,
            read(it, i128::MAX),
        ]
    };
    let mut all: Vec<Reading> = Vec::new();
    for reading in strides.iter().flat_map(ways) {
        all.extend((!all.contains(&reading)).then_some(reading));
    }
    all
}

/// The shape for accesses of `sizes` bytes at `offsets`. `rows` are likely row sizes in bytes;
/// `None` asks for no constant stride but the last. Without a sampler, the form of the offsets decides alone.
pub fn shape(
    offsets: &[Polynomial],
    sizes: &[i128],
    rows: Option<&BTreeSet<i128>>,
    is_written: bool,
    mut sampler: Option<&mut dyn Sampler>,
) -> Shape {
    let element = sizes.iter().fold(0, |all, &size| gcd(all, size)).max(1);
    let mut rest = offsets.to_vec();
    let (mut strides, mut tightness) = (Vec::new(), 0.0_f64);
    let mut subscripts = vec![Vec::new(); offsets.len()];
    while strides.len() < MAX_RANK {
        let candidates = symbolic_strides(&rest, element, strides.last())
            .or_else(|| constant_strides(&rest, element, rows?, strides.last()));
        let mut all = readings(&rest, &candidates.unwrap_or_default());
        let joins_rows = |it: &Reading| sampler.as_deref().is_some_and(|own| it.joins_rows(own));
        let is_last_resort = all.iter().all(joins_rows);
        all.retain(|it| !joins_rows(it) || is_last_resort && !it.adds_strides());
        let mut all = all.into_iter();
        let Some(mut reading) = all.next() else { break };
        if let Some(sampler) = sampler.as_deref_mut() {
            reading = reading.or_better(all.collect(), element, sampler);
            if let Some(length) = reading.stride.constant() {
                tightness = tightness.max(reading.tightness(sampler));
                // Rows that are only read may overlap.
                if is_written
                    && reading.is_overrun(rows.is_some_and(|it| it.contains(&length)), sampler)
                {
                    break;
                }
            }
        }
        if strides.contains(&reading.stride) {
            break;
        }
        subscripts.iter_mut().zip(reading.rows).for_each(|(all, row)| all.push(row));
        rest = reading.columns;
        strides.push(reading.stride);
    }
    // An awkward invariant term that every access has belongs to the array.
    let is_shared = |atoms: &[Atom], coefficient| {
        rest.iter().all(|other| other.coefficient(atoms) == coefficient)
    };
    let is_awkward = |atoms: &[Atom], coefficient| atoms.len() > 1 || coefficient % element != 0;
    let offset = rest.first().map_or_else(Polynomial::default, |first| {
        first.filter(|atoms, coefficient| {
            !varies(atoms) && is_awkward(atoms, coefficient) && is_shared(atoms, coefficient)
        })
    });
    let rest: Vec<Polynomial> = rest.iter().map(|remainder| remainder - &offset).collect();
    let unit = rest
        .iter()
        .flat_map(Polynomial::terms)
        .fold(element, |unit, (_, coefficient)| gcd(unit, coefficient));
    for (remainder, subscripts) in rest.iter().zip(&mut subscripts) {
        subscripts.push(remainder.divided(unit).expect("the unit divides every coefficient"));
    }
    strides.push(unit.into());
    Shape { offset, strides, subscripts, unit, tightness }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::LoopId;

    fn atoms() -> [Polynomial; 3] {
        [Atom::Counter(LoopId(0)), Atom::Counter(LoopId(1)), Atom::Leaf(0)].map(Polynomial::from)
    }

    #[test]
    fn a_diagonal_shares_the_rows_of_its_matrix() {
        let [i, j, n] = atoms();
        let cell = |row: &Polynomial, column| &(&(row * &n) + column) * 8;
        let found =
            shape(&[cell(&i, &i), cell(&i, &j), cell(&(&j + -1), &i)], &[8; 3], None, false, None);
        assert_eq!(found.strides, [&n * 8, 8.into()]);
        assert_eq!(
            found.subscripts,
            [[i.clone(), i.clone()], [i.clone(), j.clone()], [&j + -1, i]]
        );
    }

    #[test]
    fn the_end_of_a_row_stays_in_that_row() {
        let [i, j, n] = atoms();
        let cell = |column: &Polynomial| &(&(&i * &n) + column) * 8;
        let columns = [&n + -1, &n - &j, j.clone()];
        let found = shape(&columns.each_ref().map(cell), &[8; 3], None, false, None);
        assert_eq!(found.subscripts, columns.map(|column| [i.clone(), column]));
    }

    #[test]
    fn a_stride_may_be_a_sum() {
        let [i, j, n] = atoms();
        let pitch = &(&n + 2) * 4;
        let found = shape(&[&(&(&i + 1) * &pitch) + &(&j * 4)], &[4], None, false, None);
        assert_eq!(found.strides, [pitch, 4.into()]);
        assert_eq!(found.subscripts, [[&i + 1, j]]);
    }

    #[test]
    fn constant_rows_need_no_type() {
        let [i, j, _] = atoms();
        let found =
            shape(&[&(&(&i * 800) + &(&j * 8)) + -8], &[8], Some(&BTreeSet::new()), false, None);
        assert_eq!(found.strides, [800.into(), 8.into()]);
        assert_eq!(found.subscripts, [[i, &j + -1]]);
    }
}
