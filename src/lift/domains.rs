//! When each block runs.
//!
//! Control is followed through one iteration of a loop whose counter has no upper bound yet. The
//! loop's last iteration is then the first one in which an exit is taken.

use super::Lifter;
use super::functions::simplified;
use crate::detect::{BlockId, Node, NodeKind};
use crate::heuristics::LARGE_SIZE;
use crate::isl::{Dim, PwAff, Set};
use crate::model::LoopId;
use crate::report::{GiveUp, Refusal};

/// An edge, and when it is taken. For an edge out of a finished loop, that loop's counter is free.
pub struct Edge {
    pub from: BlockId,
    pub to: BlockId,
    pub taken: Set,
}

impl Lifter<'_, '_> {
    pub(super) fn find_domains(&mut self) -> Result<(), GiveUp> {
        let tree = std::mem::take(&mut self.region.tree);
        let outcome = self.follow(&tree, &[], self.space.clone());
        self.region.tree = tree;
        outcome?;
        self.bounding = self.parameters.len();
        for block in self.region.symbols.span.opaque.clone() {
            if self.region.symbols.staying(block).is_some_and(|tests| !tests.is_empty()) {
                let domain = self.instances_of(block)?;
                self.assume_staying(block, &domain)?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, nodes: &[Node], at: &[LoopId], start: Set) -> Result<(), GiveUp> {
        let mut entered: Vec<(BlockId, Set)> = Vec::new();
        for node in nodes {
            let domain = match entered.iter().find(|(entry, _)| Some(*entry) == node.runs_with) {
                _ if entered.is_empty() => start.clone(),
                Some((_, same)) => same.clone(),
                None => {
                    let arrivals = self.edges.iter().filter(|edge| edge.to == node.entry);
                    simplified(
                        &arrivals.fold(self.space.nothing(), |all, edge| all.union(&edge.taken)),
                    )?
                }
            };
            entered.push((node.entry, domain.clone()));
            match &node.kind {
                NodeKind::Unit(blocks) => self.follow_unit(blocks, at, &domain)?,
                NodeKind::Loop(id, body) => self.follow_loop(*id, body, at, &domain)?,
            }
        }
        Ok(())
    }

    /// Assumes that control keeps off the edges that are set aside at a block, where that is up to the counters.
    fn assume_staying(&mut self, block: BlockId, domain: &Set) -> Result<(), GiveUp> {
        let (paths, at) = (self.region.symbols.paths, self.loops_around(block));
        for (stays, needs) in self.region.symbols.staying(block).unwrap_or_default() {
            self.require(&needs, &at, domain)?;
            // Sizes are large wherever they are tested, which keeps the facts simple.
            let is_about_sizes = self.style.optimistic
                && stays.polynomials().iter().all(|part| part.is_invariant())
                && self.graph.successors[block].iter().all(|&to| !paths.doomed[to]);
            if is_about_sizes {
                self.assume_condition(&stays, &[], &self.space.clone())?;
            } else {
                self.assume_condition(&stays, &at, domain)?;
            }
        }
        Ok(())
    }

    /// The first block of the unit that a block of the region is in.
    pub(super) fn unit_of_block(&self, block: BlockId) -> Option<BlockId> {
        self.units.get(&block).copied()
    }

    fn follow_unit(
        &mut self,
        blocks: &[BlockId],
        at: &[LoopId],
        domain: &Set,
    ) -> Result<(), GiveUp> {
        let paths = self.region.symbols.paths;
        let span = &self.region.symbols.span;
        let (branches, is_opaque) = (span.branches(blocks), span.opaque.contains(&blocks[0]));
        for &block in blocks {
            self.domains.insert(block, domain.clone());
            self.units.insert(block, blocks[0]);
            if !is_opaque {
                self.assume_staying(block, domain)?;
            }
        }
        let from = blocks[0];
        if branches || paths.kept[from].len() == 1 {
            let mut targets = blocks.iter().flat_map(|&block| &paths.kept[block]);
            let to = *targets
                .find(|to| !branches || !blocks.contains(to))
                .ok_or(Refusal::EndlessLoop)?;
            // No single block of a larger unit can be said to take the edge.
            let from = if !branches {
                from
            } else {
                *blocks.iter().find(|&&block| paths.kept[block].len() > 1).unwrap_or(&from)
            };
            self.edges.push(Edge { from, to, taken: domain.clone() });
            return Ok(());
        }
        for &to in &paths.kept[from] {
            let (condition, needs) = self
                .region
                .symbols
                .edge(from, to)
                .filter(|(condition, _)| condition.is_affine())
                .ok_or(Refusal::DataDependentExit)?;
            self.require(&needs, at, domain)?;
            let taken = simplified(&self.set(&condition, at)?.intersect(domain))?;
            self.edges.push(Edge { from, to, taken });
        }
        Ok(())
    }

    fn follow_loop(
        &mut self,
        id: LoopId,
        body: &[Node],
        at: &[LoopId],
        entered: &Set,
    ) -> Result<(), GiveUp> {
        let depth = at.len();
        let origin = self.region.symbols.origin(id);
        let first = self.function(&origin, at)?;
        let started = entered.intersect(&first.le_set(&PwAff::dimension(&self.space, depth)));
        self.follow(body, &[at, &[id]].concat(), started)?;

        let blocks = &self.graph[id].blocks;
        let exits: Vec<usize> = (0..self.edges.len())
            .filter(|&edge| {
                blocks.contains(&self.edges[edge].from) && !blocks.contains(&self.edges[edge].to)
            })
            .collect();
        let stops = exits
            .iter()
            .fold(self.space.nothing(), |all, &edge| all.union(&self.edges[edge].taken));
        let last = self.space.times(&stops).same_prefix(depth).minimum(depth).coalesce();
        let ends = last.domain();
        if ends.is_empty() && !entered.is_empty() {
            return Err(Refusal::EndlessLoop.into());
        }
        self.assume_never("every loop ends", at, entered.subtract(&ends), true);
        let last =
            self.simplest_bound([&first, &last], &entered.intersect(&ends), at).unwrap_or(first);
        self.last.insert(id, last);

        let on_exit = self.at_last_iteration(id).reverse();
        for &edge in &exits {
            let taken = &self.edges[edge].taken;
            self.edges[edge].taken = match exits.len() {
                1 => entered.clone(),
                _ => simplified(&taken.apply(&on_exit).eliminate(Dim::Out, depth, 1))?,
            };
        }
        Ok(())
    }

    /// A function that equals `last` on `domain`, and has a value everywhere.
    fn simplest_bound(
        &mut self,
        [first, last]: [&PwAff; 2],
        domain: &Set,
        at: &[LoopId],
    ) -> Option<PwAff> {
        let large = self.parameters.iter().fold(domain.clone(), |set, parameter| {
            set.intersect(
                &PwAff::constant(&self.space, LARGE_SIZE)
                    .le_set(&PwAff::parameter(&self.space, &parameter.name)),
            )
        });
        if let Some(formula) = last.one_formula_on(domain) {
            return Some(formula);
        }
        // A loop between two bounds, as in Fortran, is long only if those lie far apart.
        let long = || {
            let is_fixed = !last.gist(domain).involves(Dim::In, 0, self.space.dim(Dim::Out));
            is_fixed.then(|| domain.intersect(&first.plus(LARGE_SIZE).le_set(last)))
        };
        let usual = |sizes: &Set| {
            (self.style.optimistic && !sizes.is_empty()).then(|| last.one_formula_on(sizes))?
        };
        if let Some(formula) = usual(&large).or_else(|| usual(&long()?)) {
            self.assume_never(
                "the sizes are not tiny",
                at,
                domain.intersect(&formula.ne_set(last)),
                true,
            );
            return Some(formula);
        }
        let simpler = last.gist(domain);
        let elsewhere = simpler.formulas().pop()?.restrict(&simpler.domain().complement());
        Some(simpler.union(&elsewhere).coalesce())
    }

    /// The points of `set` that are within the upper bounds of the loops `at`.
    pub(super) fn bounded(&self, set: &Set, at: &[LoopId]) -> Set {
        let within = |set: Set, (depth, id): (usize, &LoopId)| {
            set.intersect(&PwAff::dimension(&self.space, depth).le_set(&self.last[id])).coalesce()
        };
        at.iter().enumerate().fold(set.clone(), within)
    }

    /// When a block runs in the first iteration of every loop around it, whatever their bounds.
    pub(super) fn first_pass(&mut self, block: BlockId) -> Result<Set, GiveUp> {
        let loops = self.loops_around(block);
        let unbounded = self.domains[&block].intersect_params(&self.facts);
        loops.iter().enumerate().try_fold(unbounded, |set, (depth, &id)| {
            let origin = self.region.symbols.origin(id);
            Ok(set.intersect(
                &self
                    .function(&origin, &loops[..depth])?
                    .eq_set(&PwAff::dimension(&self.space, depth)),
            ))
        })
    }

    /// When a block runs, given the facts.
    pub(super) fn runs(&self, block: BlockId) -> Set {
        self.bounded(&self.domains[&block].intersect_params(&self.facts), &self.loops_around(block))
    }

    /// Empties the domains that need a size beyond its type's range, where a bound would wrap around. New code might
    /// otherwise go through the loops around them, in billions of empty iterations.
    pub(super) fn drop_impossible_blocks(&mut self) {
        let ranges = self.ranges();
        let span = &self.region.symbols.span;
        let is_impossible = |block: &BlockId| {
            !span.opaque.contains(block)
                && self.domains.contains_key(block)
                && self.runs(*block).intersect_params(&ranges).is_empty()
        };
        for block in Vec::from_iter(span.blocks.iter().copied().filter(is_impossible)) {
            self.domains.entry(block).and_modify(|domain| *domain = domain.nothing());
        }
    }
}
