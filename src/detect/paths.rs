//! The paths worth optimizing: the graph without the edges that the guard will prove untaken.
//!
//! Two kinds are set aside. A *side exit* leads to an abort or a throw. A *small-size edge* is taken
//! only when a size is next to nothing, such as the one into the `memset` that LLVM makes of a
//! product with no terms.

use super::graph::{BlockId, Graph, post_dominators, reverse_post_order};
use crate::llvm::{Opcode::*, Predicate::*, Value};
use std::collections::HashSet;

/// Sizes are taken to exceed constants up to this.
const SMALL: i64 = 4;

/// A [`Graph`] less some edges.
pub struct Paths {
    pub graph: Graph,
    /// The successors that remain, without repeats. None for a block that is no longer reached.
    pub kept: Vec<Vec<BlockId>>,
    pub post_dominator: Vec<Option<BlockId>>,
    pub reached: Vec<bool>,
}

impl Paths {
    /// Without `all_small_sizes`, a small-size edge stays unless it leads to code of its own.
    pub fn new(graph: Graph, all_small_sizes: bool) -> Paths {
        let doomed = doomed(&graph);
        let sizes = sizes(&graph);
        let keep = |block: BlockId| -> Vec<BlockId> {
            let mut targets = graph.successors[block].clone();
            let terminator = graph.blocks[block].terminator();
            let usual = terminator
                .condition()
                .filter(|_| terminator.is(LLVMBr))
                .and_then(|test| for_large_sizes(test, &sizes, 0));
            if let Some(usual) = usual {
                let rare = targets[usize::from(usual)];
                if rare > block && (all_small_sizes || has_own_writes(&graph, rare)) {
                    targets.remove(usize::from(usual));
                }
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
        Paths { post_dominator: post_dominators(&kept), graph, kept, reached }
    }

    /// Whether getting to `block` is undefined behaviour.
    pub fn is_impossible(&self, block: BlockId) -> bool {
        self.graph.blocks[block]
            .instructions()
            .next()
            .is_some_and(|first| first.is(LLVMUnreachable))
    }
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

fn has_own_writes(graph: &Graph, start: BlockId) -> bool {
    graph.predecessors[start].iter().filter(|&&from| from < start).count() == 1
        && (start..graph.blocks.len())
            .filter(|&block| graph.dominates(start, block))
            .any(|block| graph.blocks[block].instructions().any(Value::writes_memory))
}

/// The values, computed outside all loops, that the loops' exits depend on.
fn sizes(graph: &Graph) -> HashSet<Value> {
    let latches = graph.loops.iter().flat_map(|natural| {
        natural.latches.iter().chain([&natural.header]).map(move |&block| (natural, block))
    });
    let mut waiting: Vec<Value> = latches
        .filter(|(natural, block)| {
            graph.successors[*block].iter().any(|to| !natural.blocks.contains(to))
        })
        .filter_map(|(_, block)| graph.blocks[block].terminator().condition())
        .collect();
    let mut seen = HashSet::new();
    while let Some(value) = waiting.pop() {
        if !seen.insert(value) {
            continue;
        }
        match value.opcode() {
            Some(
                LLVMICmp | LLVMAdd | LLVMSub | LLVMZExt | LLVMSExt | LLVMTrunc | LLVMFreeze
                | LLVMAnd,
            ) => waiting.extend(value.operands()),
            Some(LLVMCall) if value.intrinsic().is_some() => waiting.extend(value.operands()),
            Some(LLVMPHI) => {
                let enters = |&(from, _): &(_, Value)| graph.id(from) < graph.home(value);
                waiting.extend(value.incoming().into_iter().filter(enters).map(|(_, start)| start));
            }
            _ => {}
        }
    }
    seen.retain(|&value| {
        value.constant().is_none()
            && graph.home(value).is_none_or(|block| graph.innermost[block].is_none())
    });
    seen
}

/// The outcome of a test when every size is large, if that settles it.
fn for_large_sizes(test: Value, sizes: &HashSet<Value>, depth: u32) -> Option<bool> {
    let part =
        |at| if depth < 8 { for_large_sizes(test.operand(at), sizes, depth + 1) } else { None };
    let both = |a, b| part(a).filter(|&outcome| Some(outcome) == part(b));
    match test.opcode()? {
        LLVMFreeze => part(0),
        LLVMAnd | LLVMOr => both(0, 1),
        LLVMSelect if test.operand(2).constant().is_some() => {
            both(0, 1).filter(|_| test.operand(2).constant() == Some(0))
        }
        LLVMSelect if test.operand(1).constant() == Some(-1) => both(0, 2),
        LLVMICmp if sizes.contains(&test.operand(0)) => {
            let limit = test.operand(1).constant().filter(|limit| (-1..=SMALL).contains(limit))?;
            match test.predicate() {
                LLVMIntSGT | LLVMIntSGE | LLVMIntNE => Some(true),
                LLVMIntSLT | LLVMIntSLE | LLVMIntEQ => Some(false),
                LLVMIntUGT | LLVMIntUGE => (limit >= 0).then_some(true),
                LLVMIntULT | LLVMIntULE => (limit >= 0).then_some(false),
            }
        }
        _ => None,
    }
}
