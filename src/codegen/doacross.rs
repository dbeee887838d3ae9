//! A doacross loop: threads take its iterations in order, and each keeps behind the one
//! before it in the loop inside.
//!
//! ```text
//! for I, on threads: for J: { wait until iteration I - 1 is past J; tile(I, J); say that I is past J; }
//! ```
//!
//! An iteration ends only after the one before it has, so a ring with two more places than there are
//! threads can hold how far each has got.
//!
//! An iteration holds one of its place's two OpenMP locks in each stage, by turns. The next iteration
//! waits on that lock, so it spins or sleeps as the OpenMP runtime sees fit.

use super::Emitter;
use crate::lir::{BufferId, For, Hint, PLACE_BYTES};
use crate::llvm::{Opcode::*, Predicate::*, Value};

/// The offsets in a place, which starts with its iteration's number: its progress, which lock it
/// holds, and the first lock.
const PROGRESS: i64 = 8;
const TURN: i64 = 16;
const LOCKS: i64 = 64;
/// No runtime's `omp_lock_t` is larger.
const LOCK_BYTES: i64 = (PLACE_BYTES - LOCKS) / 2;

/// The places of the iteration that is being emitted, and of the one before it.
#[derive(Clone, Copy)]
pub struct Stage {
    number: Value,
    own: Value,
    previous: Value,
    /// The stack slot that says which lock the iteration holds.
    turn: Value,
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

    fn in_place(&self, place: Value, offset: i64) -> Value {
        self.builder.offset(place, self.long().constant(offset))
    }

    /// Calls `omp_<action>_lock` on lock 0 or 1 of a place.
    fn lock(&self, action: &str, place: Value, turn: Value) {
        let offset = self.builder.exact(LLVMMul, turn, self.long().constant(LOCK_BYTES));
        let lock = self.builder.offset(self.in_place(place, LOCKS), offset);
        self.builder.external(&format!("omp_{action}_lock"), self.context.void(), &[lock]);
    }

    /// Does `action` to both locks of each place, and empties it.
    fn reset_places(&mut self, ring: Value, action: &str) {
        let (long, size) = (self.long(), self.ring_size());
        let last = self.builder.exact(LLVMSub, size, long.constant(1));
        self.count(long.zero(), last, |this, position| {
            let place = this.place(ring, position);
            for (offset, turn) in [(0, 0), (TURN, 1)] {
                this.builder.store(long.zero(), this.in_place(place, offset));
                this.lock(action, place, long.constant(turn));
            }
        });
    }

    /// Empties the ring, but for a finished iteration 0. Returns the counter that hands out the
    /// others, and the ring.
    pub(super) fn start_doacross(&mut self, ring: BufferId) -> (Value, Value) {
        let ring = self.buffer(ring);
        self.keeping_errno(|this| this.reset_places(ring, "init"));
        self.builder.store(self.long().constant(i64::MAX), self.in_place(ring, PROGRESS));
        (self.shared_zero("lory.next"), ring)
    }

    pub(super) fn end_doacross(&mut self, ring: Value) {
        self.reset_places(ring, "destroy");
    }

    fn stage(&self) -> Stage {
        self.frame().stage.expect("a stage is in a doacross loop")
    }

    /// Waits until the iteration before has got to `needed`.
    pub(super) fn wait_for(&mut self, needed: Value) {
        let stage = self.stage();
        let ask = self.continue_in("lory.wait");
        let [idle, done] = ["lory.idle", "lory.ready"].map(|name| self.new_block(name));
        let (builder, long) = (&self.builder, self.long());
        let [turn, number, progress] = [TURN, 0, PROGRESS].map(|offset| {
            builder.freeze(builder.load(long, self.in_place(stage.previous, offset)).shared())
        });
        let is_there = builder.compare(LLVMIntEQ, number, stage.number);
        let is_past = builder.compare(LLVMIntSGE, progress, needed);
        builder.branch(builder.binary(LLVMAnd, is_there, is_past), done, idle);
        builder.go_to(idle);
        self.keeping_errno(|this| {
            ["set", "unset"].into_iter().for_each(|action| this.lock(action, stage.previous, turn))
        });
        self.builder.jump(ask).set_loop_properties(&self.properties(Hint::Leave));
        self.resume_in(done);
    }

    /// Takes one of the iteration's own locks, and says which.
    fn hold(&mut self, stage: Stage, turn: Value) {
        self.lock("set", stage.own, turn);
        self.builder.store(turn, stage.turn);
        self.builder.store(turn, self.in_place(stage.own, TURN)).shared();
    }

    /// Says that the current iteration has got to `reached`.
    pub(super) fn post(&mut self, reached: Value) {
        let stage = self.stage();
        self.builder.store(reached, self.in_place(stage.own, PROGRESS)).shared();
        let turn = self.builder.load(self.long(), stage.turn);
        self.keeping_errno(|this| {
            this.hold(stage, this.builder.binary(LLVMXor, turn, this.long().constant(1)));
            this.lock("unset", stage.own, turn);
        });
    }

    /// What each thread does, given what `start_doacross` returned.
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
        let stage = Stage { number: before, own, previous, turn: self.alloca(long, "lory.turn") };
        self.hold(stage, long.zero());
        self.builder.store(long.constant(i64::MIN), self.in_place(own, PROGRESS)).shared();
        self.builder.store(number, own).shared();
        self.frame_mut().stage = Some(stage);
        run(self, counter);
        let end = long.constant(i64::MAX);
        self.wait_for(end);
        self.builder.store(end, self.in_place(own, PROGRESS)).shared();
        self.lock("unset", own, self.builder.load(long, stage.turn));
        self.builder.jump(ask).set_loop_properties(&self.properties(Hint::Leave));
        self.resume_in(exit);
    }
}
