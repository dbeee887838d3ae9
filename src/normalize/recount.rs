//! Gives statements the counters that their subscripts follow, where the source counts otherwise.
//!
//! ```text
//! for b: for j: for i < 32: S(32 * b + i, j);          =>   for i: for j: S(i, j);
//!
//! for s: { for j >= s: U(s, j); for i > s: V(i, s); }  =>   for i: { for j < i: V(i, j); for j >= i: U(i, j); }
//!
//! for i: for j: if ((i + j) % 2 == 0) S(i, j);         =>   for i: for j: S(i, 2 * j + i % 2);
//! ```
//!
//! The first undoes the author's blocks, so that the search can make its own. The second counts the rows and the
//! columns of a factorization alike, so that `merge` finds one update in them. Both change the order of the
//! instances, and stand only if `check` finds that legal. The third lets one colour of a red-black sweep run in lanes.

use super::merge::is_alike;
use crate::check::check_order;
use crate::isl::{Coefficients, Dim, Map, PwAff};
use crate::model::{LoopId, Op, Schedule, Scop, Statement, StatementId};

/// A statement's new loops, each with its counter as a function of the old ones.
struct Counting {
    id: StatementId,
    loops: Vec<(LoopId, Coefficients)>,
}

fn as_it_is(scop: &Scop, id: StatementId) -> Counting {
    let counter = |(at, &own): (usize, &LoopId)| (own, Coefficients::unit(scop[id].depth(), at));
    Counting { id, loops: scop[id].loops.iter().enumerate().map(counter).collect() }
}

/// The model with its statements in this order and these loops.
fn with_counters(scop: &Scop, countings: &[Counting]) -> Option<Scop> {
    let moved = |Counting { id, loops }: &Counting| {
        let old = &scop[*id];
        let counters: Vec<PwAff> = loops.iter().map(|(_, it)| it.on(&old.domain)).collect();
        let onward = Map::from_functions(&old.domain, &counters)
            .intersect_domain(&old.domain)
            .named(Dim::Out, &old.name);
        let domain = onward
            .is_injective()
            .then(|| onward.range().detect_equalities().remove_redundancies().coalesce())?;
        let loose = domain.remove_divisions();
        let domain = if loose.is_subset(&domain) { loose } else { domain };
        Some(old.moved(&onward.reverse(), domain, loops.iter().map(|it| it.0).collect()))
    };
    let mut new = scop.clone();
    new.set_statements(countings.iter().map(moved).collect::<Option<_>>()?);
    Some(new)
}

/// The same, if that is legal.
fn recounted(scop: &Scop, countings: &[Counting]) -> Option<Scop> {
    let new = with_counters(scop, countings)?;
    fn in_old_terms(node: &mut Schedule, countings: &[Counting]) {
        if let Schedule::Statement(id) = node {
            *id = countings[id.0].id;
        }
        for hyperplane in node.hyperplanes_mut() {
            let old = |(id, unit): (&StatementId, &Coefficients)| {
                let at = unit.counters.iter().position(|&step| step != 0).expect("it is a counter");
                (countings[id.0].id, countings[id.0].loops[at].1.clone())
            };
            *hyperplane = hyperplane.iter().map(old).collect();
        }
        node.children_mut().iter_mut().for_each(|child| in_old_terms(child, countings));
    }
    let mut schedule = new.schedule.clone();
    in_old_terms(&mut schedule, countings);
    check_order(scop, &schedule).is_ok().then_some(new)
}

/// The subscripts and indices of a statement, if all are affine.
pub(super) fn functions(statement: &Statement) -> Option<Vec<Coefficients>> {
    let own = |op: &Op| -> Option<Vec<PwAff>> {
        match (op, op.access()) {
            (Op::Index(index), _) => Some(index.terms.iter().map(|it| it.1.clone()).collect()),
            (_, Some(access)) => access.subscripts().map(<[PwAff]>::to_vec),
            _ => Some(Vec::new()),
        }
    };
    let all: Vec<Vec<PwAff>> =
        statement.operations.iter().map(|it| own(&it.op)).collect::<Option<_>>()?;
    all.iter().flatten().map(PwAff::coefficients).collect()
}

/// The new loops of a statement in which the loop at `outer` goes over the blocks of a later one.
fn without_blocks(scop: &Scop, id: StatementId, outer: usize) -> Option<Counting> {
    let functions = functions(&scop[id])?;
    let mut counting = as_it_is(scop, id);
    counting.loops.remove(outer);
    let Some(first) = functions.iter().find(|it| it.counters[outer] != 0) else {
        // The later loop may start where its block does, so that its own counter tells the blocks apart.
        return (outer + 1 < scop[id].depth()).then_some(counting);
    };
    let (inner, size) = (outer + 1..scop[id].depth()).find_map(|inner| {
        let size =
            first.counters[outer].checked_div(first.counters[inner]).filter(|&size| size > 1)?;
        functions
            .iter()
            .all(|it| it.counters[outer] == size * it.counters[inner])
            .then_some((inner, size))
    })?;
    counting.loops[inner - 1].1.counters[outer] = size;
    Some(counting)
}

/// Joins each loop over blocks with the loop inside a block.
pub fn unblock(scop: &mut Scop) {
    let attempt = |scop: &Scop, (depth, blocks): (usize, LoopId)| {
        let counting = |id: StatementId| match scop[id].loops.get(depth) == Some(&blocks) {
            true => without_blocks(scop, id, depth),
            false => Some(as_it_is(scop, id)),
        };
        recounted(scop, &scop.ids().map(counting).collect::<Option<Vec<_>>>()?)
    };
    let mut loops: Vec<(usize, LoopId)> =
        scop.statements.iter().flat_map(|it| it.loops.iter().copied().enumerate()).collect();
    loops.sort();
    loops.dedup();
    // From the inside out, the loops that are still to be tried keep their depths.
    for one in loops.into_iter().rev() {
        if let Some(new) = attempt(scop, one) {
            // A profile has counted the iterations in one block.
            *scop = Scop { trips: Default::default(), ..new };
        }
    }
}

/// Counts just the iterations of an innermost loop that run, where a test of a remainder skips the others. The order stays.
pub fn close_gaps(scop: &mut Scop) {
    let closed = |statement: &Statement| {
        let (domain, inner) = (&statement.domain, statement.depth().checked_sub(1)?);
        let mut beside =
            scop.statements.iter().filter(|it| it.loops.contains(&statement.loops[inner]));
        (domain.has_divisions() && domain.pieces() == 1 && beside.nth(1).is_none()).then_some(())?;
        let stride = Some(domain.stride(inner)).filter(|&it| it > 1)?;
        let counter = |at| {
            PwAff::dimension(domain, at).floor_div(if at == inner { stride.into() } else { 1 })
        };
        let counters = Vec::from_iter((0..=inner).map(counter));
        let onward = Map::from_functions(domain, &counters)
            .intersect_domain(domain)
            .named(Dim::Out, &statement.name);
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

/// Counts each loop over a window from the window's start, where its sum stays in one place. The order stays.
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
            let counter = |it| if it == at { place.clone() } else { PwAff::dimension(domain, it) };
            let counters = Vec::from_iter((0..old.depth()).map(counter));
            let onward = Map::from_functions(domain, &counters)
                .intersect_domain(domain)
                .named(Dim::Out, &old.name);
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

/// Lets a loop count the cells that it writes, where it counts from a place that moves with a loop further out, as for a
/// section `A(k + 1:, j)`. No subscript may get more counters by that. The order stays.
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
        let is_triangular = (0..at).any(|outer| shift[outer] != 0 && scop[id].ties(outer, at));
        is_triangular
            .then(|| with_counters(scop, &scop.ids().map(counting).collect::<Option<Vec<_>>>()?))?
    };
    for id in scop.ids().filter(|_| scop.depth() > 2).collect::<Vec<_>>() {
        for at in 1..scop[id].depth() {
            if let Some(new) = attempt(scop, id, at) {
                *scop = new;
            }
        }
    }
}

/// The model with the second of two loops in the outermost turned, if it has the first one's update transposed.
fn turned(scop: &Scop, first: StatementId, second: StatementId) -> Option<Scop> {
    let (a, b) = (&scop[first], &scop[second]);
    (a.depth() >= 3 && a.depth() == b.depth() && a.common_depth(b) == 1).then_some(())?;
    let swapped = |mut it: Coefficients| (it.counters.swap(0, 1), it).1;
    let is_transposed = functions(a)?
        .iter()
        .zip(functions(b)?)
        .all(|(own, other)| own.counters == swapped(other).counters);
    is_transposed.then_some(())?;
    // The loops may start at different places, so the written cell says how their counters line up.
    let [to, from] = [a, b].map(|it| {
        functions(it).and_then(|all| {
            Some([all.last()?.clone(), all.get(all.len().checked_sub(2)?)?.clone()])
        })
    });
    let mut offsets = [0; 2];
    for (to, from) in to?.into_iter().zip(from?) {
        let at = to.counters[..2].iter().position(|&step| step == 1)?;
        offsets[at] = from.constant - to.constant;
    }
    let is_moved = |id: &StatementId| scop[*id].common_depth(b) > 1;
    let turn = |id: StatementId| {
        let mut counting = as_it_is(scop, id);
        for (at, offset) in offsets.into_iter().enumerate() {
            counting.loops[at].1 =
                Coefficients { constant: offset, ..Coefficients::unit(scop[id].depth(), 1 - at) };
        }
        counting
    };
    let start = scop.ids().find(|&id| scop[id].common_depth(a) > 1)?;
    let staying = || scop.ids().filter(|id| !is_moved(id)).map(|id| as_it_is(scop, id));
    let countings: Vec<Counting> = (staying().filter(|it| it.id < start))
        .chain(scop.ids().filter(is_moved).map(turn))
        .chain(staying().filter(|it| it.id >= start))
        .collect();
    let new = recounted(scop, &countings)?;
    is_alike(&new, &new[new.named(&a.name)], &new[new.named(&b.name)]).then_some(new)
}

/// Counts the statements that work down a column like those that do the same along a row.
pub fn align(scop: &mut Scop) {
    let mut pairs =
        scop.ids().flat_map(|second| (0..second.0).map(move |first| (StatementId(first), second)));
    if let Some(new) = pairs.find_map(|(first, second)| turned(scop, first, second)) {
        *scop = new;
    }
}
