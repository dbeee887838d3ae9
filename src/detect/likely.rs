//! Guesses which way a branch usually goes. A wrong guess costs speed, never a result.

use super::contiguity::{DESCRIPTOR, FIRST_STRIDE};
use super::graph::{BlockId, Graph};
use super::symbols::underlying;
use crate::heuristics::{RARE_EDGE_RATIO, SMALL_SIZE};
use crate::llvm::{Opcode::*, Predicate::*, RealPredicate::*, Value};
use std::collections::HashSet;

/// Whether a value is the distance between two pointers, in bytes.
pub(super) fn is_a_distance(bytes: Value) -> bool {
    bytes.is(LLVMSub) && bytes.operands().into_iter().all(|end| end.is(LLVMPtrToInt))
}

/// Whether a value is loaded anew for each run of an innermost loop, like the length of a sparse row, and so
/// may well be nothing. The length that is kept beside a row's pointer is taken to be the same for all rows.
fn is_own_length(graph: &Graph, value: Value) -> bool {
    let home = graph.home(value).filter(|_| value.is(LLVMLoad));
    let Some(id) = home.and_then(|home| graph.innermost[home]) else { return false };
    let is_inside = |it: Value| graph.home(it).is_some_and(|home| graph[id].blocks.contains(&home));
    let (address, table) = (value.operand(0), underlying(graph, value.operand(0)));
    let moves =
        address.is(LLVMGetElementPtr) && address.operands().into_iter().skip(1).any(is_inside);
    let has_nests = || {
        let mut parents = graph.loops.iter().filter_map(|inner| inner.parent);
        parents.any(|parent| graph[parent].parent == Some(id))
    };
    let has_rows = || {
        let mut all = graph.blocks.iter().flat_map(|block| block.instructions());
        all.any(|it| {
            it.is(LLVMLoad) && it.ty().is_pointer() && underlying(graph, it.operand(0)) == table
        })
    };
    moves && !has_nests() && !has_rows()
}

/// The values that the loops' exits depend on, and that are loaded or computed outside all loops.
pub fn sizes(graph: &Graph) -> HashSet<Value> {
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
            // What chooses between two sizes is none itself.
            Some(LLVMSelect) if value.ty().integer_bits() != Some(1) => {
                waiting.extend(&value.operands()[1..])
            }
            Some(LLVMSub) if value.operand(0).constant() == Some(0) => {}
            Some(
                LLVMICmp | LLVMAdd | LLVMSub | LLVMZExt | LLVMSExt | LLVMTrunc | LLVMFreeze
                | LLVMAnd | LLVMPtrToInt | LLVMSelect,
            ) => waiting.extend(value.operands()),
            Some(LLVMAShr | LLVMLShr | LLVMSDiv)
                if is_a_distance(value.operand(0)) || value.operand(0).is(LLVMShl) =>
            {
                waiting.push(value.operand(0))
            }
            Some(LLVMShl) if value.operand(1).constant() == Some(32) => {
                waiting.push(value.operand(0))
            }
            Some(LLVMCall) if value.intrinsic().is_some() => waiting.extend(value.operands()),
            Some(LLVMPHI) => {
                let enters = |&(from, _): &(_, Value)| graph.id(from) < graph.home(value);
                waiting.extend(value.incoming().into_iter().filter(enters).map(|(_, start)| start));
            }
            _ => {}
        }
    }
    seen.retain(|&value| {
        // What is left over after whole blocks or an unrolled loop may well be nothing.
        let is_remainder = matches!(value.opcode(), Some(LLVMURem | LLVMSRem))
            || value.is(LLVMAnd)
                && value.operand(1).constant().is_some_and(|limit| (0..256).contains(&limit));
        value.constant().is_none()
            && !is_remainder
            && !is_own_length(graph, value)
            && (value.is(LLVMLoad)
                || graph.home(value).is_none_or(|block| graph.innermost[block].is_none()))
    });
    // A size that is loaded again after each store comes round an outer loop in PHIs.
    let mut waiting: Vec<Value> = seen.iter().copied().filter(|value| value.is(LLVMLoad)).collect();
    while let Some(size) = waiting.pop() {
        let is_reloaded = |phi: &Value| {
            phi.is(LLVMPHI)
                && phi.incoming().iter().all(|(_, value)| value.is(LLVMLoad) || value.is(LLVMPHI))
        };
        waiting
            .extend(size.users().into_iter().filter(is_reloaded).filter(|&phi| seen.insert(phi)));
    }
    seen
}

/// The outcome of a test when every size is large, if that settles it. `unit_strides` also takes a
/// stride that is compared with the size of an element to equal it.
pub fn for_large_sizes(
    test: Value,
    sizes: &HashSet<Value>,
    unit_strides: bool,
    depth: u32,
) -> Option<bool> {
    let part = |at| {
        if depth < 8 {
            for_large_sizes(test.operand(at), sizes, unit_strides, depth + 1)
        } else {
            None
        }
    };
    let both = |a, b| part(a).filter(|&outcome| Some(outcome) == part(b));
    let is_size = |value: Value| {
        sizes.contains(&value) || value.is(LLVMTrunc) && sizes.contains(&value.operand(0))
    };
    let is_equal = || match test.predicate() {
        LLVMIntEQ => Some(true),
        LLVMIntNE => Some(false),
        _ => None,
    };
    match test.opcode()? {
        LLVMFreeze => part(0),
        LLVMAnd | LLVMOr => both(0, 1),
        LLVMSelect if test.operand(2).constant().is_some() => {
            both(0, 1).filter(|_| test.operand(2).constant() == Some(0))
        }
        LLVMSelect if test.operand(1).constant() == Some(-1) => both(0, 2),
        LLVMICmp if test.operand(0).ty().is_pointer() => {
            is_equal().filter(|_| test.operands().into_iter().all(is_size)).map(|equal| !equal)
        }
        LLVMICmp if is_size(test.operand(0)) => {
            let limit =
                test.operand(1).constant().filter(|limit| (-1..=SMALL_SIZE).contains(limit))?;
            match test.predicate() {
                LLVMIntSGT | LLVMIntSGE | LLVMIntNE => Some(true),
                LLVMIntSLT | LLVMIntSLE | LLVMIntEQ => Some(false),
                LLVMIntUGT | LLVMIntUGE => (limit >= 0).then_some(true),
                LLVMIntULT | LLVMIntULE => (limit >= 0).then_some(false),
            }
        }
        LLVMICmp if unit_strides && matches!(test.operand(1).constant(), Some(4 | 8 | 16)) => {
            let stride = test.operand(0);
            is_equal().filter(|_| {
                stride.is(LLVMLoad)
                    && (stride.users().iter().any(|user| user.is(LLVMMul))
                        || is_first_stride(stride))
            })
        }
        _ => None,
    }
}

/// Whether a load reads the stride of a descriptor's first dimension.
fn is_first_stride(load: Value) -> bool {
    let place = load.operand(0);
    load.accessed_field().is_some_and(|(ty, _)| ty == DESCRIPTOR)
        && place.is(LLVMGetElementPtr)
        && place.operands().len() == 2
        && place.operand(1).constant() == Some(FIRST_STRIDE)
}

/// If a branch tests whether strides are one element: its outcome when they are.
pub fn if_contiguous(jump: Value, sizes: &HashSet<Value>) -> Option<bool> {
    let test = jump.condition().filter(|_| jump.is(LLVMBr))?;
    for_large_sizes(test, sizes, true, 0)
        .filter(|_| for_large_sizes(test, sizes, false, 0).is_none())
}

/// Whether a condition compares floating-point values.
pub fn tests_floats(test: Value, depth: u32) -> bool {
    match test.opcode() {
        Some(LLVMFCmp) => true,
        Some(LLVMAnd | LLVMOr | LLVMXor | LLVMSelect | LLVMFreeze) if depth < 4 => {
            test.operands().into_iter().any(|part| tests_floats(part, depth + 1))
        }
        _ => false,
    }
}

/// The outcome of a test if no floating-point value in it equals the constant that it is compared
/// with. Its other parts are taken to agree.
fn when_unequal(test: Value, depth: u32) -> Option<bool> {
    match test.opcode()? {
        LLVMFCmp if test.operand(1).owner().is_none() => match test.real_predicate() {
            LLVMRealOEQ | LLVMRealUEQ => Some(false),
            LLVMRealONE | LLVMRealUNE => Some(true),
            _ => None,
        },
        LLVMAnd | LLVMOr | LLVMSelect | LLVMFreeze if depth < 4 => {
            test.operands().into_iter().find_map(|part| when_unequal(part, depth + 1))
        }
        _ => None,
    }
}

/// The instructions that only the way through `start` leads to.
pub fn behind(graph: &Graph, start: BlockId) -> impl Iterator<Item = Value> {
    let is_private = graph.predecessors[start].iter().filter(|&&from| from < start).count() == 1;
    (start..graph.blocks.len())
        .filter(move |&block| is_private && graph.dominates(start, block))
        .flat_map(|block| graph.blocks[block].instructions())
}

/// The successor that a branch on floating-point data in a loop takes when something has gone wrong:
/// it leaves a whole nest early, or its weights call it rare and it leads to a call, or it goes round a
/// loop because a value is exactly some constant.
pub fn speculated_exit(graph: &Graph, block: BlockId) -> Option<BlockId> {
    let terminator = graph.blocks[block].terminator();
    let inner = graph.innermost[block].filter(|_| terminator.is(LLVMBr))?;
    let test = terminator.condition().filter(|&test| tests_floats(test, 0))?;
    let varies = graph.home(test).is_some_and(|home| graph.innermost[home].is_some());
    let (targets, weights) = (&graph.successors[block], terminator.branch_weights());
    let is_exceptional = |&at: &usize| {
        let left = graph
            .loops_around(block)
            .take_while(|&id| !graph[id].blocks.contains(&targets[at]))
            .last();
        let leaves_a_nest =
            left.is_some_and(|id| graph.loops.iter().any(|other| other.parent == Some(id)));
        let is_rare =
            weights.len() == 2 && weights[at].saturating_mul(RARE_EDGE_RATIO) <= weights[1 - at];
        let calls = || {
            behind(graph, targets[at]).any(|call| call.is(LLVMCall) && call.intrinsic().is_none())
        };
        let skips_a_loop = || {
            let has_loop = |start| {
                behind(graph, start)
                    .any(|at| graph.home(at).and_then(|home| graph.headed_by(home)).is_some())
            };
            varies
                && left.is_none()
                && when_unequal(test, 0) == Some(at == 1)
                && has_loop(targets[1 - at])
        };
        graph[inner].blocks.contains(&targets[1 - at])
            && (leaves_a_nest || is_rare && calls() || skips_a_loop())
    };
    (0..2).find(is_exceptional).map(|at| targets[at])
}
