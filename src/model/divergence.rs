//! Divergence analysis: which of a statement's values and branches differ from lane to lane.
//!
//! A value that is the same in all the lanes that run is *uniform*, and stays a scalar. So does a branch on it.
//! Any other branch parts the lanes, and the blocks behind it run under a mask until they meet again.

use super::control::Control;
use super::steps::{self, Step, moves};
use super::{Op, Scop, StatementId, Storage};

/// What the analysis finds for one statement, along one direction.
pub struct Divergence {
    pub control: Control,
    /// By the operation.
    pub is_varying: Vec<bool>,
    /// By the block: whether only some of its parent's lanes may take a given edge into it.
    pub is_entered_apart: Vec<bool>,
    /// By the header: whether lanes may leave its loop at different times.
    pub is_left_apart: Vec<bool>,
    /// By the operation, for integers and addresses.
    pub steps: Vec<Option<Step>>,
}

/// A set of lanes: those that enter a block, or those that are still in its loop.
#[derive(Clone, Copy, PartialEq)]
enum Mask {
    Entering(usize),
    Staying(usize),
}

impl Divergence {
    /// `shift` says how the counters differ from one column to the next.
    pub fn new(scop: &Scop, id: StatementId, shift: &[i64]) -> Divergence {
        let (control, operations) = (Control::new(&scop[id]), &scop[id].operations);
        let varies = |op: &Op| match op {
            Op::Index(index) => index.terms.iter().any(|(_, function)| moves(function, shift)),
            Op::Read(read) => {
                matches!(scop[read.array].storage, Storage::Lanes)
                    || read.subscripts().unwrap_or_default().iter().any(|it| moves(it, shift))
            }
            _ => false,
        };
        let mut found = Divergence {
            is_varying: operations.iter().map(|it| varies(&it.op)).collect(),
            is_entered_apart: vec![false; control.blocks.len()],
            is_left_apart: vec![false; control.blocks.len()],
            steps: Vec::new(),
            control,
        };
        while found.spread(scop, id) {}
        for at in 0..operations.len() {
            found.steps.push(steps::step(&found, scop, id, at, shift));
        }
        found
    }

    /// Whether the lanes that have left a value's loop may have different values of it.
    pub fn is_kept_in_lanes(&self, at: usize) -> bool {
        let loops = &self.control.blocks[self.control.homes[at]].loops;
        self.is_varying[at] || loops.iter().any(|&header| self.is_left_apart[header])
    }

    /// Whether a value varies as a block sees it.
    pub fn varies_in(&self, at: usize, block: usize) -> bool {
        match self.control.left_between(self.control.homes[at], block).next() {
            Some(_) => self.is_kept_in_lanes(at),
            None => self.is_varying[at],
        }
    }

    /// Whether lanes take an edge only all together.
    pub fn is_taken_together(&self, from: usize, to: usize) -> bool {
        !if from < to { self.is_entered_apart[to] } else { self.is_left_apart[to] }
    }

    /// Whether a block may run in fewer lanes than the statement does.
    pub fn is_masked(&self, block: usize) -> bool {
        self.mask_within(block) != Mask::Entering(0)
    }

    fn mask_within(&self, block: usize) -> Mask {
        if self.is_left_apart[block] { Mask::Staying(block) } else { self.mask_into(block) }
    }

    fn mask_into(&self, block: usize) -> Mask {
        match block == 0 || self.is_entered_apart[block] && !self.control.blocks[block].rejoins {
            true => Mask::Entering(block),
            false => self.mask_above(block),
        }
    }

    fn mask_above(&self, block: usize) -> Mask {
        let this = &self.control.blocks[block];
        if this.is_after_a_loop {
            self.mask_into(this.parent)
        } else {
            self.mask_within(this.parent)
        }
    }

    /// Whether all the lanes of a mask get to a block's end, and go on the same way.
    fn moves_as_one(&self, block: usize, mask: Mask) -> bool {
        self.mask_within(block) == mask
            && self.control.blocks[block].test.is_none_or(|test| !self.varies_in(test, block))
    }

    /// One round of the analysis. Returns whether it found more.
    fn spread(&mut self, scop: &Scop, id: StatementId) -> bool {
        let before =
            [&self.is_varying, &self.is_entered_apart, &self.is_left_apart].map(Vec::clone);
        for number in 0..self.control.blocks.len() {
            let mut entrances =
                self.control.blocks[number].sources.iter().filter(|&&it| it < number);
            let is_apart = entrances.any(|&from| !self.moves_as_one(from, self.mask_above(number)));
            self.is_entered_apart[number] |= is_apart;
            for at in self.control.blocks[number].operations.clone() {
                let varies = match &scop[id].operations[at].op {
                    Op::Phi(ways) => ways.iter().any(|&(from, value)| {
                        let is_sure = self.control.is_only_way(from, number);
                        self.varies_in(value, from)
                            || !is_sure && !self.is_taken_together(from, number)
                    }),
                    op => op.operands().into_iter().any(|it| self.varies_in(it, number)),
                };
                self.is_varying[at] |= varies;
            }
        }
        for (number, block) in self.control.blocks.iter().enumerate() {
            for &header in &block.loops {
                let is_on =
                    |to: usize| to != header && self.control.blocks[to].loops.contains(&header);
                let decides = !block.targets.iter().all(|to| to.is_some_and(is_on));
                let is_apart = decides && !self.moves_as_one(number, self.mask_within(header));
                self.is_left_apart[header] |= is_apart;
            }
        }
        before.each_ref() != [&self.is_varying, &self.is_entered_apart, &self.is_left_apart]
    }
}
