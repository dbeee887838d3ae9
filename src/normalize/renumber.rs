//! Gives one loop another counter that rises with its own, so the instances keep their order.
//!
//! ```text
//! for i: for j: if ((i + j) % 2 == 0) S(i, j);      =>   for i: for j: S(i, 2 * j + i % 2);
//!
//! for i: for k in i - r ..= i + r: B[i] += A[k];    =>   for i: for k in -r ..= r: B[i] += A[i + k];
//!
//! for k: for i < n - k - 1: S(k, k + 1 + i);        =>   for k: for i in k .. n - 1: S(k, 1 + i);
//! ```
//!
//! The first lets one colour of a red-black sweep run in lanes. After the second, the lanes of `i` take the same steps of `k`.
//! The third gives an elimination in Fortran's sections the subscripts that a register tile needs.

use super::recount::{as_it_is, functions, with_counters};
use crate::isl::{Coefficients, Dim, Map, PwAff};
use crate::model::{Scop, Statement, StatementId};

/// From a statement's instances to those in which the loop at a depth has this counter.
fn to_new_counter(statement: &Statement, at: usize, counter: PwAff) -> Map {
    let domain = &statement.domain;
    let mut counters =
        Vec::from_iter((0..statement.depth()).map(|it| PwAff::dimension(domain, it)));
    counters[at] = counter;
    Map::from_functions(domain, &counters).intersect_domain(domain).named(Dim::Out, &statement.name)
}

/// Counts just the iterations of an innermost loop that run, where a test of a remainder skips the others.
pub fn close_gaps(scop: &mut Scop) {
    let closed = |statement: &Statement| {
        let (domain, inner) = (&statement.domain, statement.depth().checked_sub(1)?);
        let mut beside =
            scop.statements.iter().filter(|it| it.loops.contains(&statement.loops[inner]));
        (domain.has_divisions() && domain.pieces() == 1 && beside.nth(1).is_none()).then_some(())?;
        let stride = Some(domain.stride(inner)).filter(|&it| it > 1)?;
        let onward = to_new_counter(
            statement,
            inner,
            PwAff::dimension(domain, inner).floor_div(stride.into()),
        );
        let instances = onward.is_injective().then(|| onward.range().coalesce())?;
        Some(statement.moved(&onward.reverse(), instances, statement.loops.clone()))
    };
    let all = Vec::from_iter(scop.statements.iter().map(closed));
    if all.iter().any(Option::is_some) {
        let statements = all
            .into_iter()
            .zip(&scop.statements)
            .map(|(new, old)| new.unwrap_or_else(|| old.clone()));
        scop.set_statements(statements.collect());
    }
}

/// If a loop goes over a window around a counter further out, and does not count from the window's start: a counter that
/// does, as a function of those so far.
fn place_in_window(scop: &Scop, id: StatementId, at: usize) -> Option<PwAff> {
    let (statement, domain) = (&scop[id], &scop[id].domain);
    let inner = statement.depth() - at - 1;
    let mut reads = statement
        .accesses()
        .filter(|&(it, read)| !scop.is_written(read.array) && !scop.is_write((id, it)));
    let is_own = |it: &&PwAff| it.slope(at) == Some(1) && !it.involves(Dim::In, at + 1, inner);
    let cell = reads.find_map(|(_, it)| it.subscripts()?.iter().find(is_own))?;
    let is_plain = |it: Coefficients| it.counters[..at].iter().any(|&by| by != 0);
    (cell.pieces() > 1 || !cell.coefficients().is_none_or(is_plain)).then_some(())?;
    let follows = |centre: usize| {
        let pairs = Map::from_functions(domain, &[PwAff::dimension(domain, centre), cell.clone()]);
        let sides = pairs.intersect_domain(domain).range().coalesce().hull().inequalities()?;
        let has = |side: [i64; 2]| sides.iter().any(|it| it.counters == side);
        (has([1, -1]) && has([-1, 1]))
            .then(|| cell.add(&PwAff::dimension(domain, centre).scale(-1)))
    };
    (0..at).rev().find_map(follows).map(|it| it.drop_dims(Dim::In, at + 1, inner))
}

/// Counts each loop over a window from the window's start, where its sum stays in one place.
pub fn count_in_windows(scop: &mut Scop) {
    let Some(deepest) = scop.ids().max_by_key(|&id| scop[id].depth()) else { return };
    for at in 1..scop[deepest].depth() {
        let own = scop[deepest].loops[at];
        let stays = |statement: &Statement| {
            let mut writes =
                statement.accesses().filter(|it| statement.operations[it.0].op.is_write());
            !statement.loops.contains(&own) || writes.all(|(_, it)| !it.moves_with(at))
        };
        let Some(place) =
            scop.statements.iter().all(stays).then(|| place_in_window(scop, deepest, at)).flatten()
        else {
            continue;
        };
        let moved = |old: &Statement| {
            if !old.loops.contains(&own) {
                return Some(old.clone());
            }
            let (domain, place) =
                (&old.domain, place.add_dims(Dim::In, old.depth() - at - 1).named(&old.name));
            domain.is_subset(&place.domain()).then_some(())?;
            let onward = to_new_counter(old, at, place);
            let instances = onward.range().coalesce();
            let hull = instances.hull();
            Some(old.moved(
                &onward.reverse(),
                if hull.is_subset(&instances) { hull } else { instances },
                old.loops.clone(),
            ))
        };
        if let Some(statements) = scop.statements.iter().map(moved).collect() {
            scop.set_statements(statements);
        }
    }
}

/// Lets a loop count the cells that it touches, where it counts from a place that moves with a loop further out, as for a
/// section `A(k + 1:, j)`. No subscript may get more counters by that.
pub fn count_cells(scop: &mut Scop) {
    let attempt = |scop: &Scop, id: StatementId, at: usize| {
        let (own, all) = (scop[id].loops[at], functions(&scop[id])?);
        let is_shifted = |it: &&Coefficients| {
            it.counters[at] == 1
                && it.counters[..at].iter().any(|&by| by != 0)
                && it.counters[at + 1..].iter().all(|&by| by == 0)
        };
        let shift = &all.iter().find(is_shifted)?.counters[..at];
        let has_shift = |it: &Coefficients| {
            it.counters[at] == 0
                || it.counters[..at].iter().zip(shift).all(|(a, b)| *a == b * it.counters[at])
        };
        let counting = |id: StatementId| {
            let mut counting = as_it_is(scop, id);
            if scop[id].loops.contains(&own) {
                let mut in_memory =
                    scop[id].accesses().filter(|it| scop[it.1.array].memory().is_some());
                let is_plain = |it: &PwAff| it.coefficients().is_some_and(|it| has_shift(&it));
                in_memory
                    .all(|(_, it)| it.subscripts().is_some_and(|all| all.iter().all(is_plain)))
                    .then_some(())?;
                counting.loops[at].1.counters[..at].copy_from_slice(shift);
            }
            Some(counting)
        };
        (0..at).any(|outer| shift[outer] != 0 && scop[id].ties(outer, at)).then_some(())?;
        // A window has an end that would begin to move.
        let sides = scop[id].domain.hull().inequalities()?;
        let comes_to_rest = |end: &Coefficients| end.counters[at] >= 0 || has_shift(end);
        sides.iter().all(comes_to_rest).then_some(())?;
        with_counters(scop, &scop.ids().map(counting).collect::<Option<Vec<_>>>()?)
    };
    for id in scop.ids().filter(|_| scop.depth() > 2).collect::<Vec<_>>() {
        for at in 1..scop[id].depth() {
            if let Some(new) = attempt(scop, id, at) {
                *scop = new;
            }
        }
    }
}
