//! Runs the pipeline on what is left of a loop once its first iterations have made some loads.

use super::pipeline::Run;
use crate::codegen::Peeling;
use crate::detect::{Region, VERSIONS};
use crate::report::{GiveUp, Optimized, Refusal};

impl Run<'_> {
    /// For a region whose guard may not make a load as things are.
    pub(super) fn after_lead_in(&self, region: &Region) -> Result<Option<Optimized>, GiveUp> {
        let blocks @ [_, header, _] = region.loop_to_peel().ok_or(Refusal::UnsafeHoist)?;
        let peeling = Peeling::new(blocks);
        let run = Run { lead_in: Some(&peeling.lead_in), ..*self };
        let paths = run.paths(region.symbols.paths.wager);
        let detector = run.detector(&paths, VERSIONS[0]);
        let id = paths.graph.id(header).and_then(|it| paths.graph.headed_by(it));
        let span = id.and_then(|id| detector.span(detector.just(id)?));
        let outcome = run.versions(detector.check(span.ok_or(Refusal::UnsafeHoist)?)?)?;
        Ok(outcome.inspect(|_| peeling.keep()))
    }
}
