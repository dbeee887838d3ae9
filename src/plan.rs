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

use crate::check::check_execution;
use crate::lower;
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
    let plan = match goal {
        Goal::Best => planner.with_or_without_a_delay(planner.simplify()?, |form| {
            let normalized = planner.normalize(form)?;
            planner.with_or_without_tiles(|search| {
                let mut scheduled = planner.schedule(&normalized, search)?;
                let small = planner.second_schedule(&normalized, &mut scheduled);
                let plan = planner.lower(scheduled)?;
                Ok(planner
                    .with_or_without_a_small_version(plan, small.map(|it| planner.lower(it?))))
            })
        }),
        Goal::Source => planner.lower(planner.keep_schedule()?),
        Goal::Imported(schedule) => planner.lower(planner.adopt_schedule(schedule)?),
    };
    planner.check(plan?)
}

impl<S: Supervisor> Planner<'_, S> {
    /// Fits the storage to the schedule, and makes the program. The two share one budget.
    fn lower(&self, scheduled: Scheduled) -> Result<Plan, GiveUp> {
        let plan = self.supervisor.phase(Phase::LoopGeneration, || {
            let mapped = Mapped::new(scheduled)?;
            let gains = mapped.choice.gains.as_ref();
            let (program, outline) =
                lower::lower(&mapped.scop, &mapped.scheduled, gains, self.rules())?;
            Ok(Plan::new(mapped, program, outline))
        })?;
        self.supervisor.admit(&plan.program)?;
        log::debug!("{}", plan.outline.text(&plan.scop));
        log::trace!("{}", plan.program.text(&plan.scop));
        Ok(plan)
    }

    /// Runs the program against the lifted model, if the settings ask for that.
    fn check(&self, plan: Plan) -> Result<Plan, GiveUp> {
        if !self.settings.check {
            return Ok(plan);
        }
        let tiles: Vec<i64> = plan.scheduled.schedule.loops().map(|this| this.size).collect();
        let checked = self.supervisor.phase(Phase::Execution, || {
            check_execution(&self.lifted.scop, &plan.program, &tiles, self.target.pointer_bits / 8)
                .map_err(|fault| GiveUp::Bug(format!("-lory-check: {fault}")))
        })?;
        let small = plan.small.map(|it| self.check(*it).map(Box::new)).transpose()?;
        Ok(Plan { checked: Some(checked), small, ..plan })
    }
}
