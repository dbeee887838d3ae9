//! Asks LLVM which of a function's loops it will vectorize, by running its passes on a copy.

use super::graph::Graph;
use crate::llvm::{Analyses, Block, Opcode::*, Part, Trial, Value};
use std::collections::{HashMap, HashSet};

/// The vector intrinsics that take about as long as scalar code.
const LANE_BY_LANE: [&str; 4] = ["masked.gather", "masked.scatter", "fptosi.sat", "fptoui.sat"];

/// The headers of the loops that LLVM runs in vectors, each with whether it does so without one of those.
pub struct Vectorized(HashMap<Block, bool>);

impl Vectorized {
    pub fn of(host: &Analyses) -> Vectorized {
        let graph = Graph::new(host.function);
        let blocks = (0..graph.blocks.len()).filter(|&block| graph.innermost[block].is_some());
        let all = blocks.flat_map(|block| graph.blocks[block].instructions());
        let marked: Vec<Value> = all.filter(|it| !it.is(LLVMPHI) && !it.is(LLVMBr)).collect();
        let trial = Trial::new(host, &marked);
        trial.run(Part::Loops);
        let loop_of = |copy: Value| graph.innermost[graph.home(marked[trial.mark(copy)?])?];
        let is_vector = |it: &Value| {
            let value = if it.is(LLVMStore) { it.operand(0) } else { *it };
            value.ty().lanes().is_some()
        };
        let is_scattered =
            |it: &Value| it.intrinsic().is_some_and(|name| LANE_BY_LANE.contains(&&name[..]));
        let good: HashSet<_> = trial.instructions().filter(is_vector).filter_map(loop_of).collect();
        let bad: HashSet<_> =
            trial.instructions().filter(is_scattered).filter_map(loop_of).collect();
        Vectorized(
            good.iter().map(|id| (graph.blocks[graph[*id].header], !bad.contains(id))).collect(),
        )
    }

    /// Whether the loop with this header runs well in vectors, unless it does not run in any.
    pub fn is_good(&self, header: Block) -> Option<bool> {
        self.0.get(&header).copied()
    }
}
