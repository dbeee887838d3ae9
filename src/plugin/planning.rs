//! Asks the middle end for a plan, and gives it the host's target, the options and the budgets.

use super::Stage;
use super::pipeline::{Modelled, Run};
use crate::codegen;
use crate::lir::Program;
use crate::llvm::Remark;
use crate::plan::{self, Goal, Plan, Settings, Supervisor, Target};
use crate::report::{GiveUp, Phase, Refusal};
use crate::schedule::{Machine, Processor};

impl Run<'_> {
    pub fn plan(&self, region: &Modelled, goal: Goal) -> Result<Plan, GiveUp> {
        let settings = Settings {
            search: self.options.settings.clone(),
            ignore_aliasing: self.options.ignore_aliasing,
            verify: self.options.verify,
            rejects_tiles: self.options.rejects_tiles,
            check: self.options.check,
            is_profiled: self.options.is_profiled(),
            keeps_original: self.options.keeps_original && self.options.is_profiled(),
            stays_plain: self.stages.iter().find(|it| it.emits()) == Some(&Stage::Codegen),
        };
        let plan = plan::plan(&region.lifted, goal, &self.target(), &settings, self)?;
        for checked in plan.versions().filter_map(|it| it.checked.as_ref()) {
            self.host.remark(region.place, Remark::Analysis, "Checked", &checked.to_string());
        }
        Ok(plan)
    }

    /// The source's schedule, if threads or the options make it worth emitting.
    pub fn unscheduled(&self, region: &Modelled) -> Result<Plan, GiveUp> {
        let plan = self.plan(region, Goal::Source)?;
        let is_wanted = plan.changes.parallel || self.options.settings.process_unprofitable;
        if is_wanted { Ok(plan) } else { Err(GiveUp::SwitchedOff("-polly-optimizer=none")) }
    }

    fn target(&self) -> Target {
        let function = self.host.function;
        let processor = Processor {
            triple: &function.triple(),
            cpu: &function.setting("target-cpu").unwrap_or_default(),
            features: &function.features().join(","),
            vector_bits: self.host.vector_bits(),
            is_width_chosen: function.setting("prefer-vector-width").is_some(),
            vector_registers: self.host.vector_registers(),
            is_big_endian: function.is_big_endian(),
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
        // Whoever asks for the check must not overlook its failure among the remarks.
        Run::phase(self, phase, work).inspect_err(|why| {
            if phase == Phase::Execution {
                self.host.error(&format!("lory: in '{}': {why}", self.host.function.name()));
            }
        })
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
        if program.scratch().next().is_some() && !codegen::has_scratch(self.host) {
            return Err(Refusal::NoScratch.into());
        }
        Ok(())
    }
}
