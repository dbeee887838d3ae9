//! Finds the loops whose first iterations can show that a size or a pointer is there to be read.
//!
//! ```text
//! for i: if (x[i] > 0) y[i] = m->rows[k][i];
//! ```
//!
//! The guard may not load `m->rows` or `m->rows[k]`, since no `x[i]` need be positive. It may once the original has.

use super::Region;
use super::graph::BlockId;
use crate::limits::MAX_CHAIN;
use crate::llvm::{Block, Opcode::*, Value};
use std::cell::RefCell;

/// A loop that goes on from where a copy of it has stopped.
pub struct LeadIn {
    pub header: Block,
    /// The number of iterations that the copy has run. It is too large if that has not made all the loads.
    pub count: Value,
    /// The loads that new code relies on. Any one of a group will do.
    pub witnesses: RefCell<Vec<Vec<Value>>>,
}

impl Region<'_> {
    /// The one block that leads into the region's outermost loop, that loop's header, and its one latch, if the
    /// region has no other loops than those inside it.
    pub fn sole_loop(&self) -> Option<[BlockId; 3]> {
        let (graph, span) = (self.symbols.graph, &self.symbols.span);
        let id = span.loops(graph).next()?;
        let (header, blocks) = (graph[id].header, &graph[id].blocks);
        span.all_loops(graph).all(|other| blocks.contains(&graph[other].header)).then_some(())?;
        let entrances = graph.predecessors[header].iter().filter(|from| !blocks.contains(from));
        let (&[&entrance], &[latch]) = (&entrances.collect::<Vec<_>>()[..], &graph[id].latches[..])
        else {
            return None;
        };
        let branches = |&it: &BlockId| graph.blocks[it].terminator().is(LLVMBr);
        [entrance, latch].iter().all(branches).then_some([entrance, header, latch])
    }

    /// The same, if that loop can be peeled.
    pub fn loop_to_peel(&self) -> Option<[Block; 3]> {
        let (graph, span) = (self.symbols.graph, &self.symbols.span);
        let ids = self.sole_loop()?;
        let (id, blocks @ [_, header, latch]) =
            (graph.headed_by(ids[1])?, ids.map(|it| graph.blocks[it]));
        // A nest inside it is better off with a guard of its own, which the first iterations would pass too.
        let is_shallow = span.all_loops(graph).all(|it| it == id || graph[it].parent == Some(id));
        // The copy also takes the paths that are set aside.
        let aside = graph[id].blocks.iter().filter(|block| !span.blocks.contains(block));
        let mut unseen = aside.flat_map(|&block| graph.blocks[block].instructions());
        // Alias analysis must still see which object a pointer is in.
        let keeps_its_object = |phi: Value| {
            let step = |it: &Value| it.is(LLVMGetElementPtr).then(|| it.operand(0));
            let next = phi.operand(phi.operand_for(latch));
            !phi.ty().is_pointer() || std::iter::successors(Some(next), step).last() == Some(phi)
        };
        (is_shallow
            && !unseen.any(Value::writes_memory)
            && header.phis().next().is_some()
            && header.phis().all(keeps_its_object))
        .then_some(blocks)
    }

    /// Whether a load has one address throughout the region, whatever the arrays are.
    pub fn has_steady_address(&self, load: Value) -> bool {
        let all = Vec::from_iter(self.symbols.span.instructions(self.symbols.graph));
        let (mut waiting, mut fuel) = (vec![load.operand(0)], MAX_CHAIN);
        while let Some(value) = waiting.pop() {
            if self.symbols.is_inside(value) {
                let is_steady = match value.opcode() {
                    Some(LLVMLoad) => !self.may_overwrite(&all, value),
                    Some(LLVMCall) => !value.touches_memory(),
                    opcode => !matches!(opcode, Some(LLVMPHI | LLVMFreeze)),
                };
                if !is_steady || fuel == 0 {
                    return false;
                }
                fuel -= 1;
                waiting.extend(value.operands());
            }
        }
        true
    }
}
