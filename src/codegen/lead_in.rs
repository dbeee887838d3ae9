//! Peels a loop until it has made some loads.
//!
//! ```text
//! for i < n: body   =>   do { body; i++ } while (i < n && some load is yet to be made);   for the other i < n: body
//! ```
//!
//! The second loop is the region. While it is planned, stand-ins take the place of what the first leaves.

use super::loops::mark_done;
use crate::detect::{Graph, LeadIn};
use crate::heuristics::MAX_PEELED;
use crate::llvm::{Block, Builder, Opcode::*, Predicate::*, Value};
use std::cell::RefCell;

/// Dropping it restores the function, unless it is kept.
pub struct Peeling {
    pub lead_in: LeadIn,
    entrance: Block,
    latch: Block,
    /// Which of the entrance's edges leads to the loop.
    edge: usize,
    /// Each PHI of the header, its first value, and what it starts from instead.
    starts: Vec<[Value; 3]>,
    /// What the entrance has gained.
    added: Vec<Value>,
}

/// The value of a counter with a constant step, after so many iterations.
fn advanced(builder: &Builder, [phi, first, next]: [Value; 3], count: Value) -> Option<Value> {
    let is_step = (next.is(LLVMAdd) || next.is(LLVMGetElementPtr)) && next.operand_count() == 2;
    let step = (is_step && next.operand(0) == phi).then(|| next.operand(1))?;
    let steps = step.constant().map(|_| builder.resize(count, step.ty(), true))?;
    Some(builder.copy(next, &[first, builder.binary(LLVMMul, steps, step)], phi.ty()))
}

impl Peeling {
    pub fn new([entrance, header, latch]: [Block; 3]) -> Peeling {
        let (builder, own) =
            (Builder::before(entrance.terminator()), entrance.instructions().count());
        let stand_in = |ty| builder.assembly("", "=r", ty, &[]);
        let [int, long] = [32, 64].map(|bits| header.function().context().integer(bits));
        let count = stand_in(int);
        let start = |phi: Value| {
            let [first, next] = [entrance, latch].map(|from| phi.operand(phi.operand_for(from)));
            let start = advanced(&builder, [phi, first, next], count);
            let start = match start {
                Some(start) => start.without_flags(),
                None if phi.ty().is_pointer() => {
                    builder.offset(first, stand_in(long)).without_flags()
                }
                None => stand_in(phi.ty()),
            };
            phi.set_operand(phi.operand_for(entrance), start);
            [phi, first, start]
        };
        let starts = header.phis().map(start).collect();
        let added = entrance.instructions().skip(own - 1).filter(|&it| it != entrance.terminator());
        Peeling {
            lead_in: LeadIn { header, count, witnesses: RefCell::default() },
            edge: entrance
                .successors()
                .iter()
                .position(|&it| it == header)
                .expect("it leads there"),
            added: added.collect(),
            entrance,
            latch,
            starts,
        }
    }

    /// Puts the copy of the loop ahead of the guard, now that there is new code.
    pub fn keep(mut self) {
        let (LeadIn { header, count, witnesses }, entrance) = (&self.lead_in, self.entrance);
        let (function, int) = (header.function(), count.ty());
        let (truth, witnesses) = (function.context().integer(1), witnesses.take());
        let slot = |_| Builder::at_start(function.entry()).alloca(truth, "lory.loaded");
        let flags = Vec::from_iter(witnesses.iter().map(slot));
        let mut notes = Vec::new();
        for (loads, &flag) in witnesses.iter().zip(&flags) {
            Builder::before(entrance.terminator()).store(truth.zero(), flag);
            notes.extend(loads.iter().map(|&it| Builder::after(it).store(truth.constant(1), flag)));
        }
        let copy = header.copy_loop(entrance, None);
        notes.into_iter().for_each(Value::erase);

        let [again, rest] = ["lory.lead_in", "lory.led_in"].map(|it| function.append_block(it));
        let from_latch = header.phis().next().expect("it has a counter").operand_for(self.latch);
        let latch = copy.phis().next().expect("so has its copy").incoming()[from_latch].0;
        let guard = entrance.successors()[self.edge];
        let mut ends = Vec::new();
        for (phi, &[_, first, start]) in copy.phis().zip(&self.starts) {
            phi.set_operand(phi.operand_for(entrance), first);
            let stand_in = [start]
                .into_iter()
                .chain(start.operands())
                .find(|it| it.is(LLVMCall) && self.added[1..].contains(it));
            ends.extend(stand_in.map(|it| [it, first, phi.operand(from_latch)]));
        }
        entrance.redirect(guard, copy);
        guard.rename_entrance(entrance, rest);
        latch.redirect(copy, again);
        copy.rename_entrance(latch, again);

        let done = Builder::at_start(copy).phi(int, &[(entrance, int.zero())]);
        let builder = Builder::new(function.context());
        builder.go_to(again);
        builder.locate(latch.terminator().location());
        let next = builder.exact(LLVMAdd, done, int.constant(1));
        done.add_incoming(again, next);
        let is_late = builder.compare(LLVMIntSGT, next, int.constant(MAX_PEELED));
        let has_all = flags.iter().fold(truth.constant(1), |all, &flag| {
            builder.binary(LLVMAnd, all, builder.load(truth, flag))
        });
        let branch = builder.branch(builder.binary(LLVMOr, has_all, is_late), rest, copy);
        branch.set_loop_properties(&latch.terminator().loop_properties());

        builder.go_to(rest);
        let added = std::mem::take(&mut self.added);
        added[0].replace_with(next);
        for &old in &added[1..] {
            old.replace_with(match ends.iter().find(|it| it[0] == old) {
                Some(&[_, first, end]) if end.ty().is_pointer() => {
                    let [from, to] =
                        [first, end].map(|it| builder.cast(LLVMPtrToInt, it, old.ty()));
                    builder.binary(LLVMSub, to, from)
                }
                Some(&[.., end]) => end,
                None => builder.copy(old, &[], old.ty()),
            });
        }
        builder.jump(guard);
        self.starts.clear();

        // No later search need look at the copy.
        let graph = Graph::new(function);
        let id = graph.id(copy).and_then(|it| graph.headed_by(it)).expect("it is a loop");
        for natural in graph.loops.iter().filter(|it| graph[id].blocks.contains(&it.header)) {
            mark_done(&Vec::from_iter(natural.latches.iter().map(|&it| graph.blocks[it])));
        }
    }
}

impl Drop for Peeling {
    fn drop(&mut self) {
        for &[phi, first, _] in &self.starts {
            phi.set_operand(phi.operand_for(self.entrance), first);
        }
        self.added.iter().rev().for_each(|it| it.erase());
    }
}
