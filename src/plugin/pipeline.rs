//! The stages that one region goes through, from its model to its new code.

use super::Stage;
use super::exchange::{self, Import};
use super::options::Options;
use super::places;
use super::tuning::{self, Tuned};
use crate::dependence::Dependences;
use crate::detect::{
    Candidate, Contraction, Frequencies, Graph, Helpers, LeadIn, Region, Vectorized,
    has_float_extremes, is_worth_lanes,
};
use crate::limits::{ANALYSIS_BUDGET, EXECUTION_BUDGET, ISL_BUDGET, NORMALIZATION_BUDGET};
use crate::llvm::{self, Analyses, Location};
use crate::model::{LoopId, Scop, Statement};
use crate::plan::{Goal, Lifted, Plan};
use crate::report::{GiveUp, Optimized, Phase, Refusal};
use crate::{codegen, isl, lift, storage};
use std::cell::{Cell, OnceCell, RefCell};

/// One run of a pipeline on one function.
pub struct Run<'a> {
    pub stages: &'a [Stage],
    pub options: &'a Options,
    pub host: &'a Analyses,
    /// The regions of the module that have come as far as code generation.
    pub regions: &'a Cell<u64>,
    pub tuned: &'a Tuned<'a>,
    /// The internal errors that another attempt has got round, and that are yet to be reported.
    pub faults: &'a RefCell<Vec<GiveUp>>,
    /// Whether the function has had its reproducer.
    pub is_saved: &'a Cell<bool>,
    pub contraction: &'a OnceCell<Contraction>,
    pub vectorized: &'a OnceCell<Vectorized>,
    pub helpers: &'a Helpers,
    pub frequencies: &'a OnceCell<Frequencies>,
    pub lead_in: Option<&'a LeadIn>,
}

/// A region's model as it was lifted, and what ties that to the IR and to the source.
pub struct Modelled<'a> {
    pub lifted: Lifted,
    pub source: lift::Source,
    pub graph: &'a Graph,
    /// For its JSCoP file.
    pub name: String,
    pub place: Location,
    /// Empty unless an option needs it.
    pub fingerprint: String,
}

impl Run<'_> {
    pub fn has(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }

    pub fn is_scheduling(&self) -> bool {
        [Stage::Lory, Stage::Schedule, Stage::Program].into_iter().any(|stage| self.has(stage))
    }

    /// Whether a region with no loop in a loop could gain anything.
    pub fn takes_single_loops(&self) -> bool {
        let settings = &self.options.settings;
        settings.process_unprofitable
            || settings.parallel && settings.parallel_force
            || !self.has(Stage::Lory)
    }

    /// Whether the options want a region taken whatever it gains.
    fn is_imposed(&self) -> bool {
        let jscop = &self.options.jscop;
        self.takes_single_loops()
            || jscop.exports
            || jscop.imports
            || !self.options.settings.tile_sizes.is_empty()
    }

    /// Takes one region through the stages. If code was emitted, returns what changed and where the
    /// original now lies.
    pub fn region(&self, region: &mut Region) -> Result<Option<(Optimized, Candidate)>, GiveUp> {
        let (graph, span) = (region.symbols.graph, &region.symbols.span);
        let is_single = span.depth(graph) < 2 && span.opaque.is_empty();
        let header = |id: LoopId| graph.blocks[graph[id].header];
        let is_vectorized = |id: LoopId| self.vectorized().is_good(header(id));
        let frequencies = self.frequencies.get();
        if !self.is_imposed() {
            frequencies.map_or(Ok(()), |it| it.check(span.all_loops(graph).map(header)))?;
            region.check_opaque_share(self.options.settings.parallel)?;
        }
        let mut backward =
            if !self.is_imposed() { region.loops_over_falling_rows() } else { Vec::new() };
        backward.retain(|&id| !is_vectorized(id) || self.vectorized().has_a_wide_test(header(id)));
        let is_plain = !self.is_imposed() && !self.options.settings.parallel;
        if is_plain || is_single && !self.takes_single_loops() {
            region.check_profitability(is_vectorized, !backward.is_empty())?;
        }
        if self.is_scheduling() {
            region.contract(|| self.contraction.get_or_init(|| Contraction::of(self.host)))?;
        }
        let style = lift::Style {
            limits: self.options.limits,
            use_llvm_names: self.options.use_llvm_names,
            hoist_all: self.options.hoist_loads == Some(true),
            optimistic: self.is_scheduling(),
            is_all_readable: self.options.is_all_readable,
            ignore_aliasing: self.options.ignore_aliasing,
        };
        let (mut lifted, source) =
            self.phase(Phase::Modelling, || lift::lift(region, style, self.lead_in))?;
        if self.has(Stage::Lory) {
            self.ask_llvm(region, &mut lifted, backward)?;
        }
        let trips = |id: LoopId| Some((id, frequencies?.trips(header(id))?));
        lifted.trips = region.symbols.span.loops(graph).filter_map(trips).collect();
        log::trace!("lifted:\n{lifted}");
        let is_worthwhile = || {
            Ok(self.options.settings.process_unprofitable || storage::is_worth_speculating(&lifted))
        };
        if !region.checks.is_empty()
            && !region.resumes()
            && lifted.statements.iter().any(Statement::checks)
            && !self.phase(Phase::Modelling, is_worthwhile)?
        {
            return Err(Refusal::DataDependentExit.into());
        }
        let options = self.options;
        let span = &region.symbols.span;
        let headers: Vec<_> = span.loops(graph).map(|id| graph.blocks[graph[id].header]).collect();
        let model_hash =
            || self.phase(Phase::Printing, || Ok(tuning::model_hash(&lifted, &source)));
        let entry = self.tuned.entry(&headers, || model_hash().ok());
        let modelled = Modelled {
            fingerprint: headers.first().map_or(String::new(), |&it| self.tuned.fingerprint(it)),
            lifted: Lifted { scop: lifted },
            source,
            graph,
            name: exchange::region_name(region),
            place: (span.loops(graph).next())
                .map_or(Location::NONE, |id| places::of_loop(graph, id)),
        };
        let tuned = entry.and_then(|entry| options.tuned(entry).ok());
        (Run { options: tuned.as_ref().unwrap_or(options), ..*self }.stages_of(&modelled))
            .map_err(|why| modelled.reworded(why))
    }

    fn vectorized(&self) -> &Vectorized {
        self.vectorized.get_or_init(|| Vectorized::of(self.host))
    }

    /// Notes in a model what LLVM will make of the original's innermost loops. Some have `falling_rows`.
    fn ask_llvm(
        &self,
        region: &Region,
        lifted: &mut Scop,
        falling_rows: Vec<LoopId>,
    ) -> Result<(), GiveUp> {
        let (graph, span) = (region.symbols.graph, &region.symbols.span);
        let header = |id: LoopId| graph.blocks[graph[id].header];
        let is_vectorized = |id: LoopId| self.vectorized().is_good(header(id));
        // Where data gives addresses, or with `fmax`, the cost model cannot tell by itself that LLVM vectorizes a light loop.
        let is_irregular =
            !self.is_imposed() && lifted.statements.iter().any(Statement::is_irregular);
        let mut asked = span.innermost_loops(graph);
        asked.retain(|&id| {
            is_worth_lanes(graph, id)
                || (is_irregular || has_float_extremes(graph, id)) && is_vectorized(id)
        });
        lifted.unbundled = asked
            .iter()
            .copied()
            .filter(|&id| self.vectorized().is_unbundled(header(id)))
            .collect();
        let mut answers = Vec::from_iter(asked.into_iter().map(|id| (id, is_vectorized(id))));
        let revisiting = self.phase(Phase::Modelling, || {
            answers.iter_mut().for_each(|(id, it)| *it = *it && !lifted.has_a_recurrence(*id));
            Ok(if self.is_imposed() {
                Default::default()
            } else {
                lifted.loops_over_revisited_rows()
            })
        })?;
        lifted.vectorized = answers.into_iter().collect();
        let fails = |id: &LoopId| self.vectorized().has_a_wide_test_of_rows(header(*id));
        lifted.failing_tests = revisiting.into_iter().filter(fails).chain(falling_rows).collect();
        Ok(())
    }

    fn stages_of(&self, region: &Modelled) -> Result<Option<(Optimized, Candidate)>, GiveUp> {
        let (lifted, files) = (&region.lifted.scop, &self.options.jscop);
        if let Some(why) = &region.source.obstacle {
            return Err(why.clone());
        }
        let mut plan: Option<Plan> = None;
        for &stage in self.stages {
            if stage == Stage::Lory && files.exports {
                self.export(lifted, &region.name)?;
            }
            let imports = stage == Stage::Import || stage == Stage::Lory && files.imports;
            let import = if imports { self.import(lifted, &region.name)? } else { Import::Absent };
            plan = match (import, stage) {
                (Import::Refused, _) => return Ok(None),
                (Import::Schedule(schedule), _) => {
                    Some(self.plan(region, Goal::Imported(schedule))?)
                }
                (_, Stage::Lory) if !self.options.reschedules => Some(self.unscheduled(region)?),
                (_, Stage::Lory | Stage::Schedule) => Some(self.plan(region, Goal::Best)?),
                (_, Stage::Program) if plan.is_none() => Some(self.plan(region, Goal::Best)?),
                (_, Stage::Ast | Stage::Codegen) if plan.is_none() => {
                    Some(self.plan(region, Goal::Source)?)
                }
                _ => plan,
            };
            match (stage, &plan) {
                (Stage::Model, _) => {
                    self.print_model(plan.as_ref().map_or(lifted, |plan| &plan.scop))?
                }
                (Stage::Export, _) => {
                    self.export(plan.as_ref().map_or(lifted, |plan| &plan.scheduled), &region.name)?
                }
                (Stage::Dependences, _) => {
                    llvm::print(&self.phase(Phase::DependenceAnalysis, || {
                        Ok(Dependences::nearest(lifted).text(lifted))
                    })?)
                }
                (Stage::Ast, Some(plan)) => llvm::print(&plan.outline.text(&plan.scop)),
                (Stage::Program, Some(plan)) => {
                    let (entry, exit) = &lifted.bounds;
                    let texts = Vec::from_iter(plan.versions().map(|it| it.program.text(&it.scop)));
                    let text = texts.join("\notherwise:\n");
                    llvm::print(&format!(
                        ":: lory program :: {} :: %{entry}---%{exit}\n{text}\n",
                        lifted.function
                    ))
                }
                (Stage::Lory, _) if !self.options.emits => {
                    return Err(GiveUp::SwitchedOff("-polly-code-generation"));
                }
                (Stage::Lory, _) if self.options.keeps_original && !self.options.is_profiled() => {
                    return Err(GiveUp::SwitchedOff("-lory-candidate=original"));
                }
                (Stage::Lory | Stage::Codegen, Some(plan)) => {
                    return self.emit(region, plan, stage == Stage::Lory).map(Some);
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn emit(
        &self,
        region: &Modelled,
        plan: &Plan,
        polished: bool,
    ) -> Result<(Optimized, Candidate), GiveUp> {
        self.bisect(region.place)?;
        let (optimized, profile) = self.account(region, plan);
        let style = codegen::Style { polished, team: self.options.team, trace: self.options.trace };
        let before_commit = || self.maybe_panic(Phase::CodeGeneration);
        let programs = Vec::from_iter(plan.versions().map(|it| &it.program));
        let [entry, exit] =
            codegen::emit(&region.source, &programs, style, profile.as_ref(), before_commit)?;
        Ok((optimized, Candidate { entry, exit }))
    }

    /// With `-lory-region-limit`, lists the region, and refuses it if it is past the limit.
    pub(super) fn bisect(&self, place: Location) -> Result<(), GiveUp> {
        let Some(limit) = self.options.region_limit else { return Ok(()) };
        let number = self.regions.get() + 1;
        self.regions.set(number);
        let verdict = if number <= limit { "optimizing" } else { "NOT optimizing" };
        let place = place.position().map_or(String::new(), |place| format!(" at {place}"));
        eprintln!("lory: {verdict} region {number} in '{}'{place}", self.host.function.name());
        if number <= limit { Ok(()) } else { Err(GiveUp::Bisected) }
    }

    /// Notes why an attempt failed, before another is made.
    pub fn pass_over(&self, attempt: &str, why: &GiveUp) {
        log::debug!("{attempt} failed: {why}");
        if why.is_fault() {
            self.write_reproducer(why);
            self.faults.borrow_mut().push(why.clone());
        }
    }

    fn maybe_panic(&self, phase: Phase) {
        assert!(
            self.options.panic_in.as_ref().is_none_or(|wanted| !phase.name().starts_with(wanted)),
            "-lory-test-panic in {phase}"
        );
    }

    /// Runs one phase within its own budget.
    pub fn phase<T>(
        &self,
        phase: Phase,
        work: impl FnOnce() -> Result<T, GiveUp>,
    ) -> Result<T, GiveUp> {
        self.maybe_panic(phase);
        // These two phases come before any gain is known.
        let by_default = match phase {
            Phase::Normalization if !self.is_imposed() => NORMALIZATION_BUDGET,
            Phase::DependenceAnalysis if !self.is_imposed() => ANALYSIS_BUDGET,
            _ => ISL_BUDGET,
        };
        let budget = match phase {
            Phase::Execution => EXECUTION_BUDGET,
            _ => self.options.isl_budget.unwrap_or(by_default),
        };
        isl::budgeted(phase, budget, work)?
    }

    fn print_model(&self, scop: &Scop) -> Result<(), GiveUp> {
        let (entry, exit) = &scop.bounds;
        let text = self.phase(Phase::Printing, || Ok(scop.to_string()))?;
        llvm::print(&format!(
            "Printing analysis 'Lory - Polyhedral model' for region: '{entry} => {exit}' in function '{}':\n{text}",
            scop.function
        ));
        Ok(())
    }
}
