//! Gives statements the counters that their subscripts follow, where the source counts otherwise.
//!
//! ```text
//! for b: for j: for i < 32: S(32 * b + i, j);          =>   for i: for j: S(i, j);
//!
//! for s: { for j >= s: U(s, j); for i > s: V(i, s); }  =>   for i: { for j < i: V(i, j); for j >= i: U(i, j); }
//! ```
//!
//! The first undoes the author's blocks, so that the search can make its own. The second counts the rows and the
//! columns of a factorization alike, so that `merge` finds one update in them. Both change the order of the
//! instances, and stand only if `check` finds that legal.

use super::merge::is_alike;
use crate::check::check_order;
use crate::isl::{Coefficients, Dim, Map, PwAff};
use crate::model::{LoopId, Op, Schedule, Scop, Statement, StatementId};

/// A statement's new loops, each with its counter as a function of the old ones.
pub(super) struct Counting {
    id: StatementId,
    pub loops: Vec<(LoopId, Coefficients)>,
}

pub(super) fn as_it_is(scop: &Scop, id: StatementId) -> Counting {
    let counter = |(at, &own): (usize, &LoopId)| (own, Coefficients::unit(scop[id].depth(), at));
    Counting { id, loops: scop[id].loops.iter().enumerate().map(counter).collect() }
}

/// The model with its statements in this order and these loops.
pub(super) fn with_counters(scop: &Scop, countings: &[Counting]) -> Option<Scop> {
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
