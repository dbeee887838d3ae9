//! Makes a checked plan from a model: under the best schedule, the source's, or one from a file.

use super::pipeline::Run;
use crate::check::check_order;
use crate::dependence::Dependences;
use crate::kernel::{self, Program, Step};
use crate::model::{Schedule, Scop, Statement};
use crate::optimize::{self, Choice, Machine, Settings, Target};
use crate::report::{Changes, GiveUp, Phase, Refusal};
use crate::{ast, codegen, normalize};

/// The predicted gain that is worth the copies and the code of a split at pivots.
const MIN_GAIN_OF_A_SPLIT: f64 = 2.0;

/// A model under its final schedule.
pub struct Plan {
    pub scop: Scop,
    /// The same before its storage was fitted to the schedule.
    pub scheduled: Scop,
    pub program: Program,
    pub changes: Changes,
}

impl Plan {
    /// The guard and the loops, as `polly-ast` prints them.
    pub fn text(&self) -> String {
        let tests: Vec<_> = self
            .program
            .guard
            .iter()
            .filter_map(|step| if let Step::Require(test) = step { Some(test) } else { None })
            .collect();
        let blocks: Vec<_> = self.program.blocks.iter().map(|block| &block.code).collect();
        ast::text(&self.scop, &tests, &self.program.body, &self.program.strips, &blocks)
    }
}

impl Run<'_> {
    /// The plan under the best schedule found.
    pub fn optimized(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let for_threads =
            if self.options.settings.parallel { normalize::part_totals } else { |scop| scop };
        let scop = self.phase(Phase::Normalization, || {
            Ok(for_threads(normalize::normalize(lifted.clone())))
        })?;
        let split = || Ok(normalize::split_at_pivots(&scop));
        if self.options.settings.tiling
            && let Some(split) = self.phase(Phase::Normalization, split)?
        {
            match self.scheduled(split, Dependences::of_conflicts) {
                Ok(plan) if plan.changes.gain.is_some_and(|gain| gain >= MIN_GAIN_OF_A_SPLIT) => {
                    return Ok(plan);
                }
                Ok(_) => {}
                Err(why) => self.pass_over("a split at pivots", &why),
            }
        }
        self.scheduled(scop, Dependences::of)
    }

    /// The best plan for a normalized model.
    fn scheduled(&self, scop: Scop, analysis: fn(&Scop) -> Dependences) -> Result<Plan, GiveUp> {
        let scop = self.phase(Phase::Normalization, || Ok(normalize::part_borders(scop)))?;
        log::trace!("normalized:\n{scop}");

        let analyse = |scop: &Scop| self.phase(Phase::DependenceAnalysis, || Ok(analysis(scop)));
        let dependences = analyse(&scop)?;
        let (dependences, scop) =
            match self.phase(Phase::Normalization, || Ok(normalize::sink(&scop, &dependences)))? {
                Some(sunk) => (analyse(&sunk)?, sunk),
                None => (dependences, scop),
            };
        let plan = |settings: &Settings| {
            let (schedule, choice) = self.phase(Phase::Scheduling, || {
                optimize::optimize(&scop, &dependences, self.machine(), settings)
            })?;
            self.finish(scop.clone(), schedule, choice)
        };
        // Tiles are what makes loops hard to generate, so a nest that fails with them may do without.
        let settings = &self.options.settings;
        plan(settings).or_else(|why| match why {
            GiveUp::Rejected(_)
            | GiveUp::Budget(_)
            | GiveUp::Unsupported(Refusal::NoScratch, _)
                if settings.tiling =>
            {
                self.pass_over("a plan with tiles", &why);
                plan(&Settings { tiling: false, ..settings.clone() }).map_err(|next| {
                    self.pass_over("a plan without tiles", &next);
                    why
                })
            }
            _ => Err(why),
        })
    }

    /// The plan under the source's schedule.
    pub fn faithful(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let prepare =
            if self.options.settings.parallel { normalize::privatize } else { |scop| scop };
        let scop = self.phase(Phase::Normalization, || Ok(prepare(lifted.clone())))?;
        let (schedule, choice) = self.annotated(&scop, scop.schedule.clone())?;
        self.finish(scop, schedule, choice)
    }

    /// The plan under a schedule from a file.
    pub fn imported(&self, lifted: &Scop, schedule: Schedule) -> Result<Plan, GiveUp> {
        let (schedule, mut choice) = self.annotated(lifted, schedule)?;
        choice.changes.imported = true;
        self.finish(lifted.clone(), schedule, choice)
    }

    /// A schedule with its independent loops marked.
    fn annotated(&self, scop: &Scop, schedule: Schedule) -> Result<(Schedule, Choice), GiveUp> {
        self.phase(Phase::DependenceAnalysis, || {
            let (scheduled, settings) = (Scop { schedule, ..scop.clone() }, &self.options.settings);
            Ok(optimize::annotate(&scheduled, &Dependences::of(scop), self.machine(), settings))
        })
    }

    /// The source's schedule, if threads or the options make it worth emitting.
    pub fn unscheduled(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let plan = self.faithful(lifted)?;
        let is_wanted = plan.changes.parallel || self.options.settings.process_unprofitable;
        if is_wanted { Ok(plan) } else { Err(GiveUp::SwitchedOff("-polly-optimizer=none")) }
    }

    fn finish(&self, mut scop: Scop, schedule: Schedule, choice: Choice) -> Result<Plan, GiveUp> {
        self.phase(Phase::Checking, || check_order(&scop, &schedule))?;
        if self.options.rejects_tiles && schedule.loops().any(|this| this.size > 1) {
            return Err(GiveUp::Rejected("-lory-test-reject".into()));
        }
        let rings = self.phase(Phase::Normalization, || Ok(normalize::rings(&scop, &schedule)))?;
        scop.schedule = schedule;
        let settings = &self.options.settings;
        let always_thread = settings.parallel_force || settings.process_unprofitable;
        let rules = kernel::Rules {
            ignore_aliasing: self.options.ignore_aliasing,
            always_thread,
            verify: self.options.verify,
            pointer_bits: self.host.function.pointer_bits(),
        };
        let whole = scop.clone();
        let mut program = self.phase(Phase::LoopGeneration, || {
            normalize::count_slabs(&mut scop);
            normalize::hold(&mut scop);
            normalize::contract(&mut scop);
            if scop.statements.iter().any(Statement::checks) {
                normalize::shadow(&mut scop)?;
            }
            normalize::wrap(&mut scop, &rings);
            kernel::lower(&scop, &whole, choice.threshold.as_ref(), rules)
        })?;
        if self.options.keeps_original {
            // The profile then times the original.
            program
                .guard
                .splice(..0, [Step::need("it is the candidate"), Step::Require(ast::Expr::FALSE)]);
        }
        if let Some(name) =
            codegen::missing_function(self.host, &program, self.options.is_profiled())
        {
            return Err(Refusal::NoLibrary(name).into());
        }
        if !program.scratch.is_empty() && !codegen::has_scratch(self.host) {
            return Err(Refusal::NoScratch.into());
        }
        let changes = Changes {
            ring: rings.iter().map(|ring| ring.rows).max(),
            parallel: program.has_threads(),
            bound: choice.changes.bound.filter(|_| program.has_threads()),
            ..choice.changes
        };
        let plan = Plan { scop, scheduled: whole, program, changes };
        log::debug!("{}", plan.text());
        Ok(plan)
    }

    fn machine(&self) -> Machine {
        let function = self.host.function;
        let target = Target {
            triple: &function.triple(),
            cpu: &function.setting("target-cpu").unwrap_or_default(),
            features: &function.setting("target-features").unwrap_or_default(),
            vector_bits: self.host.vector_bits(),
            is_width_chosen: function.setting("prefer-vector-width").is_some(),
            vector_registers: self.host.vector_registers(),
        };
        Machine::new(&target, &self.options.settings.machine)
    }
}
