//! Adds the code that runs at a stop: the delayed updates of the steps that the block has taken so far.

use crate::isl::PwAff;
use crate::model::{Schedule, Scop, StatementId, Stop};

/// For a model that may stop, under its final schedule.
pub fn catch_up_at_stops(scop: &mut Scop) {
    let (pending, first) = (scop.stop.take().unwrap_or_default().pending, scop.statements.len());
    for statement in pending {
        let all = &statement.domain;
        let [block, step] = Stop::COUNTERS.map(|name| PwAff::parameter(all, name));
        let taken = PwAff::dimension(all, 0)
            .eq_set(&block)
            .intersect(&PwAff::dimension(all, 1).lt_set(&step));
        let name = scop.fresh_name(&format!("{}_pending", statement.name));
        scop.statements.push(statement.renamed(&name, &all.intersect(&taken)));
    }
    let added: Vec<StatementId> = scop.ids().skip(first).collect();
    scop.stop =
        Some(Stop { pending: Vec::new(), catch_up: Some(Schedule::source_order(scop, &added, 0)) });
}
