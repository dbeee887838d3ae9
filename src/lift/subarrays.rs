//! The part of delinearization that tells apart the arrays in one buffer, such as `work + first`
//! and `work + second`.
//!
//! An offset that has nothing to do with the loops may also be a window's place within one array. Only
//! the arguments can tell, so such a nest gets a version for each reading.
//!
//! The members of a COMMON block or a struct differ by constants that are far beyond any stencil's reach.

use crate::detect::{Atom, Polynomial};
use crate::heuristics::{LEAST_MEMBER_BYTES, STENCIL_REACH};
use std::collections::BTreeSet;

/// The leaves that multiply a counter.
pub fn strides(offset: &Polynomial) -> BTreeSet<Atom> {
    let varying = offset.terms().filter(|(atoms, _)| !atoms.iter().all(|atom| atom.is_leaf()));
    varying.flat_map(|(atoms, _)| atoms).copied().filter(|atom| atom.is_leaf()).collect()
}

/// For each of the offsets into one buffer, where its subarray starts. `is_bound` says whether the
/// loops' bounds depend on a leaf.
pub fn starts(offsets: &[&Polynomial], is_bound: impl Fn(Atom) -> bool) -> Vec<Polynomial> {
    let all: BTreeSet<BTreeSet<Atom>> =
        offsets.iter().map(|offset| strides(offset)).filter(|own| !own.is_empty()).collect();
    let shapes_differ = all.iter().any(|one| all.iter().any(|other| one.is_disjoint(other)));
    let picks_a_row = |atoms: &[Atom], factor: i128| {
        let is_strided = |other: &Polynomial| atoms.iter().any(|it| strides(other).contains(it));
        offsets.iter().any(|other| other.coefficient(atoms) == factor && is_strided(other))
    };
    let start = |offset: &&Polynomial| {
        let own = strides(offset);
        offset.filter(|atoms, factor| {
            let is_unrelated =
                atoms.iter().any(|&atom| !is_bound(atom)) || shapes_differ && atoms.len() > 1;
            atoms.iter().all(|atom| atom.is_leaf() && !own.contains(atom))
                && is_unrelated
                && !picks_a_row(atoms, factor)
        })
    };
    offsets.iter().map(start).collect()
}

/// The constant steps that an offset takes.
pub fn steps(offset: &Polynomial) -> impl Iterator<Item = i128> {
    offset.terms().filter(|(atoms, _)| matches!(atoms, [it] if !it.is_leaf())).map(|it| it.1.abs())
}

/// For each of the offsets into one object, a constant that stands for the member that it is in. Unless the
/// object `is_record`, members are told apart only if their rows do not fit one array.
pub fn members(offsets: &[&Polynomial], is_record: bool) -> Option<Vec<i128>> {
    // A look-up may have no bounds but those of the whole object.
    offsets.iter().all(|offset| offset.is_index()).then_some(())?;
    let mut places: Vec<(i128, i128)> =
        offsets.iter().map(|it| (it.coefficient(&[]), steps(it).max().unwrap_or(0))).collect();
    places.sort_unstable();
    let are_near = |&(low, one): &(i128, i128), &(high, other): &(i128, i128)| {
        high - low < LEAST_MEMBER_BYTES.max(STENCIL_REACH * if one == 0 { other } else { one })
    };
    let groups: Vec<_> = places.chunk_by(are_near).collect();
    // The longest step in a member may be along its diagonal.
    let long_steps = |group: &&[(i128, i128)]| {
        let longest = group.iter().map(|it| it.1).max().unwrap_or(0);
        Vec::from_iter(group.iter().map(|it| it.1).filter(|step| 2 * step > longest))
    };
    let rows: BTreeSet<i128> = groups.iter().flat_map(long_steps).collect();
    let clash = |(one, other): (&i128, &i128)| *one > 0 && other % one != 0;
    (is_record || rows.iter().zip(rows.iter().skip(1)).any(clash)).then_some(())?;
    let middle = |offset: &&Polynomial| {
        let is_own =
            |group: &&&[(i128, i128)]| group.iter().any(|it| it.0 == offset.coefficient(&[]));
        groups.iter().find(is_own).map(|group| group[group.len() / 2].0)
    };
    offsets.iter().map(middle).collect::<Option<_>>().filter(|_| groups.len() > 1)
}
