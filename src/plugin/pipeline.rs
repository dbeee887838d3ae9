//! Runs the stages over a function: detection once, then one region at a time through all the rest.

use super::Stage;
use super::options::Options;
use super::remarks::Remarks;
use crate::check::check_order;
use crate::dependence::Dependences;
use crate::detect::{self, Candidate, DONE, Detector, Findings, Graph, Paths, Region};
use crate::kernel::{self, Program, Step};
use crate::llvm::{self, Analyses, Block};
use crate::model::Scop;
use crate::optimize::{self, Choice, Machine};
use crate::report::{Changes, GiveUp, Refusal};
use crate::{ast, codegen, isl, lift, normalize};
use std::cell::{Cell, OnceCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A function with one of these attributes is left alone.
const DECLINED: [&str; 12] = [
    "optnone", "optsize", "minsize", "strictfp", "naked", "presplitcoroutine", "sanitize_address", "sanitize_hwaddress",
    "sanitize_memory", "sanitize_thread", "sanitize_type", "sanitize_numerical_stability",
];

/// Stages that are named in a row.
#[derive(Default)]
pub struct Pipeline {
    pub stages: Vec<Stage>,
    options: OnceCell<Result<Options, String>>,
    has_complained: Cell<bool>,
}

/// One run of a pipeline on one function.
struct Run<'a> {
    stages: &'a [Stage],
    options: &'a Options,
    host: &'a Analyses,
}

/// A model under its final schedule.
struct Plan {
    scop: Scop,
    program: Program,
    changes: Changes,
}

/// Turns a panic into a verdict.
fn contained<T>(work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(GiveUp::Bug(message.unwrap_or("a panic").into()))
    })
}

impl Pipeline {
    /// Whether the host must run it even on functions that it does not optimize.
    pub fn is_required(&self) -> bool {
        self.stages != [Stage::Lory]
    }

    /// Returns whether the function changed.
    pub fn run(&self, host: &Analyses) -> bool {
        let options = match self.options.get_or_init(Options::current) {
            Ok(options) => options,
            Err(complaint) => {
                if !self.has_complained.replace(true) {
                    host.error(complaint);
                }
                return false;
            }
        };
        let (function, name) = (host.function, host.function.name());
        let is_wanted = options.only_functions.is_empty() || options.only_functions.iter().any(|pattern| pattern.is_match(&name));
        if !is_wanted || function.setting(DONE).is_some() {
            return false;
        }
        // `lory` is a whole pipeline of its own, and after `polly-codegen` a region is gone.
        let runs = self.stages.chunk_by(|&a, &b| a != Stage::Lory && b != Stage::Lory && a != Stage::Codegen);
        runs.fold(false, |changed, stages| changed | contained(|| Ok(Run { stages, options, host }.function())).unwrap_or(true))
    }
}

impl Run<'_> {
    fn has(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }

    fn is_scheduling(&self) -> bool {
        self.has(Stage::Lory) || self.has(Stage::Schedule)
    }

    fn paths(&self) -> Paths {
        Paths::new(Graph::new(self.host.function), self.is_scheduling())
    }

    fn detector<'p>(&'p self, paths: &'p Paths) -> Detector<'p> {
        let (allow_nonaffine, hoist_loads) = (self.options.allow_nonaffine, self.options.hoist_loads != Some(false));
        Detector { paths, host: self.host, rules: detect::Rules { allow_nonaffine, hoist_loads, optimistic: self.is_scheduling() } }
    }

    /// Whether a region with no loop in a loop could gain anything.
    fn takes_single_loops(&self) -> bool {
        let settings = &self.options.settings;
        settings.process_unprofitable || settings.parallel && settings.parallel_force || !self.has(Stage::Lory)
    }

    fn function(&self) -> bool {
        let graph = Graph::new(self.host.function);
        let mut remarks = Remarks::new(&graph);
        let mut changed = false;
        if let Some(attribute) = DECLINED.into_iter().find(|attribute| self.host.function.has(attribute)) {
            remarks.record_for_all(&Err(Refusal::FunctionAttribute(attribute).into()));
        } else if graph.loops.iter().any(|found| found.parent.is_some() || self.takes_single_loops()) {
            changed = self.regions(&mut remarks);
        } else {
            remarks.record_for_all(&Err(SINGLE_LOOP));
        }
        remarks.emit(self.host);
        changed
    }

    fn regions(&self, remarks: &mut Remarks) -> bool {
        let mut paths = self.paths();
        let mut waiting: Vec<Candidate> = Vec::new();
        let mut changed = false;
        let mut findings = contained(|| Ok(self.detector(&paths).all()));
        if self.has(Stage::Detect) {
            self.print_regions(&paths.graph, findings.as_ref().map_or(&[], |found| &found.regions));
        }
        loop {
            match findings {
                Ok(Findings { regions, refused }) => {
                    refused.into_iter().for_each(|(header, why)| remarks.record(&[header], &Err(why)));
                    waiting.extend(regions.into_iter().rev());
                }
                Err(why) => remarks.record_for_all(&Err(why)),
            }
            let Some(candidate) = waiting.pop().filter(|_| self.stages != [Stage::Detect]) else { return changed };
            findings = Ok(Findings::default());
            // Code generated for an earlier region may have changed this one's PHIs and blocks.
            let detector = self.detector(&paths);
            let Some(span) = detector.span(candidate) else { continue };
            let headers: Vec<Block> = span.loops(&paths.graph).map(|id| paths.graph.blocks[paths.graph[id].header]).collect();
            match contained(|| self.region(&mut detector.check(span.clone())?)) {
                Ok(None) => {}
                Ok(Some(changes)) => {
                    remarks.record(&headers, &Ok(changes));
                    paths = self.paths();
                    changed = true;
                }
                Err(why) => {
                    if !matches!(why, GiveUp::NoGain(_)) {
                        findings = contained(|| Ok(detector.inside(&span)));
                    }
                    remarks.record(&headers, &Err(why));
                }
            }
        }
    }

    fn print_regions(&self, graph: &Graph, regions: &[Candidate]) {
        let name = |block| graph.id(block).map(|id| graph.name(id)).unwrap_or_default();
        let lines: String = regions.iter().map(|region| format!("Valid Region for Scop: {} => {}\n", name(region.entry), name(region.exit))).collect();
        llvm::print(&format!("Detected Scops in Function {}\n{lines}\n", self.host.function.name()));
    }

    /// Takes one region through the stages. Returns what changed, if code was emitted.
    fn region(&self, region: &mut Region) -> Result<Option<Changes>, GiveUp> {
        if region.symbols.span.depth(region.symbols.graph) < 2 && !self.takes_single_loops() {
            return Err(SINGLE_LOOP);
        }
        let style = lift::Style { use_llvm_names: self.options.use_llvm_names, hoist_all: self.options.hoist_loads == Some(true), optimistic: self.is_scheduling() };
        let (lifted, source) = self.phase("modelling", || lift::lift(region, style))?;
        log::trace!("lifted:\n{lifted}");
        let mut plan: Option<Plan> = None;
        for &stage in self.stages {
            if matches!(stage, Stage::Lory | Stage::Schedule) {
                plan = Some(self.optimized(&lifted)?);
            } else if plan.is_none() && matches!(stage, Stage::Ast | Stage::Codegen) {
                plan = Some(self.faithful(&lifted)?);
            }
            match (stage, &plan) {
                (Stage::Model, _) => self.print_model(plan.as_ref().map_or(&lifted, |plan| &plan.scop))?,
                (Stage::Dependences, _) => llvm::print(&self.phase("dependence analysis", || Ok(Dependences::of(&lifted).text(&lifted)))?),
                (Stage::Ast, Some(plan)) => llvm::print(&ast_text(plan)),
                (Stage::Lory | Stage::Codegen, Some(plan)) => {
                    let style = codegen::Style { polished: stage == Stage::Lory, threads: self.options.threads, trace: self.options.trace };
                    codegen::emit(&plan.scop, &source, &plan.program, style, || self.maybe_panic("code generation"))?;
                    return Ok(Some(plan.changes.clone()));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// The plan under the best schedule found.
    fn optimized(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let mut scop = lifted.clone();
        self.phase("normalization", || Ok(normalize::normalize(&mut scop)))?;
        log::trace!("normalized:\n{scop}");
        let dependences = self.phase("dependence analysis", || Ok(Dependences::of(&scop)))?;
        let (schedule, choice) = self.phase("scheduling", || optimize::optimize(&scop, &dependences, self.machine(), &self.options.settings))?;
        self.finish(scop, schedule, choice)
    }

    /// The plan under the source's schedule.
    fn faithful(&self, lifted: &Scop) -> Result<Plan, GiveUp> {
        let mut scop = lifted.clone();
        if self.options.settings.parallel {
            self.phase("normalization", || Ok(normalize::privatize(&mut scop)))?;
        }
        let annotate = || Ok(optimize::annotate(&scop, &Dependences::of(&scop), self.machine(), &self.options.settings));
        let (schedule, choice) = self.phase("dependence analysis", annotate)?;
        self.finish(scop, schedule, choice)
    }

    fn finish(&self, mut scop: Scop, schedule: crate::model::Schedule, choice: Choice) -> Result<Plan, GiveUp> {
        self.phase("checking", || check_order(&scop, &schedule))?;
        scop.schedule = schedule;
        let settings = &self.options.settings;
        let always_thread = settings.parallel_force || settings.process_unprofitable;
        let rules = kernel::Rules { ignore_aliasing: self.options.ignore_aliasing, always_thread, pointer_bits: self.host.function.pointer_bits() };
        let program = self.phase("loop generation", || {
            normalize::contract(&mut scop);
            kernel::lower(&scop, choice.threshold.as_ref(), rules)
        })?;
        if !program.scratch.is_empty() && !self.host.has_library_function("malloc") {
            return Err(GiveUp::Limit("the new code needs scratch memory, and this build has no malloc"));
        }
        let plan = Plan { scop, program, changes: choice.changes };
        log::debug!("{}", ast_text(&plan));
        Ok(plan)
    }

    fn machine(&self) -> Machine {
        Machine::new(&self.host.function.setting("target-cpu").unwrap_or_default(), self.host.vector_bits(), self.host.vector_registers())
    }

    fn maybe_panic(&self, phase: &str) {
        assert!(self.options.panic_in.as_ref().is_none_or(|wanted| !phase.starts_with(wanted)), "-lory-test-panic in {phase}");
    }

    /// Runs one phase within its own budget.
    fn phase<T>(&self, name: &'static str, work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
        self.maybe_panic(name);
        isl::budgeted(name, self.options.isl_budget, work)?
    }

    fn print_model(&self, scop: &Scop) -> Result<(), GiveUp> {
        let (entry, exit) = &scop.bounds;
        let text = self.phase("printing", || Ok(scop.to_string()))?;
        llvm::print(&format!("Printing analysis 'Lory - Polyhedral model' for region: '{entry} => {exit}' in function '{}':\n{text}", scop.function));
        Ok(())
    }
}

const SINGLE_LOOP: GiveUp = GiveUp::NoGain("a single loop is left to LLVM's vectorizer");

fn ast_text(plan: &Plan) -> String {
    let tests: Vec<_> = plan.program.guard.iter().filter_map(|step| if let Step::Require(test) = step { Some(test) } else { None }).collect();
    ast::text(&plan.scop, &tests, &plan.program.body, &plan.program.strips)
}
