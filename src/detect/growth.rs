//! Finds where a loop makes a vector grow.

use super::graph::{BlockId, Graph};
use super::likely::behind;
use crate::llvm::{Opcode::*, Predicate::LLVMIntEQ, Value};
use crate::model::LoopId;

/// The successor on which a loop that holds another makes a vector grow.
pub fn growth(graph: &Graph, block: BlockId) -> Option<BlockId> {
    /// Parts of the names of what a push calls in Rust, libstdc++ and libc++.
    const GROWERS: [&str; 3] = ["grow_one", "_M_realloc_", "_back_slow_path"];
    let id = graph.innermost[block]?;
    let test = graph.blocks[block].terminator().condition().filter(|it| it.is(LLVMICmp))?;
    graph.loops.iter().any(|inner| inner.parent == Some(id)).then_some(())?;
    // A vector is full where two of its pointers are equal. A new one is allocated where those of another differ.
    let when_full = graph.successors[block][usize::from(test.predicate() != LLVMIntEQ)];
    let grows = |call: Value, to: BlockId| {
        let is_call = call.is(LLVMCall) || call.is(LLVMInvoke);
        is_call.then(|| call.operand(call.operand_count() - 1).name()).is_some_and(|name| {
            let is_inlined =
                name.starts_with("_Znw") && test.operand(0).ty().is_pointer() && to == when_full;
            is_inlined || name == "realloc" || GROWERS.iter().any(|part| name.contains(part))
        })
    };
    let is_bypassed =
        |to: BlockId| graph[id].latches.iter().all(|&latch| !graph.dominates(to, latch));
    graph.successors[block].iter().copied().find(|&to| {
        graph[id].blocks.contains(&to)
            && is_bypassed(to)
            && behind(graph, to).any(|it| grows(it, to))
    })
}

/// Whether a loop itself makes a vector grow.
pub fn grows(graph: &Graph, id: LoopId) -> bool {
    let is_own = |&&block: &&BlockId| graph.innermost[block] == Some(id);
    graph[id].blocks.iter().filter(is_own).any(|&block| growth(graph, block).is_some())
}
