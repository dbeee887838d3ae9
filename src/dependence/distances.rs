//! The cheap analysis: dependences from the distances between subscripts that differ only by constants.
//!
//! ```text
//! A[i][j] = A[i - 1][j + 2] + A[i][k];      distances (1, -2) and (0, any)
//! ```
//!
//! It solves nothing, and gives a pair of statements one box of distances for each loop that may carry them.
//! So it takes little work however many accesses there are, and may see dependences that do not exist.

use super::Dependences;
use crate::isl::{Coefficients, Map, PwAff};
use crate::model::{Access, Scop, StatementId};
use std::collections::BTreeSet;

/// For each loop around two statements, the distance from one's instance to the other's if it is known.
type Distances = Vec<Option<i64>>;

/// An access, by those of its subscripts that are affine and name one cell.
struct Reference {
    array: usize,
    is_write: bool,
    subscripts: Vec<Option<Coefficients>>,
}

fn references(scop: &Scop, id: StatementId) -> Vec<Reference> {
    let accesses = scop[id].accesses().filter(|(_, access)| scop.is_written(access.array));
    let describe = |(at, access): (usize, &Access)| {
        let mut subscripts: Vec<_> =
            access.subscripts().unwrap_or_default().iter().map(PwAff::coefficients).collect();
        let unit = scop[access.array].memory().map(|memory| memory.unit());
        if unit.is_some_and(|unit| unit != i64::from(scop[id].operations[at].ty.bytes)) {
            subscripts.pop();
        }
        Reference { array: access.array.0, is_write: scop.is_write((id, at)), subscripts }
    };
    accesses.map(describe).collect()
}

/// The distances at which two accesses within `common` loops may meet, unless they never do.
fn distances(early: &Reference, late: &Reference, common: usize) -> Option<Distances> {
    let mut all = vec![None; common];
    let pairs = early
        .subscripts
        .iter()
        .zip(&late.subscripts)
        .filter_map(|(a, b)| a.as_ref().zip(b.as_ref()));
    for (a, b) in pairs {
        let inner = a.counters[common..].iter().chain(&b.counters[common..]);
        if a.parameters != b.parameters
            || a.counters[..common] != b.counters[..common]
            || inner.into_iter().any(|&it| it != 0)
        {
            continue;
        }
        let gap = a.constant - b.constant;
        match (0..common).filter(|&at| a.counters[at] != 0).collect::<Vec<_>>()[..] {
            [] if gap != 0 => return None,
            [at] if gap % a.counters[at] != 0 => return None,
            [at] if *all[at].get_or_insert(gap / a.counters[at]) != gap / a.counters[at] => {
                return None;
            }
            _ => {}
        }
    }
    Some(all)
}

/// The instances of `to` that follow one of `from` at about these distances.
fn relation(scop: &Scop, from: StatementId, to: StatementId, all: &BTreeSet<Distances>) -> Map {
    let common = scop[from].common_depth(&scop[to]);
    let [source, sink] = [from, to].map(|id| scop[id].domain.remove_divisions().hull());
    let mut found = source.nothing().times(&sink);
    for level in 0..common + usize::from(from < to) {
        let can_be_carried = |it: &&Distances| {
            it[..level].iter().all(|distance| distance.unwrap_or(0) == 0)
                && it.get(level).is_none_or(|distance| distance.unwrap_or(1) > 0)
        };
        let carried: Vec<&Distances> = all.iter().filter(can_be_carried).collect();
        if carried.is_empty() {
            continue;
        }
        let mut pairs = source.times(&sink).same_prefix(level);
        for at in level..common {
            let known: Option<BTreeSet<i64>> = carried.iter().map(|it| it[at]).collect();
            if let Some((least, most)) = known.as_ref().and_then(|it| it.first().zip(it.last())) {
                let [low, high] =
                    [least, most].map(|&it| PwAff::dimension(&source, at).plus(it.into()));
                let counter = PwAff::dimension(&sink, at).to_map();
                pairs = pairs.intersect(&Map::between(&low, &high).then(&counter.reverse()));
            }
        }
        found = found.union(&if level < common { pairs.rising_at(level) } else { pairs });
    }
    found
}

/// What the cheap analysis finds, before any of it becomes a relation.
pub struct Estimate {
    /// By the earlier statement, the later one, and the kind of dependence.
    distances: Vec<Vec<[BTreeSet<Distances>; 3]>>,
    /// The pairs of accesses to one array of which the first is a write.
    pub conflicts: usize,
}

impl Estimate {
    pub fn new(scop: &Scop) -> Estimate {
        let all: Vec<Vec<Reference>> = scop.ids().map(|id| references(scop, id)).collect();
        let mut conflicts = 0;
        let mut between = |from: StatementId, to: StatementId| {
            let (common, mut kinds) =
                (scop[from].common_depth(&scop[to]), <[BTreeSet<_>; 3]>::default());
            for (early, late) in
                all[from.0].iter().flat_map(|a| all[to.0].iter().map(move |b| (a, b)))
            {
                let kind =
                    super::KINDS.iter().position(|&it| it == [early.is_write, late.is_write]);
                if let Some(kind) = kind.filter(|_| early.array == late.array) {
                    conflicts += usize::from(early.is_write && !early.subscripts.is_empty());
                    kinds[kind].extend(distances(early, late, common));
                }
            }
            kinds
        };
        let distances =
            scop.ids().map(|from| scop.ids().map(|to| between(from, to)).collect()).collect();
        Estimate { distances, conflicts }
    }

    /// Whether all statements lie in the same loops and none of those carries anything. No analysis finds less.
    pub fn is_conclusive(&self, scop: &Scop) -> bool {
        let mut distances = self.distances.iter().flatten().flatten().flatten().flatten();
        scop.statements.iter().all(|it| it.loops == scop.statements[0].loops)
            && distances.all(|it| *it == Some(0))
    }

    pub fn dependences(&self, scop: &Scop) -> Dependences {
        Dependences::of_pairs(scop, |from, to| {
            self.distances[from.0][to.0].each_ref().map(|it| relation(scop, from, to, it))
        })
    }
}
