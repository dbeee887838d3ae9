//! The critical path of a schedule: how much many cores could gain at best.

use super::model::{Model, Spans};
use super::workload::MIN_STAGES;
use crate::model::Schedule;

impl Model<'_> {
    /// The predicted cycles on so many cores, if memory kept up and threads cost nothing.
    fn on_cores(&self, node: &Schedule, spans: &Spans, cores: f64) -> f64 {
        let whole = || self.cycles(node, spans, false);
        match node {
            _ if !node.loops().any(|this| this.mode.is_threaded()) => whole(),
            Schedule::Loop(this) if this.mode.is_threaded() => {
                let count = self.iterations(this, spans).ceil();
                let turns = (count / cores).ceil();
                let filling = match &this.body {
                    Schedule::Loop(inner) if let Some(wait) = inner.mode.wait() => {
                        let stages = self.iterations(inner, &self.inside(this, spans)).ceil();
                        let delay = match &inner.body {
                            // The longest part that waits sets the pace.
                            Schedule::Sequence(parts) if inner.is_over_parts() => {
                                let inside = self.inside(this, spans);
                                let cycles: Vec<f64> = parts
                                    .iter()
                                    .map(|part| self.cycles(part, &inside, false))
                                    .collect();
                                let waiting = cycles.iter().skip(wait.starts_freely.into());
                                waiting.copied().fold(0.0, f64::max) / cycles.iter().sum::<f64>()
                            }
                            _ => f64::from(1 + wait.distance) / stages.max(MIN_STAGES),
                        };
                        // Either the cores limit it, or the wait of each iteration for the one before.
                        ((count.min(cores) - 1.0) * delay).max(1.0 + (count - 1.0) * delay - turns)
                    }
                    _ => 0.0,
                };
                whole() * ((turns + filling) / count).min(1.0)
            }
            Schedule::Loop(this) => self.on_cores(&this.body, &self.inside(this, spans), cores),
            _ => node.children().iter().map(|child| self.on_cores(child, spans, cores)).sum(),
        }
    }

    /// The work over the critical path, for the sizes that the model takes as typical.
    pub fn parallelism(&self, schedule: &Schedule, cores: u32) -> f64 {
        let [one, all] =
            [1, cores].map(|cores| self.on_cores(schedule, &Spans::new(), cores.into()));
        one / all
    }
}
