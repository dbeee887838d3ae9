//! Runs a pipeline on a function: detection once, then one region at a time, with faults contained.

use super::Stage;
use super::marks::{self, Mark};
use super::options::Options;
use super::pipeline::Run;
use super::places;
use super::remarks::Remarks;
use super::tuning::Tuned;
use crate::detect::{
    self, Candidate, DONE, Detector, Findings, Graph, Outcome, Paths, Region, SINGLE_LOOP, Span,
    VERSIONS, Version, Wager,
};
use crate::llvm::{self, Analyses, Block};
use crate::model::LoopId;
use crate::report::{GiveUp, Optimized, Refusal};
use crate::{isl, schedule};
use std::cell::{Cell, OnceCell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

/// The attribute that Polly leaves on a function, which may reach a linker that has Lory.
const POLLYS_MARK: &str = "polly-optimized";

/// Stages that are named in a row.
#[derive(Default)]
pub struct Pipeline {
    pub stages: Vec<Stage>,
    options: OnceCell<Result<Options, String>>,
    has_complained: Cell<bool>,
    regions: Cell<u64>,
}

/// Turns a panic into a verdict.
pub(super) fn contained<T>(work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Err(GiveUp::Bug(message.unwrap_or("a panic").into()))
    })
}

/// Whether a verdict on a region also holds for the regions inside it.
fn settles(why: &GiveUp) -> bool {
    matches!(why, GiveUp::NoGain(_) | GiveUp::Bisected | GiveUp::SwitchedOff(_))
        && ![
            marks::SWITCHED_OFF,
            schedule::BETTER_ROW_BY_ROW,
            schedule::TOO_LITTLE_TOGETHER,
            schedule::BETTER_APART,
        ]
        .contains(why)
}

impl Pipeline {
    /// Whether the host must run it even on functions that it does not optimize.
    pub fn is_required(&self) -> bool {
        self.stages != [Stage::Lory]
    }

    /// Returns whether the function changed.
    pub fn run(&self, host: &Analyses) -> bool {
        if self.stages == [Stage::Mark] {
            return marks::mark_loops(host.function);
        }
        if self.stages == [Stage::Finish] {
            return crate::codegen::fill_registers(host.function);
        }
        let options = match self.options.get_or_init(Options::current) {
            Ok(options) => options,
            Err(complaint) => {
                if !self.has_complained.replace(true) {
                    host.error(complaint);
                }
                return false;
            }
        };
        if !options.selects(&host.function.name()) || host.function.setting(DONE).is_some() {
            return false;
        }
        let serial = (options.settings.parallel && !detect::can_have_threads(host.function))
            .then(|| options.serial());
        let options = serial.as_ref().unwrap_or(options);
        // `lory` is a whole pipeline of its own, and after `polly-codegen` a region is gone.
        let runs = self
            .stages
            .chunk_by(|&a, &b| a != Stage::Lory && b != Stage::Lory && a != Stage::Codegen);
        runs.fold(false, |changed, stages| {
            let run = Run {
                stages,
                options,
                host,
                regions: &self.regions,
                tuned: &Tuned::new(host.function, options),
                faults: &RefCell::default(),
                is_saved: &Cell::new(false),
                contraction: &OnceCell::new(),
                vectorized: &OnceCell::new(),
                helpers: &detect::Helpers::default(),
                frequencies: &OnceCell::new(),
                lead_in: None,
            };
            let all = || Ok(run.function() | (host.function.is_from("flang") && run.sections()));
            changed | isl::afresh(|| contained(all).unwrap_or(true))
        })
    }
}

impl Run<'_> {
    pub(super) fn paths(&self, wager: Wager) -> Paths {
        self.paths_with(wager, Vec::new())
    }

    pub(super) fn paths_with(&self, wager: Wager, settled: Vec<Outcome>) -> Paths {
        Paths::new(Graph::new(self.host.function), self.is_scheduling(), wager, settled)
    }

    pub(super) fn detector<'p>(&'p self, paths: &'p Paths, version: Version) -> Detector<'p> {
        let rules = detect::Rules {
            allow_nonaffine: self.options.allow_nonaffine,
            hoist_loads: self.options.hoist_loads != Some(false),
            optimistic: self.is_scheduling(),
            version,
            limits: self.options.limits,
        };
        Detector { paths, host: self.host, helpers: self.helpers, rules }
    }

    fn function(&self) -> bool {
        let graph = Graph::new(self.host.function);
        let mut remarks = Remarks::new(&graph);
        let mut changed = false;
        let is_nest = |id| graph[id].parent.is_some() || Mark::Force.is_on_any(&graph, [id]);
        let may_gain =
            |id| self.takes_single_loops() || is_nest(id) || detect::is_worth_lanes(&graph, id);
        let has_candidate = graph.loop_ids().any(may_gain);
        if graph.loops.is_empty() {
            return false;
        } else if !self.options.is_on {
            remarks.record_for_all(&Err(GiveUp::SwitchedOff("-polly=false")));
        } else if Mark::Off.is_on(self.host.function) {
            remarks.record_for_all(&Err(marks::SWITCHED_OFF));
        } else if self.has(Stage::Lory) && self.host.function.setting(POLLYS_MARK).is_some() {
            remarks.record_for_all(&Err(GiveUp::NoGain("Polly has optimized this function")));
        } else if let Some(refusal) = detect::refusal_of(self.host.function) {
            remarks.record_for_all(&Err(refusal.into()));
        } else if has_candidate {
            self.frequencies.get_or_init(|| detect::Frequencies::of(self.host, &graph));
            changed |= self.has(Stage::Lory) && self.wrapping_loops(&graph, &mut remarks);
            let parted = &mut Vec::new();
            for wager in [Wager::Speculation, Wager::Stop, Wager::UsualCase] {
                if self.has(Stage::Lory) && wager.matters(&Graph::new(self.host.function)) {
                    changed |= self.regions(&mut remarks, wager, parted);
                }
            }
            changed |= self.regions(&mut remarks, Wager::None, parted);
            self.tuned.stale().for_each(|(entry, why)| remarks.ignore(entry, why, self.host));
        } else {
            remarks.record_for_all(&Err(SINGLE_LOOP));
            self.tuned.stale().for_each(|(entry, why)| remarks.ignore(entry, why, self.host));
        }
        let with_single_loops = self.options.remarks_on_all || self.takes_single_loops();
        remarks.emit(self.host, with_single_loops, self.options.record.as_deref());
        changed
    }

    /// Takes each region through the stages; with a wager, just those that rest on it. `parted` has the loops of
    /// each region whose nests have been found to do better apart.
    fn regions(&self, remarks: &mut Remarks, wager: Wager, parted: &mut Vec<Vec<Block>>) -> bool {
        let mut paths = self.paths(wager);
        let mut waiting: Vec<Candidate> = Vec::new();
        let (mut changed, mut is_stale) = (false, false);
        let mut findings = contained(|| Ok(self.detector(&paths, VERSIONS[0]).all()));
        if self.has(Stage::Detect) {
            self.print_regions(&paths.graph, findings.as_ref().map_or(&[], |found| &found.regions));
        }
        // What stands in the way of a wager may not stand in the way of the plain paths.
        let is_final = |why: &GiveUp| {
            let is_unreadable = matches!(why, GiveUp::Unsupported(Refusal::NotKnownReadable(_), _));
            wager == Wager::None || settles(why) || why.is_fault() || is_unreadable
        };
        loop {
            match findings {
                Ok(Findings { regions, refused }) => {
                    for (header, why) in
                        refused.iter().filter(|_| log::log_enabled!(log::Level::Debug))
                    {
                        let id = paths.graph.id(*header).and_then(|it| paths.graph.headed_by(it));
                        let place = id.and_then(|id| places::of_loop(&paths.graph, id).position());
                        log::debug!(
                            "the loop at line {} is refused: {why}",
                            place.map_or(0, |it| it.line)
                        );
                    }
                    refused
                        .into_iter()
                        .filter(|(_, why)| is_final(why))
                        .for_each(|(header, why)| remarks.record(&[header], &Err(why)));
                    waiting.extend(regions.into_iter().rev());
                }
                Err(why) => {
                    self.write_reproducer(&why);
                    remarks.record_for_all(&Err(why));
                }
            }
            let Some(candidate) = waiting.pop().filter(|_| self.stages != [Stage::Detect]) else {
                return changed;
            };
            findings = Ok(Findings::default());
            // Code generated for an earlier region changes the ways into this one, and so which values are there.
            if std::mem::take(&mut is_stale) {
                paths = self.paths(wager);
            }

            let detector = self.detector(&paths, VERSIONS[0]);
            let Some(span) = detector.span(candidate) else { continue };
            let headers: Vec<Block> = span
                .loops(&paths.graph)
                .map(|id| paths.graph.blocks[paths.graph[id].header])
                .collect();
            let start = Instant::now();
            let mut is_irregular = false;
            let outcome = match parted.iter().any(|it| it.iter().all(|it| headers.contains(it))) {
                true => Err(schedule::BETTER_APART),
                false => contained(|| self.as_marked(&detector, &span, &mut is_irregular)),
            };
            if outcome.as_ref().is_err_and(|why| *why == schedule::BETTER_APART)
                && !headers.is_empty()
            {
                parted.push(headers.clone());
            }
            let first = span.loops(&paths.graph).next();
            let place = first.and_then(|id| places::of_loop(&paths.graph, id).position());
            log::debug!(
                "the region of '{}' at line {}, {} loops deep, took {:?}: {outcome:?}",
                self.host.function.name(),
                place.map_or(0, |place| place.line),
                span.depth(&paths.graph),
                start.elapsed()
            );
            self.faults.take().into_iter().for_each(|why| remarks.add_fault(&headers, why));
            match outcome {
                // A part of it may rest on the wager where the whole does not.
                Ok(None) if is_irregular && wager != Wager::None => {
                    findings = contained(|| Ok(detector.inside(&span, true)));
                }
                Ok(None) => {}
                Ok(Some(changes)) => {
                    // Where a vector lacks the room for a whole nest, the loop that fills it can go in stretches.
                    let mut inner = span.loops(&paths.graph).skip(1);
                    let filling = inner.find(|&id| detect::grows(&paths.graph, id));
                    waiting.extend(
                        filling
                            .filter(|_| wager == Wager::UsualCase)
                            .and_then(|id| detector.just(id)),
                    );
                    remarks.record(&headers, &Ok(changes));
                    (changed, is_stale) = (true, true);
                }
                Err(why) => {
                    self.write_reproducer(&why);
                    let is_outermost = |&id: &LoopId| {
                        span.loops_around(&paths.graph, paths.graph[id].header).len() == 1
                    };
                    let nests = span.loops(&paths.graph).filter(is_outermost).count();
                    // Nests that are too large for exact analysis together may not be so one by one.
                    let is_settled =
                        settles(&why) && (nests == 1 || why != schedule::NO_BETTER_ROUGH_ORDER);
                    if !is_settled || is_irregular && matches!(why, GiveUp::NoGain(_)) {
                        findings = contained(|| Ok(detector.inside(&span, is_irregular)));
                    } else if why == schedule::NO_BETTER_ORDER
                        || why == schedule::NO_BETTER_ROUGH_ORDER
                    {
                        // On its own, an innermost loop has parameters in place of all that is awkward around it.
                        let graph = &paths.graph;
                        let is_nested =
                            |id: &LoopId| span.loops_around(graph, graph[*id].header).len() > 1;
                        let inner = span.innermost_loops(graph).into_iter().filter(is_nested);
                        waiting.extend(inner.rev().filter_map(|id| detector.just(id)));
                    }
                    // Which of several nests is at fault shows when each has its turn.
                    if is_final(&why) && (is_settled || why.is_fault() || nests == 1) {
                        remarks.record(&headers, &Err(why));
                    }
                }
            }
        }
    }

    /// Takes a region through the stages as the marks on its loops ask, and notes whether it is
    /// irregular.
    fn as_marked(
        &self,
        detector: &Detector,
        span: &Span,
        is_irregular: &mut bool,
    ) -> Result<Option<Optimized>, GiveUp> {
        let graph = &detector.paths.graph;
        let is_marked = |mark: Mark| mark.is_on_any(graph, span.loops(graph));
        if is_marked(Mark::Off) {
            return Err(marks::SWITCHED_OFF);
        }
        let is_forced = is_marked(Mark::Force);
        let is_readable = Mark::Readable.is_on_all(graph, span.loops(graph));
        let marked =
            (is_forced || is_readable).then(|| self.options.marked(is_forced, is_readable));
        let region = detector.check(span.clone())?;
        *is_irregular = region.is_irregular();
        Run { options: marked.as_ref().unwrap_or(self.options), ..*self }.versions(region)
    }

    /// Takes a region through the stages, and then its fallback for the second version.
    pub(super) fn versions(&self, mut region: Region) -> Result<Option<Optimized>, GiveUp> {
        let wager = region.symbols.paths.wager;
        let is_plain = region.checks.is_empty() && !region.guesses();
        if wager != Wager::None
            && is_plain
            && !(wager == Wager::UsualCase && region.symbols.has_picked_row)
        {
            return Ok(None);
        }
        if let Some(cut) = region.cut().filter(|_| self.lead_in.is_none()) {
            match self.in_stretches(&mut region, cut, None) {
                Err(why) if !settles(&why) => self.pass_over("a loop in stretches", &why),
                outcome => return outcome,
            }
        }
        let outcome = match self.region(&mut region) {
            Err(why) if region.wants_lead_in && self.lead_in.is_none() && self.has(Stage::Lory) => {
                return self.after_lead_in(&region).map_err(|later| match later {
                    GiveUp::Unsupported(Refusal::UnsafeHoist, None) => why,
                    _ => later,
                });
            }
            outcome => outcome?,
        };
        let Some((mut done, fallback)) = outcome else { return Ok(None) };
        let mut waiting = Vec::from_iter(region.is_ambiguous.then_some(fallback));
        while let Some(candidate) = waiting.pop() {
            let paths = self.paths(wager);
            let detector = self.detector(&paths, VERSIONS[1]);
            let Some(span) = detector.span(candidate) else { continue };
            if let Err(why) = contained(|| self.region(&mut detector.check(span.clone())?)) {
                self.pass_over("a further version", &why);
                // The first version's guard may well fail, and the nests inside have had no turn yet.
                if !settles(&why) {
                    let inside = contained(|| Ok(detector.inside(&span, false)));
                    waiting.extend(inside.into_iter().flat_map(|it| it.regions).rev());
                }
                if matches!(why, GiveUp::Budget(_)) {
                    done.changes.left_version = Some(why);
                }
            }
        }
        Ok(Some(done))
    }

    fn print_regions(&self, graph: &Graph, regions: &[Candidate]) {
        let name = |block| graph.id(block).map(|id| graph.name(id)).unwrap_or_default();
        let lines: String = regions
            .iter()
            .map(|region| {
                format!("Valid Region for Scop: {} => {}\n", name(region.entry), name(region.exit))
            })
            .collect();
        llvm::print(&format!(
            "Detected Scops in Function {}\n{lines}\n",
            self.host.function.name()
        ));
    }
}
