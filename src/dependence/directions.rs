//! Direction vectors: a summary of the dependences that answers questions without isl.

use super::Dependences;
use crate::isl::{Dim, Map};
use crate::model::{LoopId, Scop, StatementId};

/// One entry of a direction vector: the signs that the dependence distance along one loop can have.
#[derive(Clone, Copy)]
pub struct Signs {
    pub negative: bool,
    pub zero: bool,
    pub positive: bool,
}

/// The dependences between two statements that one source loop carries, or that none does.
pub struct DirectionVector {
    pub from: StatementId,
    pub to: StatementId,
    /// For each loop around both statements.
    pub signs: Vec<(LoopId, Signs)>,
    /// Whether a value flows along some of them.
    pub is_flow: bool,
}

impl DirectionVector {
    /// Whether the dependence can lie within one iteration of each loop that `is_fixed` selects.
    pub fn survives(&self, is_fixed: impl Fn(LoopId) -> bool) -> bool {
        self.signs.iter().all(|&(id, signs)| signs.zero || !is_fixed(id))
    }

    pub fn is_among(&self, statements: &[StatementId]) -> bool {
        statements.contains(&self.from) && statements.contains(&self.to)
    }

    pub fn along(&self, id: LoopId) -> Option<Signs> {
        self.signs.iter().find(|&&(other, _)| other == id).map(|&(_, signs)| signs)
    }
}

/// The signs along `common` loops of pairs that the one at `level` carries. Where a loop could carry
/// some of them by running backwards, those get a summary of their own.
fn summaries(pairs: &Map, level: usize, common: usize) -> Vec<Vec<Signs>> {
    let of = |pairs: &Map| -> Vec<Signs> {
        let signs = |at: usize| match at.cmp(&level) {
            std::cmp::Ordering::Greater => Signs {
                negative: !pairs.falling_at(at).is_empty(),
                zero: !pairs.same_at(at).is_empty(),
                positive: !pairs.rising_at(at).is_empty(),
            },
            order => Signs { negative: false, zero: order.is_lt(), positive: order.is_eq() },
        };
        (0..common).map(signs).collect()
    };
    let all = of(pairs);
    match all.iter().position(|signs| signs.negative && signs.zero && !signs.positive) {
        Some(at) if at + 1 < common => vec![of(&pairs.falling_at(at)), of(&pairs.same_at(at))],
        _ => vec![all],
    }
}

impl Dependences {
    /// For the model that the dependences are of.
    pub fn directions(&self, scop: &Scop) -> &[DirectionVector] {
        self.directions.get_or_init(|| self.summarize(scop))
    }

    fn summarize(&self, scop: &Scop) -> Vec<DirectionVector> {
        let flows = self.flow.maps();
        let mut directions = Vec::new();
        for dependence in &self.all {
            let (from, to) = (&scop[dependence.from], &scop[dependence.to]);
            let flow = flows
                .iter()
                .find(|flow| flow.name(Dim::In) == from.name && flow.name(Dim::Out) == to.name);
            let common = from.common_depth(to);
            for level in 0..=common {
                let carried = |pairs: &Map| {
                    if level < common {
                        pairs.same_prefix(level).rising_at(level)
                    } else {
                        pairs.same_prefix(level)
                    }
                };
                let pairs = carried(&dependence.relation);
                if pairs.is_empty() {
                    continue;
                }
                let is_flow = flow.is_some_and(|flow| !carried(flow).is_empty());
                directions.extend(summaries(&pairs, level, common).into_iter().map(|signs| {
                    DirectionVector {
                        from: dependence.from,
                        to: dependence.to,
                        signs: from.loops.iter().copied().zip(signs).collect(),
                        is_flow,
                    }
                }));
            }
        }
        directions
    }
}
