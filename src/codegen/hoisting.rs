//! Keeps LLVM from running arithmetic in vain ahead of a loop.
//!
//! LLVM moves what is the same in all iterations out of a loop, even from under a condition or from an
//! inner loop that may be empty. In another loop order that hits other operations than in the source,
//! and they would raise flags for instances that do not exist.

use super::Emitter;
use crate::detect::{BlockId, Graph};
use crate::lift::harmless;
use crate::llvm::{Builder, Function, Opcode::*, Value};
use crate::model::{Harmless, LoopId};
use std::collections::{HashMap, HashSet};

fn is_in_every_iteration(graph: &Graph, block: BlockId, id: LoopId) -> bool {
    graph[id].latches.iter().all(|&latch| graph.dominates(block, latch))
}

/// The instructions of a loop that LLVM could move out of it.
fn movable(graph: &Graph, id: LoopId) -> HashSet<Value> {
    let all = || graph[id].blocks.iter().flat_map(|&block| graph.blocks[block].instructions());
    let stored: HashSet<Value> =
        all().filter(|at| at.is(LLVMStore)).map(|store| store.operand(1)).collect();
    let mut found = HashSet::new();
    for at in all() {
        let home = graph.home(at).expect("it is in the loop");
        let can_move = match at.opcode() {
            Some(LLVMLoad) => {
                !stored.contains(&at.operand(0))
                    && (at.reads_a_known_object() || is_in_every_iteration(graph, home, id))
            }
            _ => !at.is(LLVMPHI) && !at.touches_memory(),
        };
        let is_fixed = |operand: &Value| match graph.home(*operand) {
            Some(home) if graph[id].blocks.contains(&home) => found.contains(operand),
            _ => true,
        };
        if can_move && at.operands().iter().all(is_fixed) {
            found.insert(at);
        }
    }
    found
}

/// Whether an operand has been made harmless for where its code does not really run, or is tied down.
fn is_masked(value: Value, depth: usize) -> bool {
    let is_bitwise = [LLVMBitCast, LLVMAnd, LLVMOr, LLVMXor, LLVMSExt, LLVMTrunc]
        .into_iter()
        .chain([LLVMInsertElement, LLVMShuffleVector])
        .any(|opcode| value.is(opcode));
    value.is(LLVMCall) && value.callee().is_none()
        || is_bitwise && depth > 0 && value.operands().iter().any(|&it| is_masked(it, depth - 1))
}

impl Emitter<'_> {
    /// Ties each such operation to its place, by a zero that cannot be worked out in vain.
    pub(super) fn tie_down(&self, function: Function) {
        let (graph, int) = (Graph::new(function), self.context.integer(32));
        let mut movables: HashMap<LoopId, HashSet<Value>> = HashMap::new();
        let mut tied: HashSet<Value> = HashSet::new();
        for (block, contents) in graph.blocks.iter().enumerate() {
            let skips = |&id: &LoopId| !is_in_every_iteration(&graph, block, id);
            let Some(id) = graph.loops_around(block).find(skips) else { continue };
            for at in contents.instructions().collect::<Vec<_>>() {
                let operands = at.operands();
                if operands.iter().any(|it| tied.contains(it) && it.block() == at.block()) {
                    tied.insert(at);
                    continue;
                }
                let is_number = |it: &Value| it.ty().scalar().is_float() && !it.is_constant();
                let Some(position) = operands.iter().position(is_number).filter(|_| {
                    harmless(at) != Harmless::Always
                        && !operands.iter().any(|&it| is_masked(it, 10))
                        && movables.entry(id).or_insert_with(|| movable(&graph, id)).contains(&at)
                }) else {
                    continue;
                };
                let builder = Builder::before(at);
                // The second input keeps it apart from the others.
                let inputs = [int.zero(), int.constant(tied.len() as i64)];
                let zero = builder.assembly("", "=r,0,i", int, &inputs).as_pure_call();
                at.set_operand(position, self.mixed(&builder, operands[position], zero));
                tied.insert(at);
            }
        }
    }
}
