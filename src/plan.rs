//! The middle end: from a lifted model to the program that replaces its region. Knows nothing of LLVM.
//!
//! Each stage has a type: [`Lifted`], `Normalized`, `Scheduled`, `Mapped`, and then the program. They
//! are in `stages.rs`. `attempts.rs` says what is tried when a plan fails or gains too little.

mod attempts;
mod context;
mod stages;
#[cfg(test)]
pub mod testing;

pub use context::{Settings, Supervisor, Target};
pub use stages::{Lifted, Plan};

use crate::kernel;
use crate::model::Schedule;
use crate::report::{GiveUp, Phase};
use context::Planner;
use stages::{Mapped, Scheduled};

/// The schedule that a plan is to have.
pub enum Goal {
    /// The best that the search finds.
    Best,
    /// The source's own.
    Source,
    /// One from a file.
    Imported(Schedule),
}

/// Plans the new code for one region.
pub fn plan(
    lifted: &Lifted,
    goal: Goal,
    target: &Target,
    settings: &Settings,
    supervisor: &impl Supervisor,
) -> Result<Plan, GiveUp> {
    let planner = Planner { lifted, target, settings, supervisor };
    match goal {
        Goal::Best => planner.with_or_without_a_split(planner.simplify()?, |form| {
            let normalized = planner.normalize(form)?;
            planner.with_or_without_tiles(|search| {
                let scheduled = planner.schedule(&normalized, search)?;
                planner.lower(scheduled)
            })
        }),
        Goal::Source => planner.lower(planner.keep_schedule()?),
        Goal::Imported(schedule) => planner.lower(planner.adopt_schedule(schedule)?),
    }
}

impl<S: Supervisor> Planner<'_, S> {
    /// Fits the storage to the schedule, and makes the program. The two share one budget.
    fn lower(&self, scheduled: Scheduled) -> Result<Plan, GiveUp> {
        let plan = self.supervisor.phase(Phase::LoopGeneration, || {
            let mapped = Mapped::new(scheduled)?;
            let threshold = mapped.choice.threshold.as_ref();
            let program = kernel::lower(&mapped.scop, &mapped.scheduled, threshold, self.rules())?;
            Ok(Plan::new(mapped, program))
        })?;
        self.supervisor.admit(&plan.program)?;
        log::debug!("{}", plan.text());
        Ok(plan)
    }
}
