//! The stages that one region goes through, from its model to its new code.

use super::Stage;
use super::options::Options;
use crate::check::check_order;
use crate::dependence::Dependences;
use crate::detect::{Candidate, Region};
use crate::kernel::{self, Program, Step};
use crate::llvm::{self, Analyses};
use crate::model::{Schedule, Scop, Statement};
use crate::optimize::{self, Choice, Machine, Settings, Target};
use crate::report::{Changes, GiveUp, Refusal};
use crate::{ast, codegen, isl, lift, normalize};
use std::cell::Cell;

/// The predicted gain that is worth the copies and the code of a split at pivots.
const MIN_GAIN_OF_A_SPLIT: f64 = 2.0;

/// One run of a pipeline on one function.
pub struct Run<'a> {
    pub stages: &'a [Stage],
    pub options: &'a Options,
    pub host: &'a Analyses,
    /// The regions of the module that have come as far as code generation.
    pub regions: &'a Cell<u64>,
}

/// A model under its final schedule.
struct Plan {
    scop: Scop,
    program: Program,
    changes: Changes,
}

impl Run<'_> {
    pub fn has(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }

    pub fn is_scheduling(&self) -> bool {
        self.has(Stage::Lory) || self.has(Stage::Schedule)
    }

    /// Whether a region with no loop in a loop could gain anything.
    pub fn takes_single_loops(&self) -> bool {
        let settings = &self.options.settings;
        settings.process_unprofitable
            || settings.parallel && settings.parallel_force
            || !self.has(Stage::Lory)
    }

    /// Whether only a predicted gain on one thread would get a region new code.
    fn seeks_only_order(&self) -> bool {
        let settings = &self.options.settings;
        !self.takes_single_loops() && !settings.parallel && settings.tile_sizes.is_empty()
    }

    /// Takes one region through the stages. If code was emitted, returns what changed and where the
    /// original now lies.
    pub fn region(&self, region: &mut Region) -> Result<Option<(Changes, Candidate)>, GiveUp> {
        if region.symbols.span.depth(region.symbols.graph) < 2 && !self.takes_single_loops() {
            return Err(SINGLE_LOOP);
        }
        if self.seeks_only_order() {
            region.check_prospects()?;
        }
        let style = lift::Style {
            limits: self.options.limits,
            use_llvm_names: self.options.use_llvm_names,
            hoist_all: self.options.hoist_loads == Some(true),
            optimistic: self.is_scheduling(),
        };
        let (lifted, source) = self.phase("modelling", || lift::lift(region, style))?;
        log::trace!("lifted:\n{lifted}");
        let is_worthwhile = || {
            Ok(self.options.settings.process_unprofitable
                || normalize::is_worth_speculating(&lifted))
        };
        if !region.checks.is_empty() && !self.phase("modelling", is_worthwhile)? {
            return Err(Refusal::DataDependentExit.into());
        }
        let mut plan: Option<Plan> = None;
        for &stage in self.stages {
            if stage == Stage::Lory && !self.options.reschedules {
                plan = Some(self.unscheduled(&lifted)?);
            } else if matches!(stage, Stage::Lory | Stage::Schedule) {
                plan = Some(self.optimized(&lifted)?);
            } else if plan.is_none() && matches!(stage, Stage::Ast | Stage::Codegen) {
                plan = Some(self.faithful(&lifted)?);
            }
            match (stage, &plan) {
                (Stage::Model, _) => {
                    self.print_model(plan.as_ref().map_or(&lifted, |plan| &plan.scop))?
                }
                (Stage::Dependences, _) => {
                    llvm::print(&self.phase("dependence analysis", || {
                        Ok(Dependences::nearest(&lifted).text(&lifted))
                    })?)
                }
                (Stage::Ast, Some(plan)) => llvm::print(&ast_text(plan)),
                (Stage::Lory, _) if !self.options.emits => {
                    return Err(GiveUp::SwitchedOff("-polly-code-generation"));
                }
                (Stage::Lory | Stage::Codegen, Some(plan)) => {
                    self.bisect(&source)?;
                    let style = codegen::Style {
                        polished: stage == Stage::Lory,
                        team: self.options.team,
                        trace: self.options.trace,
                    };
                    let [entry, exit] =
                        codegen::emit(&plan.scop, &source, &plan.program, style, || {
                            self.maybe_panic("code generation")
                        })?;
                    return Ok(Some((plan.changes.clone(), Candidate { entry, exit })));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// With `-lory-region-limit`, lists the region, and refuses it if it is past the limit.
    fn bisect(&self, source: &lift::Source) -> Result<(), GiveUp> {
        let Some(limit) = self.options.region_limit else { return Ok(()) };
        let number = self.regions.get() + 1;
        self.regions.set(number);
        let verdict = if number <= limit { "optimizing" } else { "NOT optimizing" };
        let place = source
            .location
            .position()
            .map_or(String::new(), |(file, line, _)| format!(" at {file}:{line}"));
        eprintln!("lory: {verdict} region {number} in '{}'{place}", self.host.function.name());
        if number <= limit { Ok(()) } else { Err(GiveUp::Bisected) }
    }

    /// The plan under the best schedule found.
    fn optimized(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let for_threads =
            if self.options.settings.parallel { normalize::part_totals } else { |scop| scop };
        let scop =
            self.phase("normalization", || Ok(for_threads(normalize::normalize(lifted.clone()))))?;
        let split = || Ok(normalize::split_at_pivots(&scop));
        if self.options.settings.tiling
            && let Some(split) = self.phase("normalization", split)?
        {
            match self.scheduled(split, Dependences::of_conflicts) {
                Ok(plan) if plan.changes.gain.is_some_and(|gain| gain >= MIN_GAIN_OF_A_SPLIT) => {
                    return Ok(plan);
                }
                Err(why @ GiveUp::Rejected(_)) if self.options.settings.seed != 0 => {
                    return Err(why);
                }
                other => log::debug!("not split at its pivots: {:?}", other.err()),
            }
        }
        self.scheduled(scop, Dependences::of)
    }

    /// The best plan for a normalized model.
    fn scheduled(&self, scop: Scop, analysis: fn(&Scop) -> Dependences) -> Result<Plan, GiveUp> {
        let scop = self.phase("normalization", || Ok(normalize::part_borders(scop)))?;
        log::trace!("normalized:\n{scop}");

        let analyse = |scop: &Scop| self.phase("dependence analysis", || Ok(analysis(scop)));
        let dependences = analyse(&scop)?;
        let (dependences, scop) =
            match self.phase("normalization", || Ok(normalize::sink(&scop, &dependences)))? {
                Some(sunk) => (analyse(&sunk)?, sunk),
                None => (dependences, scop),
            };
        let plan = |settings: &Settings| {
            let (schedule, choice) = self.phase("scheduling", || {
                optimize::optimize(&scop, &dependences, self.machine(), settings)
            })?;
            self.finish(scop.clone(), schedule, choice)
        };
        // Tiles are what makes loops hard to generate, so a nest that fails with them may do without.
        // A test that draws its choices wants to hear of a refused plan.
        let settings = &self.options.settings;
        plan(settings).or_else(|why| match why {
            GiveUp::Rejected(_) if settings.seed != 0 => Err(why),
            GiveUp::Rejected(_) | GiveUp::Budget(_) if settings.tiling => {
                log::debug!("trying without tiles, since {why}");
                plan(&Settings { tiling: false, ..settings.clone() }).map_err(|_| why)
            }
            _ => Err(why),
        })
    }

    /// The plan under the source's schedule.
    fn faithful(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let prepare =
            if self.options.settings.parallel { normalize::privatize } else { |scop| scop };
        let scop = self.phase("normalization", || Ok(prepare(lifted.clone())))?;
        let annotate = || {
            Ok(optimize::annotate(
                &scop,
                &Dependences::of(&scop),
                self.machine(),
                &self.options.settings,
            ))
        };
        let (schedule, choice) = self.phase("dependence analysis", annotate)?;
        self.finish(scop, schedule, choice)
    }

    /// The source's schedule, if threads or the options make it worth emitting.
    fn unscheduled(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let plan = self.faithful(lifted)?;
        let is_wanted = plan.changes.parallel || self.options.settings.process_unprofitable;
        if is_wanted { Ok(plan) } else { Err(GiveUp::SwitchedOff("-polly-optimizer=none")) }
    }

    fn finish(&self, mut scop: Scop, schedule: Schedule, choice: Choice) -> Result<Plan, GiveUp> {
        self.phase("checking", || check_order(&scop, &schedule))?;
        let rings = self.phase("normalization", || Ok(normalize::rings(&scop, &schedule)))?;
        scop.schedule = schedule;
        let settings = &self.options.settings;
        let always_thread = settings.parallel_force || settings.process_unprofitable;
        let rules = kernel::Rules {
            ignore_aliasing: self.options.ignore_aliasing,
            always_thread,
            verify: self.options.verify,
            pointer_bits: self.host.function.pointer_bits(),
        };
        let program = self.phase("loop generation", || {
            let whole = scop.clone();
            normalize::count_slabs(&mut scop);
            normalize::hold(&mut scop);
            normalize::contract(&mut scop);
            if scop.statements.iter().any(Statement::checks) {
                normalize::shadow(&mut scop)?;
            }
            normalize::wrap(&mut scop, &rings);
            kernel::lower(&scop, &whole, choice.threshold.as_ref(), rules)
        })?;
        let is_missing = |name: &&str| {
            !self.host.has_library_function("malloc") || self.host.function.hides(name)
        };
        if let Some(name) = codegen::library_calls(&program).into_iter().find(is_missing) {
            return Err(Refusal::NoLibrary(name).into());
        }
        if scop.may_stop_early && !self.host.function.triple().contains("linux") {
            return Err(Refusal::DataDependentExit.into());
        }
        let changes = Changes {
            ring: rings.iter().map(|ring| ring.rows).max(),
            parallel: program.has_threads(),
            bound: choice.changes.bound.filter(|_| program.has_threads()),
            ..choice.changes
        };
        let plan = Plan { scop, program, changes };
        log::debug!("{}", ast_text(&plan));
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

    fn maybe_panic(&self, phase: &str) {
        assert!(
            self.options.panic_in.as_ref().is_none_or(|wanted| !phase.starts_with(wanted)),
            "-lory-test-panic in {phase}"
        );
    }

    /// Runs one phase within its own budget.
    fn phase<T>(
        &self,
        name: &'static str,
        work: impl FnOnce() -> Result<T, GiveUp>,
    ) -> Result<T, GiveUp> {
        self.maybe_panic(name);
        isl::budgeted(name, self.options.isl_budget, work)?
    }

    fn print_model(&self, scop: &Scop) -> Result<(), GiveUp> {
        let (entry, exit) = &scop.bounds;
        let text = self.phase("printing", || Ok(scop.to_string()))?;
        llvm::print(&format!(
            "Printing analysis 'Lory - Polyhedral model' for region: '{entry} => {exit}' in function '{}':\n{text}",
            scop.function
        ));
        Ok(())
    }
}

/// The verdict for a region with no loop in a loop.
pub const SINGLE_LOOP: GiveUp = GiveUp::NoGain("a single loop is left to LLVM's vectorizer");

fn ast_text(plan: &Plan) -> String {
    let tests: Vec<_> = plan
        .program
        .guard
        .iter()
        .filter_map(|step| if let Step::Require(test) = step { Some(test) } else { None })
        .collect();
    let blocks: Vec<_> = plan.program.blocks.iter().map(|block| &block.code).collect();
    ast::text(&plan.scop, &tests, &plan.program.body, &plan.program.strips, &blocks)
}
