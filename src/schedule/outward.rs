//! Takes the hottest statement's own loop outside the other statements of its strongly connected
//! component.
//!
//! ```text
//! for j: { for k < j: x[j] -= A[k][j] * x[k]; x[j] /= A[j][j]; }
//!   =>   for k: { x[k] /= A[k][k]; for j > k: x[j] -= A[k][j] * x[k]; }
//! ```
//!
//! The others stay at their own counter. This is legal if no dependence runs backwards along the new
//! loop, and those within one of its iterations all lead from one side to the other.

use super::cost::Stride;
use super::embed::is_forward;
use super::space::{Freedom, Placed, Solve, Space};
use crate::model::{Schedule, StatementId};

pub fn outward(
    space: &Space,
    solve: Solve,
    statements: &[StatementId],
    placed: &Placed,
    freedom: Freedom,
) -> Option<Schedule> {
    let (scop, hottest) = (space.model.scop, space.model.hottest(statements));
    let [shared] = space.shared(statements, placed)[..] else { return None };
    let [_, own] = space.open(hottest, placed)[..] else { return None };
    let (inner, others): (Vec<StatementId>, Vec<StatementId>) =
        statements.iter().partition(|&&id| scop[id].loops == scop[hottest].loops);
    let mut references = space.model.profile(hottest).references.iter();
    let straightens = references.any(|one| one.stride(shared) == Stride::Unit)
        && others.iter().all(|&id| scop[id].depth() == own);
    if !(straightens && space.oversized(statements, placed).is_empty()) {
        return None;
    }
    let mut hyperplane = Schedule::counter_hyperplane(scop, &inner, own);
    hyperplane.extend(Schedule::counter_hyperplane(scop, &others, shared));
    let dependences = space.within(statements, placed);
    // The inner counter may be offset from the shared one, as in `x[k + 1]`.
    let hyperplane = [0, 1, -1].into_iter().find_map(|offset| {
        inner.iter().for_each(|id| hyperplane.get_mut(id).expect("it is there").constant = offset);
        dependences
            .iter()
            .all(|pair| is_forward(scop, &hyperplane, pair))
            .then(|| hyperplane.clone())
    })?;
    let leads = |from: &[StatementId]| {
        let mut across =
            dependences.iter().filter(|pair| from.contains(&pair.from) && !from.contains(&pair.to));
        across.any(|pair| !pair.within(scop, &hyperplane).is_empty())
    };
    let sides = match (leads(&inner), leads(&others)) {
        (true, true) => return None,
        (true, false) => [(&inner, own), (&others, shared)],
        (false, _) => [(&others, shared), (&inner, own)],
    };
    let parts = sides.map(|(side, counter)| {
        let inside = placed.iter().copied().chain([scop[side[0]].loops[counter]]).collect();
        solve(side, &inside, freedom.min(Freedom::UnrollAndJam)).schedule
    });
    Some(Schedule::looped(hyperplane, 1, Schedule::sequence(parts)))
}
