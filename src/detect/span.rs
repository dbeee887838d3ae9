//! The blocks between two blocks.

use super::Paths;
use super::graph::{BlockId, Graph};
use crate::graphs::reverse_post_order;
use crate::llvm::Value;
use crate::model::LoopId;
use std::collections::BTreeSet;

/// The blocks on the kept paths from `entry` up to, and without, `exit`.
#[derive(Clone)]
pub struct Span {
    pub entry: BlockId,
    pub exit: BlockId,
    pub blocks: BTreeSet<BlockId>,
    /// Whether the region starts at the entry block's terminator.
    pub skips_entry_body: bool,
    /// The loops within a unit. The model sees neither them nor their counters, and unless a method says
    /// so, they do not count as the span's loops.
    pub opaque_loops: BTreeSet<LoopId>,
    /// The blocks of those units.
    pub opaque: BTreeSet<BlockId>,
}

impl Span {
    /// The span, if `entry` dominates it and each loop lies either all in it or all around it.
    pub fn between(paths: &Paths, entry: BlockId, exit: BlockId) -> Option<Span> {
        let graph = &paths.graph;
        let onward =
            |block: BlockId| paths.kept[block].iter().copied().filter(|&to| to != exit).collect();
        let blocks: BTreeSet<BlockId> = reverse_post_order(entry, onward).into_iter().collect();
        let is_whole = |&block: &BlockId| {
            graph.dominates(entry, block)
                && !paths.kept[block].is_empty()
                && graph.headed_by(block).is_none_or(|id| !graph[id].blocks.contains(&exit))
        };
        let skips_entry_body = graph.headed_by(entry).is_none();
        (entry != exit && paths.reached[entry] && blocks.iter().all(is_whole)).then_some(Span {
            entry,
            exit,
            blocks,
            skips_entry_body,
            opaque_loops: BTreeSet::new(),
            opaque: BTreeSet::new(),
        })
    }

    /// The blocks that control can get to from the exit without entering the span again.
    pub(super) fn after(&self, graph: &Graph) -> BTreeSet<BlockId> {
        let onward = |block: BlockId| {
            graph.successors[block].iter().copied().filter(|&to| to != self.entry).collect()
        };
        reverse_post_order(self.exit, onward).into_iter().collect()
    }

    pub fn runs_body_of(&self, block: BlockId) -> bool {
        self.blocks.contains(&block) && !(self.skips_entry_body && block == self.entry)
    }

    pub fn has_loop(&self, graph: &Graph, id: LoopId) -> bool {
        self.blocks.contains(&graph[id].header) && !self.is_opaque(id)
    }

    pub fn is_opaque(&self, id: LoopId) -> bool {
        self.opaque_loops.contains(&id)
    }

    /// Whether the blocks of a unit become a statement that branches.
    pub fn branches(&self, unit: &[BlockId]) -> bool {
        unit.len() > 1 || unit.iter().any(|block| self.opaque.contains(block))
    }

    /// The opaque loops around a block, outermost first.
    pub fn opaque_loops_around(&self, graph: &Graph, block: BlockId) -> Vec<LoopId> {
        let mut loops: Vec<LoopId> =
            graph.loops_around(block).filter(|&id| self.is_opaque(id)).collect();
        loops.reverse();
        loops
    }

    pub fn loops<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = LoopId> + 'a {
        self.all_loops(graph).filter(|&id| !self.is_opaque(id))
    }

    /// Those that have no other in them, but for opaque ones.
    pub fn innermost_loops(&self, graph: &Graph) -> Vec<LoopId> {
        let is_innermost = |&id: &LoopId| !self.loops(graph).any(|it| graph[it].parent == Some(id));
        self.loops(graph).filter(is_innermost).collect()
    }

    /// The opaque loops too.
    pub fn all_loops<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = LoopId> + 'a {
        self.blocks.iter().filter_map(|&block| graph.headed_by(block))
    }

    pub fn loop_count(&self, graph: &Graph) -> usize {
        self.loops(graph).count()
    }

    /// The region's loops around a block, outermost first.
    pub fn loops_around(&self, graph: &Graph, block: BlockId) -> Vec<LoopId> {
        let mut loops: Vec<LoopId> =
            graph.loops_around(block).filter(|&id| self.has_loop(graph, id)).collect();
        loops.reverse();
        loops
    }

    pub fn depth(&self, graph: &Graph) -> usize {
        self.blocks.iter().map(|&block| self.loops_around(graph, block).len()).max().unwrap_or(0)
    }

    /// The instructions of one block that belong to the region.
    pub fn body(&self, graph: &Graph, block: BlockId) -> Vec<Value> {
        let block_in_ir = graph.blocks[block];
        if self.runs_body_of(block) {
            block_in_ir.instructions().collect()
        } else {
            vec![block_in_ir.terminator()]
        }
    }

    pub fn instructions<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Value> + 'a {
        self.blocks.iter().flat_map(|&block| self.body(graph, block))
    }
}
