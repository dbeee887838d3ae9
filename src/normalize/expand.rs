//! Scalar and array expansion: gives each iteration its own copy of a scalar, or of a small array
//! that it fills and then uses.
//!
//! ```text
//! for i: t = A[i]; B[i] = t * t;   =>   for i: T[i] = A[i]; if (i == n - 1) t = T[i]; B[i] = T[i] * T[i];
//! ```
//!
//! A read moves to a copy for the outer loops in whose same iteration all its values are written.
//! Values that are also needed elsewhere, or that memory must end with, are copied out. Cells that the nest never
//! writes, such as a boundary value in a work array, are copied in.
//! This is legal if every read still sees the value that it saw, which `check` confirms.

use super::is_scalar;
use crate::check::keeps_values;
use crate::dependence::{Sources, condense, last_writers, sources_of_reads};
use crate::isl::{Map, PwAff, Set};
use crate::model::{
    Access, Array, ArrayId, LoopId, Op, Operation, Scop, Site, Statement, StatementId, Storage,
};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The loops for whose iterations there are copies; none for the array itself.
type Scope = Vec<LoopId>;

pub fn expand(scop: &mut Scop, arrays_too: bool) {
    let highest_rank = scop.arrays.iter().map(|array| array.rank).max().unwrap_or(0);
    for array in scop.array_ids() {
        let sites = scop.sites(array);
        let is_plain = |&site: &Site| {
            scop.access(site).is_exact()
                && !scop.access(site).only_if_changed
                && scop[site.0].operations[site.1].ty.bytes == scop[array].element.bytes
        };
        let is_row = || {
            arrays_too
                && scop[array].memory().is_some()
                && scop[array].rank < highest_rank
                && sites.iter().any(|&site| !scop.is_write(site))
                && scop.is_written(array)
                && sites.iter().all(is_plain)
        };
        if (is_scalar(scop, array) || is_row())
            && let Some((proposal, arrays)) = propose(scop, array)
            && keeps_values(scop, &proposal, &arrays)
        {
            *scop = proposal;
        }
    }
}

/// The depths among the first `depth` that no subscript of the accesses at `sites` depends on.
fn free_depths(scop: &Scop, sites: &[Site], depth: usize) -> Vec<usize> {
    let subscripts =
        || sites.iter().flat_map(|&site| scop.access(site).subscripts().unwrap_or_default());
    (0..depth)
        .filter(|&at| {
            subscripts().all(|subscript| {
                subscript.coefficients().is_some_and(|known| known.counters[at] == 0)
            })
        })
        .collect()
}

/// Whether a statement hands a scalar from one step of its innermost loop to the next.
fn is_recurrence(scop: &Scop, id: StatementId) -> bool {
    let depth = scop[id].depth();
    let sites = || scop[id].accesses().map(|(at, _)| (id, at));
    let hands_on = |read: Site, write: Site| {
        let array = scop.access(read).array;
        scop.access(write).array == array
            && scop[array].is_temporary()
            && free_depths(scop, &[read, write], depth).contains(&(depth - 1))
    };
    sites().filter(|&read| !scop.is_write(read)).any(|read| {
        sites().any(|write| write.1 > read.1 && scop.is_write(write) && hands_on(read, write))
    })
}

fn scope_of(scop: &Scop, read: Site, sources: &Sources) -> Scope {
    let reader = &scop[read.0];
    let shared = |((id, _), pairs): &(Site, Map)| {
        (0..scop[*id].common_depth(reader))
            .take_while(|&at| pairs.is_subset(&pairs.same_at(at)))
            .count()
    };
    let is_never_written = |cells: &Map| {
        let written = scop.cells(scop.access(read).array, |site| scop.is_write(site));
        written.is_some_and(|it| it.intersect(&cells.range()).is_empty())
    };
    let depth = sources.writes.iter().map(shared).min();
    let depth =
        depth.filter(|&it| it > 0 && sources.initial.iter().all(is_never_written)).unwrap_or(0);
    let sites: Vec<Site> = sources.writes.iter().map(|&(write, _)| write).chain([read]).collect();
    if free_depths(scop, &sites, depth).is_empty() {
        Scope::new()
    } else {
        reader.loops[..depth].to_vec()
    }
}

/// The reads of an array, each with its scope and its sources. Just which instances those are matters
/// only for copies from one scope to another.
fn scoped_reads(scop: &Scop, array: ArrayId) -> Vec<(Site, Scope, Sources)> {
    let of = |scop: &Scop| -> Vec<_> {
        let reads = sources_of_reads(scop, array).into_iter();
        reads.map(|(read, sources)| (read, scope_of(scop, read, &sources), sources)).collect()
    };
    let of_condensed = |condensed: Scop| {
        let mut reads = of(&condensed);
        for write in scop.sites(array).into_iter().filter(|&site| scop.is_write(site)) {
            let update = &condensed[write.0];
            let own = reads.iter_mut().filter(|(read, ..)| read.0 == write.0);
            own.filter(|_| update.depth() < scop[write.0].depth())
                .for_each(|(.., sources)| sources.writes.push((write, update.domain.identity())));
        }
        reads
    };
    condense(scop, array, 1)
        .filter(|_| scop[array].is_temporary())
        .map(of_condensed)
        .filter(|reads| reads.iter().all(|(_, scope, _)| *scope == reads[0].1))
        .unwrap_or_else(|| of(scop))
}

fn propose(scop: &Scop, array: ArrayId) -> Option<(Scop, Vec<ArrayId>)> {
    let reads = scoped_reads(scop, array);
    // A rolling row carries values from one iteration to the next, with copies or without.
    let rolls = |(read, scope, sources): &(Site, Scope, Sources)| {
        scope.is_empty() && sources.writes.iter().any(|(write, _)| write.0 == read.0)
    };
    let is_beside_one = |(read, scope, _): &(Site, Scope, Sources)| {
        !scope.is_empty() && reads.iter().any(|other| other.0.0 == read.0 && rolls(other))
    };
    (scop[array].memory().is_none() || !reads.iter().any(is_beside_one)).then_some(())?;
    // For each write and scope, the instances whose values are wanted there.
    let mut wanted: BTreeMap<Site, BTreeMap<Scope, Set>> = BTreeMap::new();
    let mut want = |scope: &Scope, sources: &Sources| {
        for (write, pairs) in &sources.writes {
            let instances = wanted
                .entry(*write)
                .or_default()
                .entry(scope.clone())
                .or_insert_with(|| pairs.domain());
            *instances = instances.union(&pairs.domain()).coalesce();
        }
    };
    reads.iter().for_each(|(_, scope, sources)| want(scope, sources));
    if !scop[array].is_temporary() {
        reads.iter().find(|(_, scope, _)| !scope.is_empty())?;
        let cells = scop.cells(array, |site| scop.is_write(site))?;
        want(&Scope::new(), &last_writers(scop, array, &cells));
    }

    let mut homes: BTreeMap<Site, Scope> =
        reads.iter().map(|(read, scope, _)| (*read, scope.clone())).collect();
    for (&write, scopes) in &wanted {
        let writer = &scop[write.0];
        let (deepest, instances) = scopes.iter().max_by_key(|(scope, _)| scope.len())?;
        // A scalar that a loop sets again and again, for a reader outside, must not order that loop,
        // unless a recurrence does so anyway.
        let is_read_inside =
            reads.iter().any(|(read, _, _)| scop[read.0].common_depth(writer) > deepest.len());
        // Sources may be condensed only if the writer reads it, so `instances` is whole where it is used.
        let only_last_counts = is_scalar(scop, array)
            && writer.depth() > deepest.len()
            && !is_read_inside
            && !(writer.depth() == deepest.len() + 1 && is_recurrence(scop, write.0))
            && !writer.domain.is_subset(instances);
        let home = if only_last_counts { writer.loops.clone() } else { deepest.clone() };
        // The arms of a branch write one scalar together.
        let is_partner = |&site: &Site| {
            site == write
                || site.0 == write.0
                    && scop.is_write(site)
                    && writer.branches()
                    && is_scalar(scop, array)
        };
        homes.extend(
            scop.sites(array).into_iter().filter(is_partner).map(|site| (site, home.clone())),
        );
    }

    let mut proposal = scop.clone();
    let mut copies: BTreeMap<Scope, (ArrayId, Vec<usize>)> =
        BTreeMap::from([(Scope::new(), (array, Vec::new()))]);
    for scope in homes.values() {
        if !copies.contains_key(scope) {
            let feeds = wanted
                .iter()
                .filter(|(_, scopes)| scopes.contains_key(scope))
                .map(|(site, _)| site);
            let sites: Vec<Site> = homes
                .iter()
                .filter(|(_, other)| *other == scope)
                .map(|(site, _)| site)
                .chain(feeds)
                .copied()
                .collect();
            let depths = free_depths(scop, &sites, scope.len());
            let slot = if let Storage::Temporary { slot, .. } = &scop[array].storage {
                slot.clone()
            } else {
                "copy".into()
            };
            let name = proposal.fresh_name(&format!("{}_expanded", scop[array].name));
            let storage = Storage::Temporary { slot, private: false, window: 0 };
            proposal.arrays.push(Array {
                name,
                element: scop[array].element,
                rank: depths.len() + scop[array].rank,
                storage,
            });
            copies.insert(scope.clone(), (ArrayId(proposal.arrays.len() - 1), depths));
        }
    }
    if copies.len() == 1 {
        return None;
    }
    let arrays = proposal.arrays.clone();
    let access_in = |scope: &Scope, site: Site| {
        let (old, domain, (id, depths)) = (scop.access(site), &scop[site.0].domain, &copies[scope]);
        let subscripts = depths
            .iter()
            .map(|&at| PwAff::dimension(domain, at))
            .chain(old.subscripts().unwrap_or_default().iter().cloned());
        if *id == array {
            old.clone()
        } else {
            Access::cell(*id, &arrays[id.0], domain, subscripts.collect())
        }
    };
    homes.iter().for_each(|(&site, scope)| proposal.redirect(site, access_in(scope, site)));

    // Each with the number of the statement that it goes before.
    let mut moves: Vec<(usize, Statement)> = Vec::new();
    let mut add = |place: usize, site: Site, [from, to]: [&Scope; 2], instances: &Set| {
        let ty = scop[site.0].operations[site.1].ty;
        let ops = [Op::Read(access_in(from, site)), Op::Write(access_in(to, site), 0)];
        let operations = ops.map(|op| Operation { op, ty, source: None }).into();
        let copy = Statement { operations, ..scop[site.0].clone() };
        let copy = copy.renamed(&proposal.fresh_name(&format!("{}_copy", copy.name)), instances);
        // The name is taken only once a statement has it.
        proposal.statements.push(copy.clone());
        moves.push((place, copy));
    };
    for (read, scope, sources) in reads.iter().filter(|it| !it.1.is_empty()) {
        if let Some(cells) = &sources.initial {
            add(read.0.0, *read, [&Scope::new(), scope], &cells.domain());
        }
    }
    for (&write, scopes) in wanted.iter().rev() {
        for (scope, instances) in scopes.iter().filter(|(scope, _)| **scope != homes[&write]) {
            add(write.0.0 + 1, write, [&homes[&write], scope], instances);
        }
    }
    proposal.statements.truncate(scop.statements.len());
    moves.sort_by_key(|it| Reverse(it.0));
    moves.into_iter().for_each(|(place, copy)| proposal.statements.insert(place, copy));
    let statements = std::mem::take(&mut proposal.statements);
    proposal.set_statements(statements);
    Some((proposal, copies.into_values().map(|(id, _)| id).collect()))
}
