//! Keeps only the last of the stores that count along in one cell, such as the length of a vector that
//! each iteration pushes to.
//!
//! ```text
//! for i: { A[i] = …; length = i + 1; }   =>   for i: A[i] = …;   length = n;
//! ```
//!
//! This is legal if nothing else touches the cell. The value must follow from the counters alone, so that
//! it is the same after the loops.

use crate::isl::{Dim, Set};
use crate::model::{Op, Scop, Site, TypeKind};

pub fn keep_last_stores(scop: &mut Scop) {
    let sites = scop.array_ids().flat_map(|array| scop.sites(array));
    let counting: Vec<Site> = sites.filter(|&site| counts_along(scop, site)).collect();
    if counting.is_empty() {
        return;
    }
    let mut statements = scop.statements.clone();
    for &(id, at) in &counting {
        let name = scop.fresh_name(&format!("{}_last{at}", scop[id].name));
        let origin = Set::universe(0).named(&name).times(&scop[id].domain.last());
        let mut last = scop[id].moved(&origin, origin.domain().coalesce(), Vec::new());
        last.keep_only([at]);
        statements.push(last);
    }
    for id in scop.ids() {
        let others = scop[id].effects().into_iter().filter(|&at| !counting.contains(&(id, at)));
        statements[id.0].keep_only(others);
    }
    statements.retain(|statement| !statement.operations.is_empty());
    scop.set_statements(statements);
}

fn counts_along(scop: &Scop, site: Site) -> bool {
    let (statement, access) = (&scop[site.0], scop.access(site));
    let Op::Write(_, value) = statement.operations[site.1].op else { return false };
    let is_one_cell = access.subscripts().is_some_and(|subscripts| {
        subscripts.iter().all(|it| !it.involves(Dim::In, 0, statement.depth()))
    });
    let is_computed = || {
        let mut needed = statement.operations.iter().zip(statement.needed_by([value]));
        needed.all(|(it, is_needed)| !is_needed || it.op.access().is_none() && !it.op.has_effect())
    };
    let is_apart = |other: Site| {
        other == site
            || scop.access(other).relation.range().intersect(&access.relation.range()).is_empty()
    };
    statement.depth() > 0
        && !statement.branches()
        && scop[access.array].memory().is_some()
        && matches!(statement.operations[value].op, Op::Index(_) | Op::Compute { .. })
        && !matches!(statement.operations[value].ty.kind, TypeKind::Float)
        && access.is_exact()
        && !access.only_if_changed
        && is_one_cell
        && is_computed()
        && scop.sites(access.array).into_iter().all(is_apart)
}
