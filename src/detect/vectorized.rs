//! Asks LLVM which of a function's loops it will vectorize, by running its passes on a copy.

use super::graph::Graph;
use crate::heuristics::MIN_BUNDLE;
use crate::llvm::{Analyses, Block, Opcode::*, Part, Trial, Value};
use crate::model::LoopId;
use std::collections::{HashMap, HashSet};

/// The vector intrinsics that take about as long as scalar code.
const LANE_BY_LANE: [&str; 4] = ["masked.gather", "masked.scatter", "fptosi.sat", "fptoui.sat"];

/// What LLVM makes of a loop.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    InVectors,
    /// It runs in vectors with one of those intrinsics, or has a body of many stores that all stay scalar.
    /// Either way, the copies of a loop that was unrolled into it do not run side by side.
    Unbundled,
}

/// The treatment of the loops that have one, by their headers.
pub struct Vectorized(HashMap<Block, Treatment>);

impl Vectorized {
    pub fn of(host: &Analyses) -> Vectorized {
        let graph = Graph::new(host.function);
        let blocks = (0..graph.blocks.len()).filter(|&block| graph.innermost[block].is_some());
        let all = blocks.flat_map(|block| graph.blocks[block].instructions());
        let marked: Vec<Value> = all.filter(|it| !it.is(LLVMPHI) && !it.is(LLVMBr)).collect();
        let trial = Trial::new(host, &marked);
        let loop_of = |copy: Value| graph.innermost[graph.home(marked[trial.mark(copy)?])?];
        let loops_with = |is_it: &dyn Fn(&Value) -> bool| -> HashSet<LoopId> {
            trial.instructions().filter(is_it).filter_map(loop_of).collect()
        };
        let is_vector = |it: &Value| {
            let value = if it.is(LLVMStore) { it.operand(0) } else { *it };
            value.ty().lanes().is_some()
        };
        trial.run(Part::Loops);
        let in_vectors = loops_with(&is_vector);
        let mut unbundled =
            loops_with(&|it| it.intrinsic().is_some_and(|name| LANE_BY_LANE.contains(&&name[..])));
        let is_unrolled = |id: &LoopId| {
            let body = graph.blocks[graph[*id].header].instructions();
            graph[*id].blocks.len() == 1 && body.filter(|it| it.is(LLVMStore)).count() >= MIN_BUNDLE
        };
        let unrolled: HashSet<LoopId> =
            graph.loop_ids().filter(|id| !in_vectors.contains(id)).filter(is_unrolled).collect();
        if !unrolled.is_empty() {
            trial.run(Part::Slp);
            unbundled.extend(&unrolled - &loops_with(&is_vector));
        }
        let all = (in_vectors.iter().map(|id| (id, Treatment::InVectors)))
            .chain(unbundled.iter().map(|id| (id, Treatment::Unbundled)));
        Vectorized(all.map(|(id, it)| (graph.blocks[graph[*id].header], it)).collect())
    }

    /// Whether the loop with this header runs well in vectors.
    pub fn is_good(&self, header: Block) -> bool {
        self.0.get(&header) == Some(&Treatment::InVectors)
    }

    /// Whether LLVM is known to make no vectors of the copies in its body.
    pub fn is_unbundled(&self, header: Block) -> bool {
        self.0.get(&header) == Some(&Treatment::Unbundled)
    }
}
