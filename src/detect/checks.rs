//! The speculated exits that a region checks for as it runs, and what must hold for it to run on
//! after a misspeculation. A check that only aborts or throws is left to the guard.

use super::effects::{Effect, is_complex_helper};
use super::graph::BlockId;
use super::host::can_restore_flags;
use super::likely::{behind, tests_floats};
use super::{Family, Region, Verdict, Wager, refuse};
use crate::llvm::{Block, Opcode::*, Value};
use crate::model::Class;
use crate::report::Refusal;

impl Region<'_> {
    pub(super) fn add_check(&mut self, block: BlockId) -> Verdict<()> {
        let (paths, graph) = (self.symbols.paths, self.symbols.graph);
        let terminator = graph.blocks[block].terminator();
        if let Some(&(test, _)) = paths.settled.iter().find(|it| graph.home(it.0) == Some(block)) {
            return refuse(Refusal::DataDependentExit, test);
        }
        let is_doomed = |to: &BlockId| paths.doomed[*to];
        if paths.wager == Wager::Stop && paths.wager.against(graph, block).is_some() {
            return self.add_stop(block);
        }
        if self.symbols.admits_irregular_parts()
            && terminator.is(LLVMBr)
            && graph.successors[block].iter().any(is_doomed)
        {
            self.assertions.insert(block);
            return Ok(());
        }
        if paths.wager != Wager::Speculation
            || !can_restore_flags(graph.function)
            || !terminator.is(LLVMBr)
            || !terminator.condition().is_some_and(|test| tests_floats(test, 0))
        {
            return refuse(Refusal::DataDependentFailure, terminator);
        }
        let rare = *graph.successors[block]
            .iter()
            .find(|to| !paths.kept[block].contains(to))
            .expect("an edge is set aside");
        // The detour of a complex product computes its value another way, and comes back.
        // Another integer or pointer could change a bound.
        let merges_only_floats = |join: Block| {
            let is_same = |phi: Value| phi.operands().iter().all(|&it| it == phi.operand(0));
            join.phis().all(|phi| phi.ty().scalar().is_float() || is_same(phi))
        };
        let comes_back = |at: Value| {
            let goes_on = |next: &Block| {
                graph.id(*next).is_some_and(|to| {
                    let rejoins = paths.kept[block] == [to] && merges_only_floats(*next);
                    to > block && (graph.dominates(rare, to) || rejoins)
                })
            };
            is_complex_helper(at)
                || !at.touches_memory()
                    && at.block().is_some_and(|home| {
                        !home.successors().is_empty() && home.successors().iter().all(goes_on)
                    })
        };
        if behind(graph, rare).next().is_none() || !behind(graph, rare).all(comes_back) {
            self.stops.insert(block);
        }
        self.checks.insert(block);
        Ok(())
    }

    /// The original can take over at a check if the region is just the loop around that, and the iteration has
    /// written nothing that it has read, so that it can start again.
    fn add_stop(&mut self, block: BlockId) -> Verdict<()> {
        let (graph, span) = (self.symbols.graph, &self.symbols.span.clone());
        let is_whole = graph.headed_by(span.entry).is_some_and(|id| {
            graph.innermost[block] == Some(id)
                && span.has_loop(graph, id)
                && span.all_loops(graph).all(|it| graph[id].blocks.contains(&graph[it].header))
        });
        let before = span.blocks.range(..=block).flat_map(|&it| span.body(graph, it));
        let (mut read, mut written) = (Vec::new(), Vec::new());
        for instruction in before {
            for touch in self.touches(instruction) {
                let family =
                    self.symbols.term(touch.pointer).base.map(|it| self.symbols.row(it).family);
                let is_store = self.effects[&instruction] == Effect::Store;
                written.extend(touch.is_written.then(|| family.clone()));
                read.extend((!is_store).then_some(family));
            }
        }
        let is_read = |own: &Option<Family>| {
            let meets = |it: &Option<Family>| {
                own.as_ref().zip(it.as_ref()).is_none_or(|(a, b)| a.may_meet(b))
            };
            read.iter().any(meets)
        };
        let allocates = self.effects.values().any(|&it| it == Effect::Allocate);
        if !is_whole || allocates || written.iter().any(is_read) || span.opaque.contains(&block) {
            return refuse(Refusal::DataDependentExit, graph.blocks[block].terminator());
        }
        self.stops.insert(block);
        self.checks.insert(block);
        Ok(())
    }

    /// Whether the new code stops at a failed check, and does not run on.
    pub fn resumes(&self) -> bool {
        self.symbols.paths.wager == Wager::Stop && !self.checks.is_empty()
    }

    /// Makes sure that an instruction cannot crash on what is computed after a failed check.
    pub(super) fn check_harmless(&mut self, instruction: Value) -> Verdict<()> {
        let can_trap = match self.effects[&instruction] {
            Effect::Compute(Class::Slow) if instruction.is(LLVMCall) => {
                instruction.intrinsic().is_none() && !is_complex_helper(instruction)
            }
            Effect::Compute(Class::Slow) => {
                !instruction.is(LLVMFRem)
                    && instruction.operand(1).constant().is_none_or(|divisor| divisor <= 0)
            }
            _ => self
                .addresses(instruction)
                .into_iter()
                .any(|address| !self.symbols.is_indexed(address)),
        };
        if can_trap { refuse(Refusal::DataDependentExit, instruction) } else { Ok(()) }
    }
}
