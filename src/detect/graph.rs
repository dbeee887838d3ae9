//! A function's control-flow graph, with its dominators and loops.

use crate::graphs::{dominators, reverse_post_order, reversed};
use crate::llvm::{Block, Function, Location, Value};
use crate::model::LoopId;
use std::collections::{BTreeSet, HashMap};

/// A block's position in reverse post-order.
pub type BlockId = usize;

/// A natural loop.
pub struct NaturalLoop {
    pub header: BlockId,
    pub parent: Option<LoopId>,
    pub blocks: BTreeSet<BlockId>,
    pub latches: Vec<BlockId>,
}

/// The blocks that can be reached from the entry.
pub struct Graph {
    pub function: Function,
    pub blocks: Vec<Block>,
    ids: HashMap<Block, BlockId>,
    /// One for each edge, in the terminator's order.
    pub successors: Vec<Vec<BlockId>>,
    pub predecessors: Vec<Vec<BlockId>>,
    pub dominator: Vec<BlockId>,
    /// Outer loops come before inner ones.
    pub loops: Vec<NaturalLoop>,
    pub innermost: Vec<Option<LoopId>>,
}

impl Graph {
    pub fn new(function: Function) -> Graph {
        let blocks = reverse_post_order(function.blocks()[0], Block::successors);
        let ids: HashMap<Block, BlockId> =
            blocks.iter().enumerate().map(|(id, &block)| (block, id)).collect();
        let successors: Vec<Vec<BlockId>> = blocks
            .iter()
            .map(|block| block.successors().iter().map(|to| ids[to]).collect())
            .collect();
        let predecessors = reversed(&successors);
        let dominator = dominators(&predecessors);
        let innermost = vec![None; blocks.len()];
        let mut graph = Graph {
            function,
            blocks,
            ids,
            successors,
            predecessors,
            dominator,
            loops: Vec::new(),
            innermost,
        };
        (0..graph.blocks.len()).for_each(|header| graph.add_loop(header));
        graph
    }

    fn add_loop(&mut self, header: BlockId) {
        let latches: Vec<BlockId> = self.predecessors[header]
            .iter()
            .copied()
            .filter(|&from| self.dominates(header, from))
            .collect();
        if latches.is_empty() {
            return;
        }
        let mut blocks = BTreeSet::from([header]);
        let mut waiting = latches.clone();
        while let Some(block) = waiting.pop() {
            if blocks.insert(block) {
                waiting.extend(&self.predecessors[block]);
            }
        }
        let parent = self.innermost[header];
        blocks.iter().for_each(|&block| self.innermost[block] = Some(LoopId(self.loops.len())));
        self.loops.push(NaturalLoop { header, parent, blocks, latches });
    }

    pub fn id(&self, block: Block) -> Option<BlockId> {
        self.ids.get(&block).copied()
    }

    /// The block of an instruction.
    pub fn home(&self, value: Value) -> Option<BlockId> {
        self.id(value.block()?)
    }

    pub fn dominates(&self, above: BlockId, mut block: BlockId) -> bool {
        while block > above {
            block = self.dominator[block];
        }
        block == above
    }

    /// The loops around a block, innermost first.
    pub fn loops_around(&self, block: BlockId) -> impl Iterator<Item = LoopId> {
        std::iter::successors(self.innermost[block], |&inner| self[inner].parent)
    }

    /// The loop that starts at `block`.
    pub fn headed_by(&self, block: BlockId) -> Option<LoopId> {
        self.innermost[block].filter(|&found| self[found].header == block)
    }

    /// The block's name, or a number if it has none.
    pub fn name(&self, block: BlockId) -> String {
        Some(self.blocks[block].as_value().name())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("bb{block}"))
    }

    /// Where the loop starts in the source.
    pub fn location(&self, id: LoopId) -> Location {
        let properties = self.blocks[self[id].latches[0]].terminator().loop_properties();
        let instructions =
            self[id].blocks.iter().flat_map(|&block| self.blocks[block].instructions());
        (properties.into_iter().filter_map(|property| property.as_location()))
            .chain(instructions.map(Value::location))
            .find(|location| location.position().is_some())
            .unwrap_or(Location::NONE)
    }

    /// The names of the properties in the loop's metadata.
    pub fn properties(&self, id: LoopId) -> Vec<String> {
        let all = self[id]
            .latches
            .iter()
            .flat_map(|&latch| self.blocks[latch].terminator().loop_properties());
        all.filter_map(|property| self.function.context().property_name(property)).collect()
    }

    pub fn loop_ids(&self) -> impl Iterator<Item = LoopId> + use<> {
        (0..self.loops.len()).map(LoopId)
    }
}

impl std::ops::Index<LoopId> for Graph {
    type Output = NaturalLoop;
    fn index(&self, id: LoopId) -> &NaturalLoop {
        &self.loops[id.0]
    }
}
