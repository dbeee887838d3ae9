//! Dependences without dataflow: all pairs that meet on a cell, and not just the nearest. They allow
//! the same orders, and take far less work where many statements write one array.

use super::{Dependence, Dependences, KINDS};
use crate::isl::{Map, UnionMap};
use crate::model::{Scop, StatementId};

/// The instances of `to` that follow one of `from` on a cell. `writes` says which of the two write.
fn meetings(scop: &Scop, from: StatementId, to: StatementId, writes: [bool; 2]) -> Map {
    let sites = |id: StatementId, is_write: bool| {
        scop[id].accesses().filter(move |&(at, _)| scop.is_write((id, at)) == is_write)
    };
    let mut pairs = scop[from].domain.nothing().times(&scop[to].domain);
    if writes == [true; 2] && (scop.may_stop_at(from) || scop.may_stop_at(to)) {
        pairs = scop[from].domain.times(&scop[to].domain);
    }
    for (_, early) in sites(from, writes[0]) {
        for (_, late) in sites(to, writes[1]).filter(|(_, late)| late.array == early.array) {
            pairs = pairs.union(&early.relation.then(&late.relation.reverse()));
        }
    }
    let common = scop[from].common_depth(&scop[to]);
    let carried = (0..common).map(|level| pairs.same_prefix(level).rising_at(level));
    let ordered = carried.chain((from < to).then(|| pairs.same_prefix(common)));
    ordered
        .filter(|part| !part.is_empty())
        .fold(scop[from].domain.nothing().times(&scop[to].domain), |all, part| all.union(&part))
}

/// All the instances of `to` that follow one of `from` on a cell that at least one of the two
/// writes.
pub fn conflicts(scop: &Scop, from: StatementId, to: StatementId) -> Dependence {
    let [raw, war, waw] = KINDS.map(|writes| meetings(scop, from, to, writes));
    Dependence { from, to, relation: raw.union(&war).union(&waw) }
}

impl Dependences {
    /// Like [`Dependences::of`], but a reduction keeps its order.
    pub fn of_conflicts(scop: &Scop) -> Dependences {
        Dependences::of_pairs(scop, |from, to| KINDS.map(|writes| meetings(scop, from, to, writes)))
    }

    /// From the three kinds of dependence between each two statements.
    pub(super) fn of_pairs(
        scop: &Scop,
        between: impl Fn(StatementId, StatementId) -> [Map; 3],
    ) -> Dependences {
        let [mut flow, mut anti, mut output] = [(); 3].map(|()| UnionMap::empty());
        let mut all = Vec::new();
        for (from, to) in scop.ids().flat_map(|from| scop.ids().map(move |to| (from, to))) {
            let [raw, war, waw] = between(from, to);
            (flow, anti, output) = (flow.add(&raw), anti.add(&war), output.add(&waw));
            let relation = raw.union(&war).union(&waw).coalesce();
            all.extend((!relation.is_empty()).then_some(Dependence { from, to, relation }));
        }
        Dependences {
            flow,
            anti,
            output,
            all,
            reductions: Vec::new(),
            directions: Default::default(),
        }
    }
}
