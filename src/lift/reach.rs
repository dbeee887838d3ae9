//! When a block within a statement may run: the tests on the way to it, and the steps that its opaque loops can take.
//!
//! ```text
//! for (j = m - 1; j > 0 && B[j - 1] > x; j--)    at most m - 1 steps, by the exit that does not depend on data
//! ```

use super::Lifter;
use super::functions::simplified;
use super::ranges::{is_datum, name_of};
use crate::detect::{Atom, BlockId, Condition, Outcome, Term, consequences, inverse};
use crate::isl::{Dim, PwAff, Set};
use crate::llvm::{Opcode::*, Value};
use crate::model::LoopId;
use crate::report::GiveUp;
use std::collections::BTreeSet;

impl Lifter<'_, '_> {
    /// The one edge that leads into a block, but for those round its loop.
    pub(super) fn entrance(&self, block: BlockId) -> Option<BlockId> {
        let (symbols, graph) = (&self.region.symbols, self.graph);
        let enters = |from: &BlockId| {
            symbols.span.blocks.contains(from)
                && symbols.paths.kept[*from].contains(&block)
                && !graph.dominates(block, *from)
        };
        let all: BTreeSet<BlockId> =
            graph.predecessors[block].iter().copied().filter(enters).collect();
        all.first().copied().filter(|_| all.len() == 1 && block != symbols.span.entry)
    }

    /// The tests whose outcomes an edge settles.
    pub(super) fn outcomes(&self, from: BlockId, to: BlockId) -> Vec<Outcome> {
        let (branch, targets) =
            (self.graph.blocks[from].terminator(), &self.graph.successors[from]);
        let test = branch.condition().filter(|_| branch.is(LLVMBr) && targets[0] != targets[1]);
        test.map_or(Vec::new(), |test| consequences(test, targets[0] == to))
    }

    /// What an outcome says, if that is linear, has only data that `fits`, and needs no load that the guard
    /// cannot make.
    pub(super) fn linear_test(
        &mut self,
        (test, outcome): Outcome,
        fits: impl Fn(&[Atom]) -> bool,
    ) -> Option<(Condition, Term)> {
        let predicate = test.is(LLVMICmp).then(|| test.predicate())?;
        let predicate = if outcome { predicate } else { inverse(predicate) };
        if let Some(side) = (0..2).find(|&at| self.is_reloaded(test.operand(1 - at))) {
            let tested = self.region.symbols.term(test.operand(side)).value;
            let data = Vec::from_iter(tested.atoms().filter(|it| it.is_data()));
            self.ranges.has_lost_test |= !data.is_empty() && fits(&data);
        }
        let (condition, needs) =
            self.region.symbols.comparison(predicate, test.operand(0), test.operand(1))?;
        let parts = condition.polynomials();
        let data: Vec<Atom> =
            parts.iter().flat_map(|it| it.atoms()).filter(|it| it.is_data()).collect();
        (parts.iter().all(|part| part.is_linear()) && fits(&data)).then_some(())?;
        let is_usable = parts
            .iter()
            .all(|part| self.can_be_known(&Term { value: (*part).clone(), ..needs.clone() }));
        self.ranges.has_lost_test |=
            !is_usable && data.iter().any(|it| matches!(it, Atom::Data(_)));
        is_usable.then_some((condition, needs))
    }

    /// Whether an integer is loaded from the same place each time, and counts as data since it may be overwritten.
    fn is_reloaded(&mut self, mut value: Value) -> bool {
        while value.is(LLVMTrunc) || value.is(LLVMSExt) || value.is(LLVMZExt) {
            value = value.operand(0);
        }
        let symbols = &mut self.region.symbols;
        value.is(LLVMLoad)
            && symbols.bits(value).is_some()
            && symbols.is_invariant(value.operand(0))
            && !symbols.is_invariant(value)
    }

    /// When a block may run, with the steps of the opaque loops that control has entered in its unit.
    pub(super) fn reach(&mut self, block: BlockId) -> Result<Set, GiveUp> {
        if let Some(known) = self.ranges.reached.get(&block) {
            return Ok(known.clone());
        }
        let (at, entrance) = (self.loops_around(block), self.entrance(block));
        let before = entrance.unwrap_or(self.graph.dominator[block]);
        let mut set = self.bounded(&self.domains[&block], &at);
        if self.style.optimistic
            && before != block
            && self.unit_of_block(before) == self.unit_of_block(block)
        {
            set = self.reach(before)?;
            for outcome in entrance.map_or(Vec::new(), |from| self.outcomes(from, block)) {
                let follows_counters =
                    |data: &[Atom]| data.iter().all(|it| matches!(it, Atom::Step(_)));
                let test = self.linear_test(outcome, follows_counters);
                if let Some((condition, needs)) = test {
                    self.require_in(&needs, before)?;
                    let narrower = simplified(&set.intersect(&self.set(&condition, &at)?));
                    set = narrower.unwrap_or(set);
                }
            }
        }
        if let Some(id) = self.graph.headed_by(block).filter(|id| !at.contains(id)) {
            set = self.with_steps(&set, id)?;
        }
        self.ranges.reached.insert(block, set.clone());
        Ok(set)
    }

    /// The steps that an opaque loop can take, up to the first at which it is sure to end.
    fn with_steps(&mut self, entered: &Set, id: LoopId) -> Result<Set, GiveUp> {
        let (graph, header, step) = (self.graph, self.graph[id].header, self.datum(Atom::Step(id)));
        let (at, kept) = (self.loops_around(header), &self.region.symbols.paths.kept);
        let around = self.region.symbols.span.opaque_loops_around(graph, header);
        let started = entered.intersect(&PwAff::constant(&self.space, 0).le_set(&step));
        let mut stops = self.space.nothing();
        for &block in graph[id].blocks.iter().filter(|&&block| graph.innermost[block] == Some(id)) {
            let (stays, leaves): (Vec<_>, Vec<_>) =
                kept[block].iter().partition(|to| graph[id].blocks.contains(to));
            let is_each_time = graph[id].latches.iter().all(|&latch| graph.dominates(block, latch));
            let (&[stay], [_], true) = (&stays[..], &leaves[..], is_each_time) else { continue };
            let counts = |data: &[Atom]| {
                data.contains(&Atom::Step(id))
                    && data.iter().all(|it| matches!(it, Atom::Step(own) if around.contains(own)))
            };
            for outcome in self.outcomes(block, stay) {
                if let Some((stays, needs)) = self.linear_test(outcome, counts) {
                    self.pending.defer(&needs, block);
                    stops = stops.union(&started.intersect(&self.set(&stays.negated(), &at)?));
                }
            }
        }
        if stops.is_empty() {
            return Ok(started);
        }
        let (spare, own) = (self.space.dim(Dim::Out) - 1, name_of(Atom::Step(id)));
        let stops = stops.intersect(&PwAff::dimension(&self.space, spare).eq_set(&step));
        let stops = stops.without_parameters(|name| name == own);
        let last = self.space.times(&stops).same_prefix(spare).minimum(spare).coalesce();
        let endless = entered.subtract(&last.domain()).without_parameters(is_datum);
        self.assume_never("every loop ends", &at, endless, false);
        simplified(&started.intersect(&step.le_set(&last)))
    }
}
