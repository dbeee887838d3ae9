//! Finds the regions of a function that can be modelled, and why the other loops cannot. Reads the
//! IR and never changes it. Knows nothing of isl.

mod arithmetic;
mod checks;
mod clamps;
mod condition;
mod contiguity;
mod contraction;
pub mod descriptor;
mod effects;
mod frequency;
mod graph;
mod growth;
mod helpers;
mod host;
mod increments;
mod lead_in;
mod likely;
mod opaque;
mod paths;
mod polynomial;
mod profitability;
mod quotients;
mod recurrence;
mod region;
mod reloads;
mod rotation;
mod rows;
mod span;
mod steps;
mod stretches;
mod structure;
mod swaps;
mod symbols;
mod vectorized;

pub use arithmetic::signed_range;
pub use contiguity::DESCRIPTOR;
pub use contraction::{Contraction, Fusion, has_fma};
pub use descriptor::Section;
pub use effects::{ERRNO_FUNCTIONS, Effect, Errno};
pub use frequency::Frequencies;
pub use graph::{BlockId, Graph};
pub use growth::grows;
pub use helpers::{Helpers, Length, Touch};
pub use host::{can_have_threads, refusal_of};
pub use increments::{consequences, inverse};
pub use lead_in::LeadIn;
pub use paths::{Outcome, Paths, Wager};
pub use polynomial::{Atom, Condition, Polynomial};
pub use profitability::{SINGLE_LOOP, has_float_extremes, is_worth_lanes};
pub use region::{DONE, Region};
pub use rows::{Family, Row};
pub use span::Span;
pub use stretches::{Countdown, Cut, wrapping_loops};
pub use structure::{Node, NodeKind};
pub use swaps::split;
pub use symbols::{Form, Leaf, Need, Reference, Symbols, Term, field_of, underlying};
pub use vectorized::Vectorized;

use crate::limits::Limits;
use crate::limits::{MAX_APPROACH, MAX_NESTS};
use crate::llvm::{Analyses, Block, Value};
use crate::model::LoopId;
use crate::report::{GiveUp, Refusal};

type Verdict<T> = Result<T, GiveUp>;

/// Gives up, blaming an instruction.
#[track_caller]
pub fn refuse<T>(refusal: Refusal, culprit: Value) -> Verdict<T> {
    log::trace!("{refusal:?}, found at {}", std::panic::Location::caller());
    Err(GiveUp::Unsupported(refusal, culprit.location().in_user_code().position()))
}

/// What detection may do.
#[derive(Clone, Copy)]
pub struct Rules {
    pub allow_nonaffine: bool,
    pub hoist_loads: bool,
    /// Whether the model serves a new schedule, and so need not mirror the IR: sizes are taken to
    /// be large, and counters start where the source's do.
    pub optimistic: bool,
    pub version: Version,
    pub limits: Limits,
}

/// One way to take what only a region's arguments can settle.
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    /// What a stride is where a condition is not affine without it.
    pub stride: i128,
    /// Whether unrelated offsets into one buffer are different arrays.
    pub subarrays_apart: bool,
}

/// Where they differ, the second is tried on the fallback of the first.
pub const VERSIONS: [Version; 2] =
    [Version { stride: 1, subarrays_apart: true }, Version { stride: 2, subarrays_apart: false }];

/// A region by its two ends, which stay valid while other regions are rewritten.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub entry: Block,
    pub exit: Block,
}

/// The search for the largest regions.
pub struct Detector<'a> {
    pub paths: &'a Paths,
    pub host: &'a Analyses,
    pub helpers: &'a Helpers,
    pub rules: Rules,
}

/// What a search found.
#[derive(Default)]
pub struct Findings {
    /// In the order that they run.
    pub regions: Vec<Candidate>,
    /// The headers of loops that are in no region, outer ones first.
    pub refused: Vec<(Block, GiveUp)>,
}

impl Detector<'_> {
    /// The regions of the whole function.
    pub fn all(&self) -> Findings {
        self.search((0..self.paths.kept.len()).collect(), None, MAX_NESTS)
    }

    /// The largest regions that are smaller than `span`. They have one nest each, unless it was an irregular
    /// part that failed, which says nothing against the others together.
    pub fn inside(&self, span: &Span, was_irregular: bool) -> Findings {
        let max_nests = if was_irregular { MAX_NESTS } else { 1 };
        self.search(span.blocks.iter().copied().collect(), Some(span), max_nests)
    }

    fn search(&self, blocks: Vec<BlockId>, within: Option<&Span>, max_nests: usize) -> Findings {
        let graph = &self.paths.graph;
        let mut findings = Findings::default();
        let mut claimed: Vec<bool> = self.paths.reached.iter().map(|reached| !reached).collect();
        for entry in blocks {
            if claimed[entry] {
                continue;
            }
            let fits = |span: &Span| {
                span.blocks.iter().all(|&block| !claimed[block])
                    && within.is_none_or(|outer| {
                        span.blocks.is_subset(&outer.blocks)
                            && span.loop_count(graph) < outer.loop_count(graph)
                    })
            };
            match (self.grow(entry, max_nests, fits), graph.headed_by(entry)) {
                (Ok(span), _) => {
                    span.blocks.iter().for_each(|&block| claimed[block] = true);
                    findings.regions.push(Candidate {
                        entry: graph.blocks[entry],
                        exit: graph.blocks[span.exit],
                    });
                }
                // The loop that the search is inside of has its verdict.
                (Err(GiveUp::Unsupported(Refusal::SeveralExits, _)), _) if within.is_some() => {}
                (Err(why), Some(_)) => findings.refused.push((graph.blocks[entry], why)),
                (Err(_), None) => {}
            }
        }
        findings
    }

    /// How many exits a region from `entry` passes before it must hold a loop. A test for a small size
    /// may lead between two nests, which then have no common entry nearer to them than that test.
    fn approach(&self, entry: BlockId) -> usize {
        let graph = &self.paths.graph;
        let is_set_aside =
            |to: &BlockId| !self.paths.kept[entry].contains(to) && !self.paths.doomed[*to];
        let is_test =
            graph.headed_by(entry).is_none() && graph.successors[entry].iter().any(is_set_aside);
        if is_test { MAX_APPROACH } else { 0 }
    }

    /// The largest region from `entry` that starts and ends with a part that holds a loop.
    fn grow(
        &self,
        entry: BlockId,
        max_nests: usize,
        fits: impl Fn(&Span) -> bool,
    ) -> Verdict<Span> {
        let graph = &self.paths.graph;
        let first: Option<LoopId> = graph.headed_by(entry);
        let mut best = Err(Refusal::SeveralExits.into());
        let (mut nests, mut steps_left) = (0, self.approach(entry));
        let exits = std::iter::successors(self.paths.post_dominator[entry], |&exit| {
            self.paths.post_dominator[exit]
        });
        for exit in exits.filter(|exit| first.is_none_or(|id| !graph[id].blocks.contains(exit))) {
            let Some(span) = Span::between(self.paths, entry, exit) else {
                // The exit may lie in a loop that a later one will enclose.
                if graph.loops_around(exit).any(|id| !graph[id].blocks.contains(&entry)) {
                    continue;
                }
                break;
            };
            let known = best.as_ref().map_or(0, |best: &Span| best.loop_count(graph));
            let headers = || span.loops(graph).map(|id| graph[id].header);
            let first_header = headers().next();
            if steps_left > 0
                && best.is_err()
                && first_header
                    .is_none_or(|first| headers().all(|other| graph.dominates(first, other)))
            {
                steps_left -= 1;
                continue;
            }
            if span.loop_count(graph) == 0 || nests == max_nests || !fits(&span) {
                break;
            }
            if span.loop_count(graph) > known {
                match Region::check(self, span.clone()) {
                    // Such a nest often fails later, and would take its neighbours with it.
                    Ok(region) if region.is_irregular() => return best.or(Ok(span)),
                    Ok(_) => best = Ok(span),
                    Err(why) => return best.or(Err(why)),
                }
                nests += 1;
            }
        }
        match (&best, first) {
            (Err(_), Some(id)) => best.map_err(|why| self.blame_exits(id).unwrap_or(why)),
            _ => best,
        }
    }

    /// The reason why a loop has no single exit, if there is a better one than just that.
    fn blame_exits(&self, id: LoopId) -> Option<GiveUp> {
        let graph = &self.paths.graph;
        let mut instructions =
            graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
        instructions.find_map(|instruction| effects::effect(instruction, self.host).err()).or_else(
            || {
                let stays = |&block: &BlockId| {
                    self.paths.kept[block].iter().all(|to| graph[id].blocks.contains(to))
                };
                graph[id].blocks.iter().all(stays).then(|| Refusal::EndlessLoop.into())
            },
        )
    }

    /// The region that is one loop and no more.
    pub fn just(&self, id: LoopId) -> Option<Candidate> {
        let graph = &self.paths.graph;
        let span = self.grow(graph[id].header, 1, |_| true).ok()?;
        Some(Candidate { entry: graph.blocks[span.entry], exit: graph.blocks[span.exit] })
    }

    /// A candidate's blocks in the IR as it is now.
    pub fn span(&self, candidate: Candidate) -> Option<Span> {
        Span::between(
            self.paths,
            self.paths.graph.id(candidate.entry)?,
            self.paths.graph.id(candidate.exit)?,
        )
    }

    /// Tests everything about a span that needs no isl.
    pub fn check(&self, span: Span) -> Verdict<Region<'_>> {
        Region::check(self, span)
    }
}
