//! The blocks of a statement that branches on data, as a tree that code under masks can follow.
//!
//! A block hangs below its dominator. If that lies in loops which the block is outside of, it hangs below the
//! outermost one's header instead, and runs *after* that loop.

use super::{Op, Statement};
use crate::graphs::{dominators, reverse_post_order, reversed};
use std::ops::Range;

/// One block. Blocks are numbered by their labels.
pub struct Block {
    pub operations: Range<usize>,
    /// `None` leaves the statement.
    pub targets: Vec<Option<usize>>,
    /// The operation whose value picks the target.
    pub test: Option<usize>,
    /// The blocks that lead here, each once.
    pub sources: Vec<usize>,
    /// The headers of the loops around it, outermost first.
    pub loops: Vec<usize>,
    pub parent: usize,
    pub is_after_a_loop: bool,
    /// Whether all that gets to its parent gets here too, and just once.
    pub rejoins: bool,
}

/// A statement's blocks. One that does not branch has a single block.
pub struct Control {
    pub blocks: Vec<Block>,
    /// For each operation, its block.
    pub homes: Vec<usize>,
    /// Whether each loop is entered only by its header.
    pub is_reducible: bool,
}

impl Control {
    pub fn new(statement: &Statement) -> Control {
        let homes = statement.blocks();
        let block = |number: usize| {
            let [start, end] = [number, number + 1].map(|it| homes.partition_point(|&at| at < it));
            let (test, targets) = match statement.operations[start..end].last().map(|it| &it.op) {
                Some(Op::Branch { condition, targets }) => (*condition, targets.clone()),
                _ => (None, vec![None]),
            };
            Block {
                operations: start..end,
                targets,
                test,
                sources: Vec::new(),
                loops: Vec::new(),
                parent: 0,
                is_after_a_loop: false,
                rejoins: true,
            }
        };
        let blocks = (0..=homes.last().copied().unwrap_or(0)).map(block).collect();
        let mut control = Control { blocks, homes, is_reducible: true };
        control.find_tree();
        control
    }

    fn find_tree(&mut self) {
        let successors: Vec<Vec<usize>> =
            self.blocks.iter().map(|it| it.targets.iter().flatten().copied().collect()).collect();
        let mut sources = reversed(&successors);
        sources.iter_mut().for_each(Vec::dedup);
        let above = dominators(&sources);
        for header in 0..sources.len() {
            let mut members = Vec::new();
            for &latch in sources[header].iter().filter(|&&from| from >= header) {
                let back = |at: usize| if at == header { Vec::new() } else { sources[at].clone() };
                members.extend(reverse_post_order(latch, back));
            }
            members.sort_unstable();
            members.dedup();
            self.is_reducible &= !members.contains(&0);
            members.into_iter().for_each(|member| self.blocks[member].loops.push(header));
            self.blocks[header].sources = sources[header].clone();
        }
        for (number, &dominator) in above.iter().enumerate().skip(1) {
            let left = self.left_between(dominator, number).next();
            let block = &mut self.blocks[number];
            (block.parent, block.is_after_a_loop) = (left.unwrap_or(dominator), left.is_some());
            self.blocks[number].rejoins = self.is_sure_to_follow(number);
        }
    }

    /// The headers of the loops around one block that are not around another, outermost first.
    pub fn left_between(&self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        let around = self.blocks[from].loops.iter().copied();
        around.filter(move |header| !self.blocks[to].loops.contains(header))
    }

    fn is_sure_to_follow(&self, number: usize) -> bool {
        let Block { parent, loops, .. } = &self.blocks[number];
        let onward = |at: usize| {
            let targets = self.blocks[at].targets.iter().flatten().copied();
            targets.filter(|&to| to != number).collect()
        };
        let strays = |from: usize| {
            let repeats = |to: usize| to != number && to <= from && loops.contains(&to);
            self.blocks[from].targets.iter().any(|to| to.is_none_or(repeats))
        };
        !reverse_post_order(*parent, onward).into_iter().any(strays)
    }

    pub fn is_header(&self, number: usize) -> bool {
        self.blocks[number].loops.last() == Some(&number)
    }

    /// The blocks directly below one, in their order: those that run within it, or those after its loop.
    pub fn children(&self, parent: usize, is_after: bool) -> Vec<usize> {
        let is_child = |&number: &usize| {
            let block = &self.blocks[number];
            (block.parent, block.is_after_a_loop) == (parent, is_after)
        };
        (parent + 1..self.blocks.len()).filter(is_child).collect()
    }

    /// A block and the ones above it, up to the first.
    pub fn ancestors(&self, number: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(number), |&at| (at > 0).then(|| self.blocks[at].parent))
    }

    /// Whether an edge is the only one into its target from before it, or the only one back to it, and leaves no
    /// loop. Whatever is in the target has then come that way just now.
    pub fn is_only_way(&self, from: usize, to: usize) -> bool {
        let mut alike = self.blocks[to].sources.iter().filter(|&&it| (it < to) == (from < to));
        alike.all(|&other| other == from) && self.left_between(from, to).next().is_none()
    }
}
