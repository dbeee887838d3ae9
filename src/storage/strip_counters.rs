//! Gives each strip-mined loop a counter of its own for its strips, so that contraction can shrink
//! a temporary to one strip. A remainder in the subscript would do as well, but slows isl down.
//!
//! ```text
//! for I: for i in I: T[i] = A[i];   =>   for I: for i < size: T[I][i] = A[size * I + i];
//! ```
//!
//! The instances, their order and the cells that they share stay as they are.

use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::model::{Access, ArrayId, Loop, LoopId, Schedule, Scop, Site, StatementId};

/// For a model under its final schedule. The new counter comes after a statement's others.
pub fn count_strips(scop: &mut Scop) {
    let strips: Vec<(Vec<StatementId>, usize, i64)> = (scop.schedule.loops())
        .filter(|this| this.mode.hints.is_over_strips)
        .filter_map(|this| {
            let counter =
                this.hyperplane.values().next()?.counters.iter().position(|&step| step != 0)?;
            Some((this.body.statements(), counter, this.size))
        })
        .collect();
    for (statements, counter, size) in strips {
        assert!(
            is_outermost(&scop.schedule, statements[0], counter),
            "no loop cuts a strip's rows"
        );
        let local: Vec<(ArrayId, usize)> = (scop.array_ids())
            .filter_map(|array| Some((array, dimension_along(scop, array, &statements, counter)?)))
            .collect();
        statements.iter().for_each(|&id| add_counter(scop, id, counter, size));
        local.into_iter().for_each(|(array, at)| split_dimension(scop, array, at, counter));
        widen_hyperplanes(&mut scop.schedule, &statements);
    }
}

/// Whether the first loop that moves a statement's counter is over strips.
fn is_outermost(schedule: &Schedule, id: StatementId, counter: usize) -> bool {
    let moves = |this: &&Loop| {
        this.hyperplane.get(&id).is_some_and(|function| function.counters[counter] != 0)
    };
    schedule.loops().find(moves).is_some_and(|this| this.mode.hints.is_over_strips)
}

/// The dimension that is the counter in every access, of a temporary that only the statements use.
fn dimension_along(
    scop: &Scop,
    array: ArrayId,
    statements: &[StatementId],
    counter: usize,
) -> Option<usize> {
    let sites = scop.sites(array);
    let follows = |at: usize, site: Site| {
        statements.contains(&site.0)
            && scop.access(site).subscripts().and_then(|all| all[at].coefficients())
                == Some(Coefficients::unit(scop[site.0].depth(), counter))
    };
    (0..scop[array].rank)
        .filter(|_| scop[array].is_temporary() && !sites.is_empty())
        .find(|&at| sites.iter().all(|&site| follows(at, site)))
}

fn add_counter(scop: &mut Scop, id: StatementId, counter: usize, size: i64) {
    let (old, depth) = (&scop[id], scop[id].depth());
    let space = Set::universe(depth + 1).named(&old.name);
    let mut counters: Vec<PwAff> = (0..depth).map(|at| PwAff::dimension(&space, at)).collect();
    let [first, last] = [0, size - 1].map(|end| PwAff::constant(&space, end.into()));
    let in_strip = counters[counter].within(&first, &last);
    counters[counter] = counters[counter].add(&PwAff::dimension(&space, depth).scale(size.into()));
    let origin = Map::from_functions(&space, &counters).named(Dim::Out, &old.name);
    let domain = old.domain.apply(&origin.reverse()).intersect(&in_strip);
    let loops = [&old.loops[..], &[LoopId(usize::MAX)]].concat();
    scop.statements[id.0] = old.moved(&origin, domain, loops);
}

fn split_dimension(scop: &mut Scop, array: ArrayId, at: usize, counter: usize) {
    scop.arrays[array.0].rank += 1;
    for site in scop.sites(array) {
        let (domain, strip) = (&scop[site.0].domain, scop[site.0].depth() - 1);
        let mut subscripts = scop.access(site).subscripts().expect("it follows a counter").to_vec();
        subscripts[at] = PwAff::dimension(domain, counter);
        subscripts.insert(0, PwAff::dimension(domain, strip));
        let new = Access::cell(array, &scop[array], domain, subscripts);
        scop.redirect(site, new);
    }
}

fn widen_hyperplanes(node: &mut Schedule, statements: &[StatementId]) {
    for (_, function) in
        node.hyperplanes_mut().into_iter().flatten().filter(|(id, _)| statements.contains(id))
    {
        function.counters.push(0);
    }
    if let Schedule::Loop(this) = node
        && this.mode.hints.is_over_strips
        && this.hyperplane.contains_key(&statements[0])
    {
        this.size = 1;
        for function in this.hyperplane.values_mut() {
            *function = Coefficients::unit(function.counters.len(), function.counters.len() - 1);
        }
    }
    node.children_mut().iter_mut().for_each(|child| widen_hyperplanes(child, statements));
}
