//! The verdicts on the nests inside an outermost loop that was not taken as a whole, such as a time loop.

use super::places;
use crate::detect::Graph;
use crate::llvm::{Block, Location};
use crate::model::LoopId;
use crate::report::Verdict;
use lory_records::Region;
use std::collections::HashMap;

/// A loop inside another, with all its copies that have the same place in the source.
pub struct InnerNest {
    pub location: Location,
    pub last_line: Option<u32>,
    pub depth: usize,
    /// That of a region that starts with this loop.
    pub verdict: Option<Verdict>,
    pub regions: Vec<Region>,
    /// The number of its outermost loop, and of the inner loop directly around it if there is one.
    outermost: usize,
    parent: Option<usize>,
    /// Whether new code for a loop around it has taken it along.
    is_covered: bool,
}

#[derive(Default)]
pub struct InnerNests {
    all: Vec<InnerNest>,
    /// By the header of each copy: its number, and the header of the loop around it.
    numbers: HashMap<Block, (usize, Block)>,
}

impl InnerNests {
    /// Adds a loop, after the one around it.
    pub fn add(&mut self, graph: &Graph, id: LoopId, around: Block, outermost: usize) {
        let (location, parent) =
            (places::of_loop(graph, id), self.numbers.get(&around).map(|it| it.0));
        let position = location.position();
        let is_same = |it: &InnerNest| {
            position.is_some()
                && (it.outermost, it.parent, &it.location.position())
                    == (outermost, parent, &position)
        };
        let number = self.all.iter().position(is_same).unwrap_or_else(|| {
            self.all.push(InnerNest {
                location,
                last_line: places::last_line(graph, id),
                depth: 1,
                verdict: None,
                regions: Vec::new(),
                outermost,
                parent,
                is_covered: false,
            });
            self.all.len() - 1
        });
        self.numbers.insert(graph.blocks[graph[id].header], (number, around));
        let outer = Vec::from_iter(std::iter::successors(parent, |&it| self.all[it].parent));
        for (depth, at) in (2..).zip(outer) {
            self.all[at].depth = self.all[at].depth.max(depth);
        }
    }

    /// Records the verdict on a region with these loops. A later attempt says more, unless an earlier one succeeded.
    pub fn record(&mut self, headers: &[Block], verdict: &Verdict) {
        for &(number, around) in headers.iter().filter_map(|header| self.numbers.get(header)) {
            let nest = &mut self.all[number];
            if headers.contains(&around) {
                nest.is_covered |= verdict.is_ok();
            } else if !matches!(nest.verdict, Some(Ok(_))) {
                nest.verdict = Some(verdict.clone());
            }
            let region = verdict.as_ref().ok().and_then(|done| done.record.as_ref());
            nest.regions.extend(region.filter(|it| !nest.regions.contains(it)).cloned());
        }
    }

    /// Takes out the nests of an outermost loop whose verdicts say more than its own, of which `said` is the wording.
    pub fn take_news(
        &mut self,
        outermost: usize,
        said: &str,
        with_single_loops: bool,
    ) -> Vec<InnerNest> {
        let is_shown = |it: &InnerNest| {
            let is_wanted =
                |verdict: &Verdict| verdict.is_ok() || it.depth > 1 || with_single_loops;
            it.outermost == outermost
                && !it.is_covered
                && it.verdict.as_ref().is_some_and(is_wanted)
        };
        let shown = Vec::from_iter((0..self.all.len()).filter(|&at| is_shown(&self.all[at])));
        let has_siblings = |at: usize| {
            shown.iter().any(|&it| it != at && self.all[it].parent == self.all[at].parent)
        };
        let wording = |at: usize| match &self.all[at].verdict {
            Some(Ok(done)) => done.changes.to_string(),
            Some(Err(why)) => why.to_string(),
            None => String::new(),
        };
        let is_news = |&at: &usize| {
            let mut outer = std::iter::successors(self.all[at].parent, |&it| self.all[it].parent);
            let own = wording(at);
            has_siblings(at)
                || !outer.find(|it| shown.contains(it)).map_or(said.contains(&own), |it| {
                    wording(it) == own || !has_siblings(it) && said.contains(&own)
                })
        };
        let news = Vec::from_iter(shown.iter().copied().filter(is_news));
        let take = |at: usize| {
            let nest = &mut self.all[at];
            InnerNest {
                verdict: nest.verdict.take(),
                regions: std::mem::take(&mut nest.regions),
                ..*nest
            }
        };
        news.into_iter().map(take).collect()
    }
}
