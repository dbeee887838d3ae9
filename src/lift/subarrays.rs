//! The part of delinearization that tells apart the arrays in one buffer, such as `work + first`
//! and `work + second`.
//!
//! An offset that has nothing to do with the loops may also be a window's place within one array. Only
//! the arguments can tell, so such a nest gets a version for each reading.
//!
//! The members of a COMMON block or a struct differ by constants that are far beyond any stencil's reach.

use super::Lifter;
use super::arrays::Use;
use super::readings::{Interval, Sampler};
use crate::detect::{Atom, Family, Polynomial};
use crate::heuristics::{BORDER_SLACK, LEAST_MEMBER_BYTES, MAX_CLOSE_MEMBERS, STENCIL_REACH};
use crate::model::{InputId, Parameter};
use std::collections::{BTreeMap, BTreeSet};

/// The leaves that multiply a counter.
pub fn strides(offset: &Polynomial) -> BTreeSet<Atom> {
    let varying = offset.terms().filter(|(atoms, _)| !atoms.iter().all(|atom| atom.is_leaf()));
    varying.flat_map(|(atoms, _)| atoms).copied().filter(|atom| atom.is_leaf()).collect()
}

/// For each of the offsets into one buffer, where its subarray starts. `is_bound` says whether the
/// loops' bounds depend on a leaf.
fn starts(offsets: &[&Polynomial], is_bound: impl Fn(Atom) -> bool) -> Vec<Polynomial> {
    let all: BTreeSet<BTreeSet<Atom>> =
        offsets.iter().map(|offset| strides(offset)).filter(|own| !own.is_empty()).collect();
    let shapes_differ = all.iter().any(|one| all.iter().any(|other| one.is_disjoint(other)));
    let picks_a_row = |atoms: &[Atom], factor: i128| {
        let is_strided = |other: &Polynomial| atoms.iter().any(|it| strides(other).contains(it));
        let has_it = |other: &Polynomial| atoms.len() == 1 || other.coefficient(atoms) == factor;
        offsets.iter().any(|other| has_it(other) && is_strided(other))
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

/// The constant part of an access's offset, its longest constant step, and its bytes.
type Place = (i128, i128, i128);

/// For each of the uses of one object, a constant that stands for the member that it is in. Unless the
/// object `is_record`, members are told apart only if their rows do not fit one array.
fn members(uses: &[&Use], is_record: bool) -> Option<Vec<i128>> {
    let place =
        |it: &&Use| (it.offset.coefficient(&[]), steps(&it.offset).max().unwrap_or(0), it.bytes);
    let mut places: Vec<Place> = uses.iter().map(place).collect();
    places.sort_unstable();
    let are_near = |&(low, one, bytes): &Place, &(high, other, size): &Place| {
        // The cells of one stencil have the same size, or they go in the same steps.
        let is_alike = bytes == size || one == other || one == 0 || other == 0;
        let reach = if is_alike { STENCIL_REACH * if one == 0 { other } else { one } } else { 0 };
        high - low < LEAST_MEMBER_BYTES.max(reach)
    };
    let groups: Vec<_> = places.chunk_by(are_near).collect();
    // The longest step in a member may be along its diagonal.
    let long_steps = |group: &&[Place]| {
        let longest = group.iter().map(|it| it.1).max().unwrap_or(0);
        Vec::from_iter(group.iter().map(|it| it.1).filter(|step| 2 * step > longest))
    };
    let rows: BTreeSet<i128> = groups.iter().flat_map(long_steps).collect();
    let clash = |(one, other): (&i128, &i128)| *one > 0 && other % one != 0;
    (is_record || rows.iter().zip(rows.iter().skip(1)).any(clash)).then_some(())?;
    let middle = |this: &&Use| {
        let is_own = |group: &&&[Place]| group.iter().any(|it| it.0 == place(this).0);
        groups.iter().find(is_own).map(|group| group[group.len() / 2].0)
    };
    uses.iter().map(middle).collect::<Option<_>>().filter(|_| groups.len() > 1)
}

impl Lifter<'_, '_> {
    /// The uses of a buffer for each subarray of it, with the subarray's start taken out of their
    /// offsets.
    pub(super) fn subarrays(
        &mut self,
        family: &Family,
        uses: Vec<Use>,
    ) -> BTreeMap<Polynomial, Vec<Use>> {
        let symbols = &self.region.symbols;
        // The bounds of an opaque loop become parameters later than the others.
        let bounds = |at: usize, input: &InputId| {
            at < self.bounding
                || !symbols.span.opaque.is_empty()
                    && symbols.paths.sizes.contains(&symbols.leaves[input.0].value())
        };
        let is_bound = |atom: Atom| {
            let has_it = |(at, it): (usize, &Parameter)| {
                it.factors.iter().any(|it| atom == Atom::Leaf(it.0) && bounds(at, it))
            };
            self.parameters.iter().enumerate().any(has_it)
        };
        let offsets: Vec<&Polynomial> = uses.iter().map(|this| &this.offset).collect();
        let mut starts = starts(&offsets, is_bound);
        let is_record = matches!(family, Family::Single(leaf) if self.region.symbols.leaves[*leaf].value().is_global_record());
        // A look-up may have no bounds but those of the whole object.
        let has_bounds = |it: &Use| {
            let context = self.contexts.get(&it.reference).filter(|_| it.offset.is_strided());
            it.offset.is_index()
                || context.is_some_and(|context| self.has_bounds(&it.offset, context))
        };
        let may_be_apart =
            matches!(family, Family::Single(_)) && !uses.iter().any(|it| it.is_vague);
        // The version for one array still has a record's members, unless those were all that the first version had.
        let has_places = starts.iter().any(|start| *start != starts[0]);
        let may_have_members = may_be_apart
            && (self.region.subarrays_apart || has_places && is_record)
            && uses.iter().all(has_bounds);
        if !self.region.subarrays_apart {
            starts.fill(Polynomial::default());
        }
        let is_written = uses.iter().any(|this| this.is_write);
        // Each way to tell members apart splits what the one before has left together.
        for by_samples in
            [false, true].into_iter().filter(|&it| may_have_members && (is_written || !it))
        {
            for start in BTreeSet::from_iter(starts.clone()) {
                let own: Vec<usize> = (0..uses.len()).filter(|&at| starts[at] == start).collect();
                let group = Vec::from_iter(own.iter().map(|&at| &uses[at]));
                let found = match by_samples {
                    false => members(&group, is_record),
                    true => self.close_members(
                        family,
                        &group,
                        if is_record { 1.0 } else { BORDER_SLACK },
                    ),
                };
                for (at, member) in own.into_iter().zip(found.unwrap_or_default()) {
                    starts[at] = &start.filter(|atoms, _| !atoms.is_empty()) + member;
                }
            }
        }
        if !may_be_apart || starts.iter().all(|start| *start == starts[0]) {
            return [(Polynomial::default(), uses)].into();
        }
        self.region.is_ambiguous |= is_written;
        let mut subarrays: BTreeMap<Polynomial, Vec<Use>> = BTreeMap::new();
        for (this, start) in uses.into_iter().zip(starts) {
            let offset = &this.offset - &start;
            subarrays.entry(start).or_default().push(Use { offset, ..this });
        }
        subarrays
    }

    /// Splits the uses of one subarray where they lie apart at a small size, and do not keep to the same columns.
    /// Such are the members of a struct that are too short for their offsets to tell.
    fn close_members(&mut self, family: &Family, uses: &[&Use], slack: f64) -> Option<Vec<i128>> {
        uses.iter().any(|it| steps(&it.offset).any(|step| step > it.bytes)).then_some(())?;
        let mut sampler = self.sampler(uses);
        let mut spans: Vec<(Interval, usize)> = (0..uses.len())
            .map(|at| {
                let start = sampler.value(&uses[at].offset, 1);
                (sampler.bytes(at, &uses[at].offset, 1).unwrap_or([start, start]), at)
            })
            .collect();
        spans.sort_unstable();
        let (mut clusters, mut end): (Vec<Vec<usize>>, _) = (Vec::new(), i128::MIN);
        for ([low, high], at) in spans {
            match clusters.last_mut().filter(|_| low < end) {
                Some(last) => last.push(at),
                None => clusters.push(vec![at]),
            }
            end = end.max(high);
        }
        (2..=MAX_CLOSE_MEMBERS).contains(&clusters.len()).then_some(())?;
        let mut tightness = |part: &[usize]| {
            self.shape_of(family, false, &Vec::from_iter(part.iter().map(|&at| uses[at]))).tightness
        };
        let mut members: Vec<Vec<usize>> = vec![clusters.remove(0)];
        for next in clusters {
            let last = members.last_mut().expect("there is a first");
            let (apart, both) =
                (tightness(last).max(tightness(&next)), [&last[..], &next].concat());
            match tightness(&both) > apart * slack {
                true => members.push(next),
                false => *last = both,
            }
        }
        let middle = |at: usize| {
            let own = members.iter().find(|it| it.contains(&at)).expect("each is in one");
            uses[own[own.len() / 2]].offset.coefficient(&[])
        };
        (members.len() > 1).then(|| (0..uses.len()).map(middle).collect())
    }
}
