//! The paths worth optimizing: the graph without the edges that the guard will prove untaken.
//!
//! Two kinds are set aside. A *side exit* leads to an abort or a throw. A *small-size edge* is taken
//! only when a size is next to nothing, such as the one into the `memset` that LLVM makes of a
//! product with no terms.
//!
//! Paths that *speculate* also go without a third kind, which no guard can rule out. A *speculated
//! exit* depends on data, like the return on a failed pivot. The new code checks for it as it runs.
//!
//! Paths for the *usual case* go without the edge on which a vector grows, and let detection guess that chunks
//! are whole, that a view is contiguous, and the like. The guard tests each guess. Since valid programs fail
//! those tests, the original remains open to regions that guess nothing.

use super::graph::{BlockId, Graph};
use super::growth::growth;
use super::likely::{behind, for_large_sizes, sizes, speculated_exit};
use super::region::{DONE, NO_UNROLLING};
use super::steps::short_piece;
use crate::graphs::{post_dominators, reverse_post_order};
use crate::llvm::{Opcode::*, Value};
use std::collections::HashSet;

/// A test, and an outcome of it.
pub type Outcome = (Value, bool);

/// What is taken for granted, besides that side exits and small-size edges go untaken.
#[derive(Clone, Copy, PartialEq)]
pub enum Wager {
    None,
    Speculation,
    /// The same exits, but only in the outermost loop, where the new code can stop and the original go on.
    Stop,
    UsualCase,
}

/// The flag marks every loop, but LLVM drops all properties from a few as it reshapes them.
fn is_never_unrolled(graph: &Graph) -> bool {
    let (bare, others): (Vec<_>, Vec<_>) =
        graph.loop_ids().map(|id| graph.properties(id)).partition(Vec::is_empty);
    let is_marked = |names: &Vec<String>| names.iter().any(|it| it == NO_UNROLLING || it == DONE);
    others.len() > bare.len() && others.iter().all(is_marked)
}

impl Wager {
    /// The successor of a block that is set aside.
    pub(super) fn against(self, graph: &Graph, block: BlockId) -> Option<BlockId> {
        match self {
            Wager::None => None,
            Wager::Speculation => speculated_exit(graph, block),
            Wager::Stop => {
                speculated_exit(graph, block).filter(|&to| leaves_a_sweep(graph, block, to))
            }
            Wager::UsualCase => growth(graph, block).or_else(|| short_piece(graph, block)),
        }
    }

    /// Whether data may pick a row of a table, and two rows may be exchanged.
    pub(super) fn admits_picked_rows(self) -> bool {
        matches!(self, Wager::Stop | Wager::UsualCase)
    }

    /// Whether its regions could differ from the plain ones.
    pub fn matters(self, graph: &Graph) -> bool {
        self == Wager::UsualCase
            || (0..graph.blocks.len()).any(|block| self.against(graph, block).is_some())
    }
}

/// A [`Graph`] less some edges.
pub struct Paths {
    pub graph: Graph,
    /// The successors that remain, without repeats. None for a block that is no longer reached.
    pub kept: Vec<Vec<BlockId>>,
    pub post_dominator: Vec<Option<BlockId>>,
    pub reached: Vec<bool>,
    pub doomed: Vec<bool>,
    /// For each block, whether it may be part of an exception handler of Windows or WebAssembly. Their
    /// back ends drop the calls that do not name the handler.
    pub is_in_a_funclet: Vec<bool>,
    pub wager: Wager,
    /// The tests that are taken to have one outcome throughout a stretch of a loop.
    pub settled: Vec<Outcome>,
    /// Whether the loops are marked so by `-fno-unroll-loops`, and not by a pragma.
    pub is_never_unrolled: bool,
    /// The values that loop bounds are made of.
    pub sizes: HashSet<Value>,
}

impl Paths {
    /// Without `all_small_sizes`, a small-size edge stays unless it leads to code of its own.
    pub fn new(graph: Graph, all_small_sizes: bool, wager: Wager, settled: Vec<Outcome>) -> Paths {
        let doomed = doomed(&graph);
        let sizes = sizes(&graph);
        let keep = |block: BlockId| -> Vec<BlockId> {
            let mut targets = graph.successors[block].clone();
            let terminator = graph.blocks[block].terminator();
            let usual = terminator.condition().filter(|_| terminator.is(LLVMBr)).and_then(|test| {
                for_large_sizes(
                    test,
                    &sizes,
                    all_small_sizes && graph.innermost[block].is_some(),
                    0,
                )
            });
            if let Some(usual) = usual {
                let rare = targets[usize::from(usual)];
                if rare > block
                    && (all_small_sizes || behind(&graph, rare).any(Value::writes_memory))
                {
                    targets.remove(usize::from(usual));
                }
            }
            let known = settled
                .iter()
                .find(|it| terminator.is(LLVMBr) && terminator.condition() == Some(it.0));
            let unused = known.map(|it| graph.successors[block][usize::from(it.1)]);
            if let Some(rare) = unused.or_else(|| wager.against(&graph, block)) {
                targets.retain(|&to| to != rare);
            }
            if targets.iter().any(|&to| !doomed[to]) {
                targets.retain(|&to| !doomed[to]);
            }
            targets
        };
        let mut kept: Vec<Vec<BlockId>> = (0..graph.blocks.len()).map(keep).collect();
        for natural in graph.loops.iter().rev() {
            let leaves =
                |block: &BlockId| kept[*block].iter().any(|to| !natural.blocks.contains(to));
            if !natural.blocks.iter().any(leaves) {
                for &latch in natural.latches.iter().chain([&natural.header]) {
                    kept[latch] = graph.successors[latch].clone();
                }
            }
        }
        let mut reached = vec![false; kept.len()];
        reverse_post_order(0, |block| kept[block].clone())
            .into_iter()
            .for_each(|block| reached[block] = true);
        for (targets, &reached) in kept.iter_mut().zip(&reached) {
            let mut seen = HashSet::new();
            targets.retain(|&to| reached && seen.insert(to));
        }
        Paths {
            is_never_unrolled: is_never_unrolled(&graph),
            is_in_a_funclet: funclets(&graph),
            post_dominator: post_dominators(&kept),
            graph,
            kept,
            reached,
            doomed,
            wager,
            settled,
            sizes,
        }
    }

    /// The outcome of a test, if it is settled.
    pub fn outcome(&self, test: Value) -> Option<bool> {
        self.settled.iter().find(|it| it.0 == test).map(|it| it.1)
    }

    /// Whether the code that only a set-aside edge to `block` leads to may return, exit or throw.
    pub fn may_not_come_back(&self, block: BlockId) -> bool {
        !self.reached[block]
            && behind(&self.graph, block).any(|at| at.is(LLVMRet) || !at.always_continues())
    }

    /// Whether getting to `block` is undefined behaviour.
    pub fn is_impossible(&self, block: BlockId) -> bool {
        self.graph.blocks[block]
            .instructions()
            .next()
            .is_some_and(|first| first.is(LLVMUnreachable))
    }
}

/// Whether an edge leaves a loop that has two more inside one another.
fn leaves_a_sweep(graph: &Graph, from: BlockId, to: BlockId) -> bool {
    graph.innermost[from].is_some_and(|id| {
        let is_two_deep =
            |inner| graph[inner].parent.is_some_and(|it| graph[it].parent == Some(id));
        !graph[id].blocks.contains(&to) && graph.loop_ids().any(is_two_deep)
    })
}

/// The blocks from which every path, without passing a loop, ends in an abort or a throw.
fn doomed(graph: &Graph) -> Vec<bool> {
    let mut doomed = vec![false; graph.blocks.len()];
    for block in (0..doomed.len()).rev() {
        let targets = &graph.successors[block];
        doomed[block] = match graph.blocks[block].terminator().opcode() {
            Some(LLVMUnreachable | LLVMResume) => true,
            Some(LLVMInvoke) => {
                doomed[targets[0]] || graph.blocks[block].terminator().call_has("noreturn")
            }
            _ => !targets.is_empty() && targets.iter().all(|&to| doomed[to]),
        };
    }
    doomed
}

fn funclets(graph: &Graph) -> Vec<bool> {
    let mut inside: Vec<bool> = Vec::new();
    for (block, &above) in graph.blocks.iter().zip(&graph.dominator) {
        let first = block.instructions().find(|at| !at.is(LLVMPHI));
        let is_pad = first.is_some_and(|at| at.is(LLVMCatchPad) || at.is(LLVMCleanupPad));
        inside.push(is_pad || inside.get(above) == Some(&true));
    }
    inside
}
