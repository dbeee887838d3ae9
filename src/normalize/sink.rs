//! Code sinking: takes the statements at the ends of a row into the row's loop, so that rows can
//! run as a wavefront.
//!
//! ```text
//! for i: { R[0] = i; for j = 1..n: R[j] = f(R); }   =>   for i: for j = 0..n: if (j == 0) R[0] = i; else R[j] = f(R);
//! ```
//!
//! A statement goes in the iteration before the first, or after the last, so the order stays.

use crate::dependence::{Dependences, DirectionVector};
use crate::isl::{Dim, Map, PwAff};
use crate::model::{Scop, Statement, StatementId};

/// The statement as part of the innermost loop around `inner`.
fn sunk(statement: &Statement, inner: &[&Statement], is_before: bool) -> Option<Statement> {
    let depth = statement.depth();
    let row = inner
        .iter()
        .map(|other| other.domain.named(&statement.name))
        .reduce(|all, more| all.union(&more))?
        .hull();
    // A hull keeps only the bounds that all pieces have.
    row.is_bounded().then_some(())?;
    let counters: Vec<PwAff> = (0..depth).map(|at| PwAff::dimension(&row, at)).collect();
    let origin = Map::from_functions(&row, &counters).named(Dim::Out, &statement.name);
    let sign = if is_before { 1 } else { -1 };
    let places = origin
        .intersect_domain(&row)
        .reverse()
        .then(&PwAff::dimension(&row, depth).scale(sign).to_map());
    let end = places.minimum(0);
    let place = end.one_formula_on(&end.domain())?.plus(-1).scale(sign).after(&origin);

    let domain = statement
        .domain
        .apply(&origin.reverse())
        .intersect(&place.eq_set(&PwAff::dimension(&row, depth)));
    Some(statement.moved(&origin, domain, inner[0].loops.clone()))
}

/// The model with those statements moved that are in a cycle with a recurrence in two directions.
pub fn sink(scop: &Scop, dependences: &Dependences) -> Option<Scop> {
    let main = scop.ids().max_by_key(|&id| scop[id].depth()).filter(|&id| scop[id].depth() >= 2)?;
    let (depth, loops) = (scop[main].depth(), &scop[main].loops);
    let around = scop.ids().filter(|&id| scop[id].common_depth(&scop[main]) >= depth - 1);
    let (inner, ends): (Vec<StatementId>, Vec<StatementId>) =
        around.partition(|&id| scop[id].loops == *loops);
    if ends.is_empty() || ends.iter().any(|&id| scop[id].depth() == depth) {
        return None;
    }
    let directions = dependences.directions(scop);
    let is_carried = |direction: &DirectionVector, at: usize| {
        direction.survives(|id| loops[..at].contains(&id))
            && direction.along(loops[at]).is_some_and(|signs| !signs.zero)
    };
    let recurs = |at: usize| {
        directions.iter().any(|direction| {
            direction.is_flow && direction.is_among(&inner) && is_carried(direction, at)
        })
    };
    let comes_back = |&DirectionVector { from, to, .. }: &DirectionVector| {
        let joins = |a, b| inner.contains(&a) && ends.contains(&b);
        to < from && (joins(from, to) || joins(to, from))
    };
    let is_one_component = directions
        .iter()
        .any(|direction| comes_back(direction) && is_carried(direction, depth - 2));
    let moves_along = |&id: &StatementId| {
        scop[id]
            .accesses()
            .any(|(at, access)| scop.is_write((id, at)) && access.moves_with(depth - 1))
    };
    // A row that folds into one cell needs the rows before it only through the statement that ends them.
    let is_plain = if inner.iter().all(moves_along) {
        recurs(depth - 2)
    } else {
        depth == 2 && ends.iter().any(|&id| id > main)
    };
    if !(is_one_component && recurs(depth - 1) && is_plain) {
        return None;
    }
    let (mut statements, row) =
        (scop.statements.clone(), inner.iter().map(|&id| &scop[id]).collect::<Vec<_>>());
    for &id in &ends {
        statements[id.0] = sunk(&scop[id], &row, id < main)?;
    }
    // Where the loop has no iteration, the statements before it must still come before those after it.
    let swaps = |(a, b): (&StatementId, &StatementId)| {
        let pairs = statements[a.0].domain.times(&statements[b.0].domain);
        !pairs.same_prefix(depth - 1).falling_at(depth - 1).is_empty()
    };
    if ends.iter().flat_map(|a| ends.iter().filter(move |&b| a < b).map(move |b| (a, b))).any(swaps)
    {
        return None;
    }
    let mut scop = scop.clone();
    scop.set_statements(statements);
    Some(scop)
}
