//! Extends a loop of the hottest statement to the other statements of its strongly connected
//! component.
//!
//! ```text
//! for k: { for i: D(k, i); for i: for j: U(k, i, j); }   along j:  U at j, D at k
//! ```
//!
//! Each other statement goes at one of its own counters, or right beside a statement that it depends
//! on or that depends on it, so that no dependence runs backwards along the new hyperplane.

use crate::dependence::Dependence;
use crate::isl::Coefficients;
use crate::limits::MAX_EMBEDDING_TRIES;
use crate::model::{Hyperplane, Scop, StatementId};

/// Whether a dependence runs nowhere backwards along a hyperplane, as far as that has its
/// statements.
pub fn is_forward(scop: &Scop, hyperplane: &Hyperplane, dependence: &Dependence) -> bool {
    let value = |id: StatementId| Some(hyperplane.get(&id)?.on(&scop[id].domain).to_map());
    value(dependence.from).zip(value(dependence.to)).is_none_or(|(from, to)| {
        dependence.relation.intersect(&to.before(&from).reverse()).is_empty()
    })
}

/// The places worth trying for a statement, given those of its neighbours in `hyperplane`.
fn places(
    scop: &Scop,
    hyperplane: &Hyperplane,
    id: StatementId,
    dependences: &[Dependence],
) -> Vec<Coefficients> {
    let depth = scop[id].depth();
    let mut places: Vec<Coefficients> =
        (0..depth).rev().map(|counter| Coefficients::unit(depth, counter)).collect();
    for dependence in dependences {
        let value = |other: StatementId| hyperplane[&other].on(&scop[other].domain);
        let bound = match (dependence.from, dependence.to) {
            (from, to) if from == id && hyperplane.contains_key(&to) => {
                dependence.relation.then(&value(to).to_map()).minimum(0)
            }
            (from, to) if to == id && hyperplane.contains_key(&from) => dependence
                .relation
                .reverse()
                .then(&value(from).scale(-1).to_map())
                .minimum(0)
                .scale(-1),
            _ => continue,
        };
        for place in bound.formulas().iter().filter_map(|formula| formula.coefficients()) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }
    places
}

fn extend(
    scop: &Scop,
    hyperplane: &mut Hyperplane,
    statements: &[StatementId],
    dependences: &[Dependence],
    tries: &mut u32,
) -> bool {
    let links = |id: StatementId| {
        dependences
            .iter()
            .filter(|pair| {
                pair.from == id && hyperplane.contains_key(&pair.to)
                    || pair.to == id && hyperplane.contains_key(&pair.from)
            })
            .count()
    };
    let Some(next) = statements
        .iter()
        .copied()
        .filter(|id| !hyperplane.contains_key(id))
        .max_by_key(|&id| links(id))
    else {
        return true;
    };
    for place in places(scop, hyperplane, next, dependences) {
        let Some(left) = tries.checked_sub(1) else { break };
        *tries = left;
        hyperplane.insert(next, place);
        let mut own = dependences.iter().filter(|pair| pair.from == next || pair.to == next);
        if own.all(|pair| is_forward(scop, hyperplane, pair))
            && extend(scop, hyperplane, statements, dependences, tries)
        {
            return true;
        }
    }
    hyperplane.remove(&next);
    false
}

/// A hyperplane on which no dependence runs backwards, and which is `counter` for the statement
/// `main`.
pub fn embed(
    scop: &Scop,
    main: StatementId,
    counter: usize,
    statements: &[StatementId],
    dependences: &[Dependence],
) -> Option<Hyperplane> {
    let mut hyperplane =
        Hyperplane::from([(main, Coefficients::unit(scop[main].depth(), counter))]);
    let is_forward = dependences.iter().all(|pair| is_forward(scop, &hyperplane, pair));
    (is_forward
        && extend(scop, &mut hyperplane, statements, dependences, &mut { MAX_EMBEDDING_TRIES }))
    .then_some(hyperplane)
}
