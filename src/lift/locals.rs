//! Finds the blocks of memory whose contents are dead once the region has run.

use crate::detect::{BlockId, Symbols};
use crate::graphs::reverse_post_order;
use crate::llvm::{Opcode::*, Value};
use std::collections::HashSet;

/// Whether a pointer is always null or the start of a block that the function allocates.
fn allocations(pointer: Value) -> Option<Vec<Value>> {
    let choices = match pointer.opcode()? {
        LLVMPHI => pointer.operands(),
        _ => vec![pointer],
    };
    let blocks: Vec<Value> = choices.into_iter().filter(|choice| !choice.is_null()).collect();
    blocks.iter().all(|block| block.is(LLVMAlloca) || block.is_noalias_result()).then_some(blocks)
}

/// Whether a call with this argument reads nothing through it and keeps no copy of it.
fn only_fills_or_frees(call: Value, pointer: Value) -> bool {
    match call.intrinsic().as_deref() {
        Some("lifetime.start" | "lifetime.end") => true,
        Some("memset" | "memcpy" | "memmove") => call.operand(1) != pointer,
        _ => call.frees(pointer),
    }
}

/// Whether the region could run again on the same block. Its original may then read what was left there.
fn outlives_a_run(symbols: &Symbols, allocation: Value) -> bool {
    let (graph, span, home) = (symbols.graph, &symbols.span, symbols.graph.home(allocation));
    let onward = |block: BlockId| {
        if Some(block) == home { Vec::new() } else { graph.successors[block].clone() }
    };
    Some(span.entry) != home && reverse_post_order(span.exit, onward).contains(&span.entry)
}

/// Whether the block at `pointer` is read by none but the region's `accesses`, in one run of it.
pub fn is_local(symbols: &Symbols, pointer: Value, accesses: &[Value]) -> bool {
    let Some(blocks) = allocations(pointer) else { return false };
    let mut pending = blocks.clone();
    let mut seen: HashSet<Value> = pending.iter().copied().collect();
    while let Some(derived) = pending.pop() {
        for user in derived.users() {
            let is_harmless = match user.opcode() {
                Some(LLVMGetElementPtr | LLVMPHI | LLVMSelect) => {
                    pending.extend(seen.insert(user).then_some(user));
                    true
                }
                Some(LLVMICmp) => true,
                Some(LLVMStore) if user.operand(0) == derived => false,
                _ if symbols.is_inside(user) => accesses.contains(&user) && !user.is(LLVMCall),
                Some(LLVMStore) => true,
                Some(LLVMCall) => only_fills_or_frees(user, derived),
                _ => false,
            };
            if !is_harmless {
                return false;
            }
        }
    }
    !blocks.into_iter().any(|block| outlives_a_run(symbols, block))
}
