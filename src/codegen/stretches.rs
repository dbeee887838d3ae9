//! Cuts a loop into stretches between its rare events, such as the growth of a vector.
//!
//! ```text
//! for i < n: { ...; v.push(x); }
//!   =>   while i < n: for max(min(v.capacity - v.len, n - i), 1) values of i: { ...; v.push(x); }
//! ```
//!
//! A stretch is a regular nest, whose guard can pass. Only the iterations with an event are left to the original.
//! No result depends on how long the stretches are.

use crate::detect::{Candidate, Countdown, Cut, Graph, Outcome};
use crate::heuristics::MAX_MISSED_STRETCHES;
use crate::llvm::{Block, Builder, Opcode::*, Predicate::*, Value};
use std::collections::HashMap;

/// The loop around the stretches. Dropping it restores the function, unless it is to be kept.
pub struct Stretches {
    cut: Option<Cut>,
    /// Where a stretch starts, its own latch, and where it leads to.
    blocks: [Block; 3],
    /// The test and the successors that the loop's latch had.
    test: Value,
    successors: Vec<Block>,
    exit: Block,
    /// Each PHI of the header, and its first value.
    firsts: Vec<(Value, Value)>,
    /// The test that a stretch goes on.
    has_more: Value,
    /// What the header and the latch have gained.
    added: Vec<Value>,
    /// The jumps to the header and to the exit, in the order of their uses.
    jumps: Vec<Value>,
}

/// The iterations of the next stretch. `ahead` has what the header's PHIs are at its start.
fn length(builder: &Builder, cut: &Cut, mut ahead: HashMap<Value, Value>) -> Value {
    let count = builder.function().context().integer(64);
    for (step, operands) in &cut.steps {
        let operands: Vec<Value> = operands.iter().map(|it| *ahead.get(it).unwrap_or(it)).collect();
        ahead.insert(*step, builder.copy(*step, &operands, step.ty()));
    }
    let times = |test: &Countdown| {
        let [from, to] = test.ends.map(|it| match *ahead.get(&it).unwrap_or(&it) {
            pointer if it.ty().is_pointer() => builder.cast(LLVMPtrToInt, pointer, count),
            number => builder.resize(number, count, true),
        });
        let rounding = count.constant(test.pace - i64::from(!test.is_inclusive));
        let gap = builder.binary(LLVMAdd, builder.binary(LLVMSub, to, from), rounding);
        builder.binary(LLVMSDiv, builder.freeze(gap), count.constant(test.pace))
    };
    let (calm, one) = (times(&cut.calm), count.constant(1));
    let least = cut.rest.as_ref().map_or(calm, |rest| {
        let rest = builder.binary(LLVMAdd, times(rest), one);
        builder.select(builder.compare(LLVMIntSLT, calm, rest), calm, rest)
    });
    builder.freeze(builder.select(builder.compare(LLVMIntSGT, least, one), least, one))
}

impl Stretches {
    pub fn new(cut: Cut) -> Stretches {
        let Cut { entrance, header, latch, .. } = cut;
        let (function, branch, successors) =
            (header.function(), latch.terminator(), latch.successors());
        let (builder, count) = (Builder::new(function.context()), function.context().integer(64));
        let (test, stays) = (branch.condition().expect("it can leave"), successors[0] == header);
        let exit = successors[usize::from(stays)];
        let jumps = [header, exit].iter().flat_map(|it| it.as_value().users()).collect();
        let blocks @ [start, again, end] = ["lory.stretch", "lory.again", "lory.stretched"]
            .map(|name| function.append_block(name));
        start.move_after(entrance);
        again.move_after(latch);
        end.move_after(again);

        builder.go_to(start);
        builder.locate(branch.location());
        let (mut firsts, mut ahead) = (Vec::new(), HashMap::new());
        for phi in header.phis() {
            let [first, next] = [entrance, latch].map(|from| phi.operand(phi.operand_for(from)));
            ahead.insert(phi, builder.phi(phi.ty(), &[(entrance, first), (end, next)]));
            phi.set_operand(phi.operand_for(entrance), ahead[&phi]);
            firsts.push((phi, first));
        }
        let length = length(&builder, &cut, ahead);
        builder.jump(header);
        entrance.redirect(header, start);
        header.rename_entrance(entrance, start);

        // The loop's own test still ends a stretch that is too long.
        let done = Builder::at_start(header).phi(count, &[(start, count.zero())]);
        let in_latch = Builder::before(branch);
        let next = in_latch.exact(LLVMAdd, done, count.constant(1));
        let has_more = in_latch.compare(LLVMIntSLT, next, length);
        let ends = in_latch.binary(LLVMXor, test, test.ty().constant(-i64::from(stays)));
        let ends_early = in_latch.binary(LLVMAnd, has_more, ends);
        done.add_incoming(latch, next);
        branch.set_condition(ends_early);
        branch.set_successor(0, end);
        branch.set_successor(1, again);

        builder.go_to(again);
        builder.branch(has_more, header, end).set_loop_properties(&branch.loop_properties());
        header.rename_entrance(latch, again);
        builder.go_to(end);
        builder.branch(ends, exit, start);
        exit.rename_entrance(latch, end);
        let added = vec![done, next, has_more, ends, ends_early];
        Stretches { cut: Some(cut), blocks, test, successors, exit, firsts, has_more, added, jumps }
    }

    /// One stretch.
    pub fn candidate(&self) -> Candidate {
        Candidate {
            entry: self.cut.as_ref().expect("it is undecided").header,
            exit: self.blocks[2],
        }
    }

    /// That the loop does not end before a stretch does.
    pub fn lasts(&self) -> Outcome {
        (*self.added.last().expect("it has a test"), false)
    }

    /// Keeps the stretches, now that they have new code. After a few in a row that did not run it, a copy of
    /// the loop as it was takes over.
    pub fn keep(mut self) {
        let (cut, [start, _, end]) = (self.cut.take().expect("it is undecided"), self.blocks);
        let (graph, count) = (Graph::new(start.function()), start.function().context().integer(32));
        let misses = Builder::at_start(start).phi(count, &[(cut.entrance, count.zero())]);
        let choice = start.terminator();
        let builder = Builder::before(choice);
        let more = builder.binary(LLVMAdd, misses, count.constant(1));
        let goes_on = builder.compare(
            LLVMIntULT,
            misses,
            count.constant(MAX_MISSED_STRETCHES[usize::from(cut.grows)]),
        );
        let [header, last] = [cut.header, end].map(|it| graph.id(it).expect("it is reached"));
        let after = |&from: &usize| {
            (graph.blocks[from], if graph.dominates(header, from) { more } else { count.zero() })
        };
        let ways: Vec<(Block, Value)> = graph.predecessors[last].iter().map(after).collect();
        misses.add_incoming(end, Builder::at_start(end).phi(count, &ways));

        let onward = choice.split_before("lory.stretch.next");
        let uncut = cut.header.copy_loop(start, Some(self.has_more));
        start.terminator().erase();
        builder.go_to(start);
        builder.branch(goes_on, onward, uncut);
    }
}

impl Drop for Stretches {
    fn drop(&mut self) {
        let Some(Cut { entrance, header, latch, .. }) = self.cut else { return };
        let ([start, again, end], branch) = (self.blocks, latch.terminator());
        branch.set_condition(self.test);
        self.successors.iter().enumerate().for_each(|(at, &to)| branch.set_successor(at, to));
        self.firsts.iter().for_each(|&(phi, first)| phi.set_operand(phi.operand_for(start), first));
        self.exit.rename_entrance(end, latch);
        header.rename_entrance(again, latch);
        header.rename_entrance(start, entrance);
        entrance.redirect(start, header);
        self.blocks.into_iter().for_each(Block::drop_references);
        let done = self.added[0];
        done.set_operand(1, done.ty().zero());
        self.added.iter().rev().for_each(|it| it.erase());
        self.blocks.into_iter().for_each(Block::delete);
        // The order of a block's uses is that of its predecessors, which later passes follow.
        for from in self.jumps.iter().rev().filter_map(|jump| jump.block()) {
            [header, self.exit].into_iter().for_each(|to| from.redirect(to, to));
        }
    }
}
