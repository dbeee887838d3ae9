//! The part of delinearization that tells apart the arrays in one buffer, such as `work + first`
//! and `work + second`.
//!
//! An offset that has nothing to do with the loops may also be a window's place within one array. Only
//! the arguments can tell, so such a nest gets a version for each reading.

use crate::detect::{Atom, Polynomial};
use std::collections::BTreeSet;

/// The leaves that multiply a counter.
fn strides(offset: &Polynomial) -> BTreeSet<Atom> {
    let varying = offset.terms().filter(|(atoms, _)| !atoms.iter().all(|atom| atom.is_leaf()));
    varying.flat_map(|(atoms, _)| atoms).copied().filter(|atom| atom.is_leaf()).collect()
}

/// For each of the offsets into one buffer, where its subarray starts. `is_bound` says whether the
/// loops' bounds depend on a leaf.
pub fn starts(offsets: &[&Polynomial], is_bound: impl Fn(Atom) -> bool) -> Vec<Polynomial> {
    let all: BTreeSet<BTreeSet<Atom>> =
        offsets.iter().map(|offset| strides(offset)).filter(|own| !own.is_empty()).collect();
    let shapes_differ = all.iter().any(|one| all.iter().any(|other| one.is_disjoint(other)));
    let start = |offset: &&Polynomial| {
        let own = strides(offset);
        offset.filter(|atoms, _| {
            let is_unrelated =
                atoms.iter().any(|&atom| !is_bound(atom)) || shapes_differ && atoms.len() > 1;
            atoms.iter().all(|atom| atom.is_leaf() && !own.contains(atom)) && is_unrelated
        })
    };
    offsets.iter().map(start).collect()
}
