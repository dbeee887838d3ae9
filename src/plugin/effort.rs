//! How much of isl's time the analysis of a region is worth.
//!
//! Nests that gain are nearly all cheap to analyse, and the dear ones come many to a file: unrolled
//! transforms, or a template at each type. So the more a module has spent on regions that it then
//! left alone, the less the next ones get.

use crate::limits::{
    ANALYSIS_BUDGET, FREE_WASTE, HALVING_WASTE, ISL_BUDGET, LEAST_BUDGET, NORMALIZATION_BUDGET,
};
use crate::report::{GiveUp, Phase};
use std::cell::Cell;

/// The budgets of the phases that come before any gain is known.
const SPECULATIVE: [(Phase, u64); 2] =
    [(Phase::Normalization, NORMALIZATION_BUDGET), (Phase::DependenceAnalysis, ANALYSIS_BUDGET)];

/// The operations of one module.
#[derive(Default)]
pub struct Effort {
    pub spent: Cell<u64>,
    pub wasted: Cell<u64>,
}

impl Effort {
    /// The budget of a phase, for a region that is to get new code only if it gains.
    pub fn budget(&self, phase: Phase) -> u64 {
        let halvings = self.wasted.get().saturating_sub(FREE_WASTE) / HALVING_WASTE;
        let known = SPECULATIVE.into_iter().find(|&(own, _)| own == phase);
        known.map_or(ISL_BUDGET, |(_, full)| (full >> halvings.min(8)).max(LEAST_BUDGET))
    }

    /// Counts what `work` spends as wasted if it fails. A plan that the user holds back is no failure:
    /// the later regions must fare as they do without that option.
    pub fn tried<T>(&self, work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
        let before = self.spent.get();
        work().inspect_err(|why| {
            if !matches!(why, GiveUp::Bisected | GiveUp::SwitchedOff(_)) {
                self.wasted.set(self.wasted.get().saturating_add(self.spent.get() - before));
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAILURE: Result<(), GiveUp> = Err(GiveUp::Budget(Phase::Normalization));

    fn after(outcome: Result<(), GiveUp>, operations: u64) -> Effort {
        let effort = Effort::default();
        _ = effort.tried(|| {
            effort.spent.set(operations);
            outcome
        });
        effort
    }

    #[test]
    fn only_waste_lowers_the_budget() {
        let full = Effort::default().budget(Phase::Normalization);
        assert_eq!(after(Ok(()), 100 * FREE_WASTE).budget(Phase::Normalization), full);
        for why in [GiveUp::Bisected, GiveUp::SwitchedOff("-polly-code-generation")] {
            assert_eq!(after(Err(why), 100 * FREE_WASTE).budget(Phase::Normalization), full);
        }
        assert_eq!(after(FAILURE, FREE_WASTE).budget(Phase::Normalization), full);
        assert_eq!(
            after(FAILURE, FREE_WASTE + HALVING_WASTE).budget(Phase::Normalization),
            full / 2
        );
        assert_eq!(after(FAILURE, 100 * FREE_WASTE).budget(Phase::Normalization), LEAST_BUDGET);
        assert_eq!(after(FAILURE, 100 * FREE_WASTE).budget(Phase::LoopGeneration), ISL_BUDGET);
    }
}
