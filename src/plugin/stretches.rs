//! Runs the pipeline on the stretches of a loop between its rare events.

use super::driver::contained;
use super::marks::Mark;
use super::pipeline::Run;
use super::remarks::Remarks;
use crate::codegen::Stretches;
use crate::detect::{self, Contraction, Cut, Graph, Outcome, Region, VERSIONS, Wager};
use crate::llvm::Block;
use crate::report::{GiveUp, Optimized, Refusal};

impl Run<'_> {
    /// Takes the stretches of a loop through the stages. `wrap` is the test of its counter, if that wraps around.
    pub(super) fn in_stretches(
        &self,
        region: &mut Region,
        cut: Cut,
        wrap: Option<Outcome>,
    ) -> Result<Option<Optimized>, GiveUp> {
        // Which sums fuse is asked of the function as it is without the cut.
        region.contract(|| self.contraction.get_or_init(|| Contraction::of(self.host)))?;
        let stretches = Stretches::new(cut);
        let paths = self
            .paths_with(Wager::UsualCase, wrap.into_iter().chain([stretches.lasts()]).collect());
        let detector = self.detector(&paths, VERSIONS[0]);
        let span = detector.span(stretches.candidate()).ok_or(Refusal::SeveralExits)?;
        let outcome = self.region(&mut detector.check(span)?)?;
        Ok(outcome.map(|(changes, _)| (stretches.keep(), changes).1))
    }

    /// Tries the loops with a counter that wraps around. Where that fails, the plain search has the verdict.
    pub(super) fn wrapping_loops(&self, graph: &Graph, remarks: &mut Remarks) -> bool {
        let attempt = |header: Block, wrap: Outcome| {
            let paths = self.paths_with(Wager::UsualCase, vec![wrap]);
            let detector = self.detector(&paths, VERSIONS[0]);
            let id = paths.graph.id(header).and_then(|it| paths.graph.headed_by(it));
            let span = id.and_then(|id| detector.span(detector.just(id)?));
            let Some(span) =
                span.filter(|it| !Mark::Off.is_on_any(&paths.graph, it.loops(&paths.graph)))
            else {
                return Ok(None);
            };
            let mut region = detector.check(span)?;
            region.cut().map_or(Ok(None), |cut| self.in_stretches(&mut region, cut, Some(wrap)))
        };
        let mut changed = false;
        for (header, wrap) in detect::wrapping_loops(graph) {
            match contained(|| attempt(header, wrap)) {
                Ok(None) => {}
                Ok(Some(changes)) => {
                    remarks.record(&[header], &Ok(changes));
                    changed = true;
                }
                Err(why) => self.pass_over("a loop in stretches", &why),
            }
            self.faults.take().into_iter().for_each(|why| remarks.add_fault(&[header], why));
        }
        changed
    }
}
