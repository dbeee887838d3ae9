//! Forward substitution: replaces the read of a scalar by a reload or a recomputation.
//!
//! ```text
//! w = alpha * A[i][k];                    for j:
//! for j: C[i][j] += w * B[k][j];    =>      C[i][j] += (alpha * A[i][k]) * B[k][j];
//! ```
//!
//! This is legal where each cell that is read again still holds what it held: the new read sees no
//! write that the old one did not.

use super::is_scalar;
use crate::dependence::{Probe, Sources, needed_depth, sources};
use crate::isl::Map;
use crate::limits::MAX_RECOMPUTED;
use crate::model::{Access, ArrayId, Class, Op, Operation, Scop, Site, Statement};
use std::collections::HashMap;

pub fn forward(scop: &mut Scop) {
    for id in scop.ids() {
        let mut at = 0;
        while at < scop[id].operations.len() {
            if let Some(replacement) = replacement(scop, (id, at)) {
                let count = replacement.len();
                splice(scop, (id, at), replacement);
                at += count - 1;
            }
            at += 1;
        }
    }
}

/// Puts `replacement`, whose last operation is its result, in place of the operation at `at`.
fn splice(scop: &mut Scop, (id, at): Site, mut replacement: Vec<Operation>) {
    let operations = &mut scop.statements[id.0].operations;
    let growth = replacement.len() - 1;
    for operand in operations.iter_mut().flat_map(|operation| operation.op.operands_mut()) {
        *operand += if *operand >= at { growth } else { 0 };
    }
    replacement
        .iter_mut()
        .flat_map(|operation| operation.op.operands_mut())
        .for_each(|operand| *operand += at);
    operations.splice(at..=at, replacement);
}

fn sources_at(scop: &Scop, site: Site, access: &Access) -> Sources {
    sources(scop, access.array, &[Probe { site, cells: access.relation.clone() }]).remove(0)
}

fn replacement(scop: &Scop, site: Site) -> Option<Vec<Operation>> {
    let Op::Read(read) = &scop[site.0].operations[site.1].op else { return None };
    if !is_scalar(scop, read.array) || accumulates(scop, read.array) {
        return None;
    }
    let found = sources_at(scop, site, read);
    if found.initial.is_some() || found.writes.iter().any(|((id, _), _)| scop[*id].branches()) {
        return None;
    }
    reload(scop, site, &found).or_else(|| recompute(scop, site, &found))
}

fn written_value(scop: &Scop, (id, at): Site) -> usize {
    scop[id].operations[at].op.operands().pop().expect("a write has a value")
}

/// Whether `new` at `site` reads the value that the access at `old` read or wrote, for each of the
/// `pairs` from the instances of `old` to those of `site`.
fn holds_same(scop: &Scop, old: Site, pairs: &Map, site: Site, new: &Access) -> bool {
    let before = scop.access(old);
    let cells = new.relation.intersect_domain(&pairs.range());
    if !pairs.reverse().then(&before.relation).is_subset(&cells) {
        return false;
    }
    if !scop.is_written(new.array) {
        return true;
    }
    let expected = match scop.is_write(old) {
        true => vec![(old, pairs.clone())],
        false => sources_at(scop, old, before)
            .writes
            .into_iter()
            .map(|(write, flow)| (write, flow.then(pairs)))
            .collect(),
    };
    let seen = sources_at(scop, site, &Access { relation: cells, ..new.clone() }).writes;
    let is_expected = |(write, flow): &(Site, Map)| {
        expected.iter().any(|(other, known)| other == write && flow.is_subset(known))
    };
    // A cell that was written before the reader runs has a source, so none is overlooked.
    seen.iter().all(is_expected)
        && (!scop.is_write(old) || seen.iter().any(|(_, flow)| pairs.is_subset(flow)))
}

/// The accesses to the program's memory that have the value of a write, in its statement.
fn holders(scop: &Scop, write: Site) -> Vec<Site> {
    let (statement, value) = (&scop[write.0], written_value(scop, write));
    let holds = |&(at, access): &(usize, &Access)| {
        let is_about_it = at == value
            || statement.operations[at].op.is_write()
                && statement.operations[at].op.operands().last() == Some(&value);
        is_about_it && scop[access.array].memory().is_some() && access.is_exact()
    };
    statement.accesses().filter(holds).map(|(at, _)| (write.0, at)).collect()
}

/// Whether inner loops update a scalar that memory does not hold meanwhile.
fn accumulates(scop: &Scop, scalar: ArrayId) -> bool {
    scop.sites(scalar).into_iter().any(|site| {
        scop.is_write(site)
            && needed_depth(scop, &[scalar], site.0) < scop[site.0].depth()
            && holders(scop, site).is_empty()
    })
}

/// A read of the cell of the program's memory that holds the value.
fn reload(scop: &Scop, site: Site, found: &Sources) -> Option<Vec<Operation>> {
    let holders = |write: Site| holders(scop, write);
    let (deepest, pairs) = found.writes.iter().max_by_key(|((id, _), _)| scop[*id].depth())?;
    let (reader, array_of) = (&scop[site.0].domain, |holder: Site| scop.access(holder).array);
    holders(*deepest).into_iter().find_map(|holder| {
        let formula = |subscript: &crate::isl::PwAff| {
            subscript.after(&pairs.reverse()).one_formula_on(&pairs.range())
        };
        let subscripts =
            scop.access(holder).subscripts()?.iter().map(formula).collect::<Option<_>>()?;
        let alignment = found
            .writes
            .iter()
            .flat_map(|(write, _)| holders(*write))
            .map(|other| scop.access(other).alignment)
            .min()?;
        let new = Access {
            alignment,
            ..Access::cell(array_of(holder), &scop[array_of(holder)], reader, subscripts)
        };
        let is_held = |(write, pairs): &(Site, Map)| {
            holders(*write).into_iter().any(|other| {
                array_of(other) == new.array && holds_same(scop, other, pairs, site, &new)
            })
        };
        let original = &scop[holder.0].operations[holder.1];
        found
            .writes
            .iter()
            .all(is_held)
            .then(|| vec![Operation { op: Op::Read(new.clone()), ..*original }])
    })
}

/// The statement of a write, with a read in place of each division whose result it stores in the program's memory.
/// The map leads from each such read to that store.
fn with_reloads(scop: &Scop, (id, _): Site) -> (Statement, HashMap<usize, usize>) {
    let (mut statement, mut stores) = (scop[id].clone(), HashMap::new());
    for (at, operation) in scop[id].operations.iter().enumerate() {
        if let Op::Write(access, value) = &operation.op
            && matches!(scop[id].operations[*value].op, Op::Compute { class: Class::Divide, .. })
            && scop[access.array].memory().is_some()
            && access.is_exact()
            && !access.only_if_changed
        {
            statement.operations[*value] = Operation { op: Op::Read(access.clone()), ..*operation };
            stores.insert(*value, at);
        }
    }
    (statement, stores)
}

/// The operations that computed the value, moved to the reader.
fn recompute(scop: &Scop, site: Site, found: &Sources) -> Option<Vec<Operation>> {
    let [(write, pairs)] = &found.writes[..] else { return None };
    let (statement, holders) = &with_reloads(scop, *write);
    let positions: Vec<usize> =
        (statement.needed_by([written_value(scop, *write)]).into_iter().enumerate())
            .filter(|&(_, needed)| needed)
            .map(|(at, _)| at)
            .collect();
    let is_cheap = |&at: &usize| match &statement.operations[at].op {
        Op::Input(_) | Op::Index(_) | Op::Pick(..) => true,
        Op::Read(read) => read.is_exact() && !is_scalar(scop, read.array),
        Op::Compute { class, .. } => {
            matches!(class, Class::Simple | Class::Negate | Class::Arithmetic | Class::Scalar)
        }
        _ => false,
    };
    if positions.len() > MAX_RECOMPUTED || !positions.iter().all(is_cheap) {
        return None;
    }
    let moved = |&at: &usize| {
        let mut op = statement.operations[at].op.moved(&pairs.reverse(), &scop[site.0].domain);
        op.operands_mut()
            .into_iter()
            .for_each(|operand| *operand = positions.binary_search(operand).expect("it is needed"));
        op.access()
            .is_none_or(|new| {
                holds_same(scop, (write.0, *holders.get(&at).unwrap_or(&at)), pairs, site, new)
            })
            .then_some(Operation { op, ..statement.operations[at] })
    };
    positions.iter().map(moved).collect()
}
