//! Emits a pipeline: threads take the iterations of a loop in order, and each keeps behind the one
//! before it in the loop inside.
//!
//! ```text
//! for I, on threads: for J: { wait until iteration I - 1 is past J; tile(I, J); say that I is past J; }
//! ```
//!
//! An iteration ends only after the one before it has, so a ring with two more places than there are
//! threads can hold how far each has got.

use super::Emitter;
use super::loops::Advice;
use crate::ast::For;
use crate::llvm::{Opcode::*, Predicate::*, Value};

/// A place in the ring has a cache line of its own: the iteration's number, then its progress.
const PLACE_BYTES: i64 = 64;

/// The places of the iteration that is being emitted, and of the one before it.
#[derive(Clone, Copy)]
pub struct Stage {
    number: Value,
    own: Value,
    previous: Value,
}

impl Emitter<'_> {
    fn ring_size(&mut self) -> Value {
        let threads = self.shared_thread_count();
        self.builder.exact(
            LLVMAdd,
            self.builder.resize(threads, self.long(), false),
            self.long().constant(2),
        )
    }

    fn place(&self, ring: Value, position: Value) -> Value {
        self.builder
            .offset(ring, self.builder.exact(LLVMMul, position, self.long().constant(PLACE_BYTES)))
    }

    fn progress(&self, place: Value) -> Value {
        self.builder.offset(place, self.long().constant(8))
    }

    /// Empties the ring, but for a finished iteration 0. Returns the counter that hands out the
    /// others, and the ring.
    pub(super) fn start_pipeline(&mut self) -> (Value, Value) {
        let (long, size) = (self.long(), self.ring_size());
        let ring = self.scratch[self.program.ring.expect("a pipeline has a ring")].0;
        self.count(
            long.zero(),
            self.builder.exact(LLVMSub, size, long.constant(1)),
            1,
            Advice::Leave,
            |this, position| _ = this.builder.store(long.zero(), this.place(ring, position)),
        );
        self.builder.store(long.constant(i64::MAX), self.progress(ring));
        (self.dispenser("lory.next"), ring)
    }

    fn wait_until(&mut self, holds: impl Fn(&mut Self) -> Value) {
        let ask = self.continue_in("lory.wait");
        let [idle, done] = ["lory.idle", "lory.ready"].map(|name| self.new_block(name));
        let is_ready = holds(self);
        self.builder.branch(is_ready, done, idle);
        self.builder.go_to(idle);
        self.builder.external("sched_yield", self.context.integer(32), &[]);
        self.builder.jump(ask).set_loop_properties(&self.properties(Advice::Leave, None));
        self.resume_in(done);
    }

    /// Emits `work` for when the iteration before has got to `needed`, and then says that this one is at
    /// `reached`.
    pub(super) fn keeping_behind(
        &mut self,
        needed: Value,
        reached: Value,
        work: impl FnOnce(&mut Self),
    ) {
        let Some(stage) = self.frame().stage else { return work(self) };
        self.wait_until(|this| {
            let (builder, long) = (&this.builder, this.long());
            let is_there = builder.compare(
                LLVMIntEQ,
                builder.load(long, stage.previous).shared(),
                stage.number,
            );
            let is_past = builder.compare(
                LLVMIntSGE,
                builder.freeze(builder.load(long, this.progress(stage.previous)).shared()),
                needed,
            );
            builder.binary(LLVMAnd, is_there, is_past)
        });
        work(self);
        self.builder.store(reached, self.progress(stage.own)).shared();
    }

    /// What each thread does, given what `start_pipeline` returned.
    pub(super) fn take_iterations(
        &mut self,
        this: &For,
        (next, ring): (Value, Value),
        start: Value,
        last: Value,
        run: impl FnOnce(&mut Self, Value),
    ) {
        let (long, size) = (self.long(), self.ring_size());
        let ask = self.continue_in("lory.take");
        let [work, exit] = ["lory.iteration", "lory.taken"].map(|name| self.new_block(name));
        let before = self.builder.fetch_and_add(next, long.constant(1));
        let counter = self.builder.exact(
            LLVMAdd,
            start,
            self.builder.exact(LLVMMul, before, long.constant(this.step)),
        );
        self.builder.branch(self.builder.compare(LLVMIntSLE, counter, last), work, exit);
        self.builder.go_to(work);
        let number = self.builder.exact(LLVMAdd, before, long.constant(1));
        let [own, previous] = [number, before]
            .map(|number| self.place(ring, self.builder.binary(LLVMURem, number, size)));
        self.builder.store(long.constant(i64::MIN), self.progress(own)).shared();
        self.builder.store(number, own).shared();
        self.frame_mut().stage = Some(Stage { number: before, own, previous });
        run(self, counter);
        self.keeping_behind(long.constant(i64::MAX), long.constant(i64::MAX), |_| {});
        self.builder.jump(ask).set_loop_properties(&self.properties(Advice::Leave, None));
        self.resume_in(exit);
    }
}
