//! Asks the middle end for a plan, and gives it the host's target, the options and the budgets.

use super::pipeline::Run;
use crate::kernel::{Program, Step};
use crate::plan::{self, Goal, Lifted, Plan, Settings, Supervisor, Target};
use crate::report::{GiveUp, Phase, Refusal};
use crate::schedule::{Machine, Processor};
use crate::{ast, codegen};

impl Run<'_> {
    pub fn plan(&self, lifted: &Lifted, goal: Goal) -> Result<Plan, GiveUp> {
        let settings = Settings {
            search: self.options.settings.clone(),
            ignore_aliasing: self.options.ignore_aliasing,
            verify: self.options.verify,
            rejects_tiles: self.options.rejects_tiles,
        };
        let mut plan = plan::plan(lifted, goal, &self.target(), &settings, self)?;
        if self.options.keeps_original {
            // The guard never passes, so the profile times the original.
            let never = [Step::need("it is the candidate"), Step::Require(ast::Expr::FALSE)];
            plan.program.guard.splice(..0, never);
        }
        Ok(plan)
    }

    /// The source's schedule, if threads or the options make it worth emitting.
    pub fn unscheduled(&self, lifted: &Lifted) -> Result<Plan, GiveUp> {
        let plan = self.plan(lifted, Goal::Source)?;
        let is_wanted = plan.changes.parallel || self.options.settings.process_unprofitable;
        if is_wanted { Ok(plan) } else { Err(GiveUp::SwitchedOff("-polly-optimizer=none")) }
    }

    fn target(&self) -> Target {
        let function = self.host.function;
        let processor = Processor {
            triple: &function.triple(),
            cpu: &function.setting("target-cpu").unwrap_or_default(),
            features: &function.setting("target-features").unwrap_or_default(),
            vector_bits: self.host.vector_bits(),
            is_width_chosen: function.setting("prefer-vector-width").is_some(),
            vector_registers: self.host.vector_registers(),
        };
        let machine = Machine::new(&processor, &self.options.settings.machine);
        Target { machine, pointer_bits: function.pointer_bits() }
    }
}

impl Supervisor for Run<'_> {
    fn phase<T>(
        &self,
        phase: Phase,
        work: impl FnOnce() -> Result<T, GiveUp>,
    ) -> Result<T, GiveUp> {
        Run::phase(self, phase, work)
    }

    fn pass_over(&self, attempt: &str, why: &GiveUp) {
        Run::pass_over(self, attempt, why);
    }

    fn admit(&self, program: &Program) -> Result<(), GiveUp> {
        if let Some(name) =
            codegen::missing_function(self.host, program, self.options.is_profiled())
        {
            return Err(Refusal::NoLibrary(name).into());
        }
        if !program.scratch.is_empty() && !codegen::has_scratch(self.host) {
            return Err(Refusal::NoScratch.into());
        }
        Ok(())
    }
}
