//! Undoes LLVM's rotation of a value around a loop: what one iteration leaves for the next, that one sets for itself.
//!
//! ```text
//! d = x;  for i: { use(d); d = i; }   =>   for i: { if (i == 0) d = x; else d = i - 1;  use(d); }
//! ```
//!
//! Each iteration can then have a `d` of its own. This is legal if both values follow from counters and inputs alone,
//! and nothing outside the loop reads the scalar.

use super::is_scalar;
use crate::isl::{Dim, Map, PwAff};
use crate::model::{ArrayId, Op, Scop, Statement, StatementId};

/// The scalar that a statement sets, if it does no more and reads nothing.
fn set_by(scop: &Scop, id: StatementId) -> Option<ArrayId> {
    let [(at, write)] = Vec::from_iter(scop[id].accesses())[..] else { return None };
    let is_plain = |op: &Op| match op {
        Op::Compute { class, .. } => class.is_lanewise(),
        op => matches!(op, Op::Input(_) | Op::Index(_) | Op::Write(..)),
    };
    let is_such = scop.is_write((id, at)) && scop[id].operations.iter().all(|it| is_plain(&it.op));
    (is_such && is_scalar(scop, write.array)).then_some(write.array)
}

/// The statements with one that ends a loop's body, and the one before that loop, at the start of the body.
fn unrotated(scop: &Scop, id: StatementId) -> Option<Vec<Statement>> {
    let (scalar, last) = (set_by(scop, id)?, &scop[id]);
    let depth = last.depth().checked_sub(1)?;
    let is_inside = |other: StatementId| scop[other].loops.starts_with(&last.loops);
    let users = scop.sites(scalar);
    let (&(before, _), rest) = users.split_first()?;
    let is_in_turn = set_by(scop, before).is_some()
        && scop[before].loops == last.loops[..depth]
        && rest.iter().all(|it| is_inside(it.0) && it.0 <= id)
        && rest.iter().any(|it| scop[it.0].depth() > last.depth());
    is_in_turn.then_some(())?;

    // Each iteration that uses the scalar must be one that ends in this statement.
    let all = &last.domain;
    let is_covered = |&(user, _): &(StatementId, usize)| {
        let own = &scop[user];
        let iterations = own.domain.project_out(Dim::Out, depth + 1, own.depth() - depth - 1);
        iterations.named(&last.name).is_subset(all)
    };
    rest.iter().all(is_covered).then_some(())?;
    let counters = Vec::from_iter((0..=depth).map(|at| PwAff::dimension(all, at)));
    let earlier = [&counters[..depth], &[counters[depth].plus(-1)]].concat();
    let back = Map::from_functions(all, &earlier).named(Dim::Out, &last.name);
    let later = all.apply(&back.reverse()).intersect(all);
    let up = Map::from_functions(all, &counters[..depth]).named(Dim::Out, &scop[before].name);
    let firsts = up.intersect_domain(&all.subtract(&later).coalesce());
    (firsts.is_injective() && firsts.range().is_subset(&scop[before].domain)).then_some(())?;

    let name = &scop[before].name;
    let (up, first) = (up.named(Dim::In, name), firsts.domain().named(name));
    let moved = [
        scop[before].moved(&up, first, last.loops.clone()),
        last.moved(&back, later, last.loops.clone()),
    ];
    let start = scop.ids().find(|&it| is_inside(it))?;
    let stay = |range: std::ops::Range<usize>| {
        range.filter(|&at| at != id.0 && at != before.0).map(|at| scop.statements[at].clone())
    };
    Some(stay(0..start.0).chain(moved).chain(stay(start.0..scop.statements.len())).collect())
}

pub fn unrotate(scop: &mut Scop) {
    while let Some(statements) = scop.ids().find_map(|id| unrotated(scop, id)) {
        scop.set_statements(statements);
    }
}
