//! Loops and conditions, and what LLVM's own loop passes are told about each loop.

use super::Emitter;
use super::division::may_be_vectorized;
use crate::detect::DONE;
use crate::isl::Set;
use crate::lift::harmless;
use crate::lir::{For, Hint, If, Inst, LoopKind, Stmt, walk};
use crate::llvm::{Block, Metadata, Opcode::*, Predicate::*, Value};
use crate::model::Harmless;

/// LLVM gives a loop with fewer iterations than this no scalar remainder.
const TINY_TRIPS: i64 = 16;

/// Has Lory leave the loop with these latches alone from now on.
pub(super) fn mark_done(latches: &[Block]) {
    let context = latches[0].function().context();
    let done = context.node(&[context.string(DONE)]);
    let identity =
        context.identity(&[latches[0].terminator().loop_properties(), vec![done]].concat());
    latches.iter().for_each(|latch| latch.terminator().attach("llvm.loop", identity));
}

impl Emitter<'_> {
    pub(super) fn for_loop(&mut self, this: &For) {
        let (start, last) = (self.wrapping(&this.start), self.wrapping(&this.last));
        match &this.kind {
            LoopKind::Serial | LoopKind::Independent => self.serial_loop(this, start, last),
            LoopKind::Parallel(threads) => self.parallel_loop(this, threads, None, start, last),
            LoopKind::Doacross(threads, progress) => {
                self.parallel_loop(this, threads, Some(*progress), start, last)
            }
        }
    }

    /// Some of a loop's iterations, on the current thread.
    pub(super) fn serial_loop(&mut self, this: &For, start: Value, last: Value) {
        let mut properties = self.properties(this.hint);
        let mut group = None;
        if matches!(this.hint, Hint::Vectorize { .. }) && self.may_raise_past_its_end(this) {
            properties.push(self.number_property("llvm.loop.isvectorized", 1));
        } else if let LoopKind::Independent = this.kind {
            group = Some(self.context.access_group());
            properties.push(self.property("llvm.loop.parallel_accesses", group));
        }
        let earlier = self.accesses.len();
        let around = std::mem::replace(&mut self.may_be_vectorized, may_be_vectorized(this));
        self.count_while(start, last, this.step, &properties, |emitter, counter| {
            emitter.define(this.counter, counter);
            emitter.all(&this.body);
            this.goes_on.map(|goes_on| emitter.value(goes_on))
        });
        self.may_be_vectorized = around;
        if let Some(group) = group {
            self.accesses
                .drain(earlier..)
                .for_each(|access| access.attach("llvm.access.group", group));
        }
    }

    /// Whether a loop has so few iterations that LLVM would run them as masked vectors, and computes something that can
    /// raise a flag in their idle lanes.
    fn may_raise_past_its_end(&self, this: &For) -> bool {
        let mut may_raise = false;
        walk(&this.body, &mut |statement| {
            if let Stmt::Let(_, Inst::Compute { repeats: Some(repeat), .. }, _) = statement {
                may_raise |=
                    harmless(self.source.instructions[repeat.source.0]) != Harmless::Always;
            }
        });
        may_raise
            && this.last.is_at_most_above(&this.start, (TINY_TRIPS - 2) * this.step, &Set::always())
    }

    /// `for (counter = start; counter <= last; counter++) body`, which LLVM is to leave as it is.
    pub(super) fn count(&mut self, start: Value, last: Value, body: impl FnOnce(&mut Self, Value)) {
        self.count_while(start, last, 1, &self.properties(Hint::Leave), |this, counter| {
            body(this, counter);
            None
        })
    }

    /// A loop whose body may give a further condition for going on.
    pub(super) fn count_while(
        &mut self,
        start: Value,
        last: Value,
        step: i64,
        properties: &[Metadata],
        body: impl FnOnce(&mut Self, Value) -> Option<Value>,
    ) {
        let (preheader, exit) =
            (self.new_block("polly.loop_preheader"), self.new_block("polly.loop_exit"));
        self.builder.branch(self.builder.compare(LLVMIntSLE, start, last), preheader, exit);
        self.builder.go_to(preheader);
        let header = self.continue_in("polly.loop_header");
        let counter = self.builder.phi(self.long(), &[(preheader, start)]).named("polly.indvar");
        let goes_on = body(self, counter);
        let next = self
            .builder
            .exact(LLVMAdd, counter, self.long().constant(step))
            .named("polly.indvar_next");
        counter.add_incoming(self.builder.block(), next);
        let repeats = self.builder.compare(LLVMIntSLE, next, last).named("polly.loop_cond");
        let repeats = goes_on.map_or(repeats, |also| self.builder.binary(LLVMAnd, repeats, also));
        self.builder.branch(repeats, header, exit).set_loop_properties(properties);
        self.resume_in(exit);
    }

    /// Emits `body`, to run again for as long as it returns true.
    pub(super) fn repeat_while(&mut self, body: impl FnOnce(&mut Self) -> Value) {
        let (header, exit) =
            (self.continue_in("polly.loop_header"), self.new_block("polly.loop_exit"));
        let repeats = body(self);
        self.builder
            .branch(repeats, header, exit)
            .set_loop_properties(&self.properties(Hint::Leave));
        self.resume_in(exit);
    }

    fn property(&self, name: &str, value: Option<Metadata>) -> Metadata {
        self.context.node(&[self.context.string(name)].into_iter().chain(value).collect::<Vec<_>>())
    }

    fn number_property(&self, name: &str, value: u32) -> Metadata {
        self.property(name, Some(self.context.integer(32).constant(value.into()).as_metadata()))
    }

    /// For a loop that Lory is done with.
    pub(super) fn properties(&self, hint: Hint) -> Vec<Metadata> {
        let is_vectorized = || self.number_property("llvm.loop.isvectorized", 1);
        let advice = match hint {
            Hint::None | Hint::Vectorize { may_unroll: true } => Vec::new(),
            Hint::Vectorize { may_unroll: false } => vec![
                self.number_property("llvm.loop.interleave.count", 1),
                self.property("llvm.loop.unroll.runtime.disable", None),
            ],
            Hint::Leave => vec![is_vectorized(), self.property("llvm.loop.unroll.disable", None)],
            Hint::Unroll(times) => {
                vec![is_vectorized(), self.number_property("llvm.loop.unroll.count", times)]
            }
        };
        [vec![self.property(DONE, None)], advice].concat()
    }

    pub(super) fn conditional(&mut self, this: &If) {
        let (condition, before) = (self.truth(&this.condition), self.builder.block());
        let mut ends = [before; 2];
        let [first, second] = &mut ends;
        let then =
            |emitter: &mut Self| (emitter.all(&this.then), *first = emitter.builder.block()).1;
        let otherwise = |emitter: &mut Self| {
            (emitter.all(&this.otherwise), *second = emitter.builder.block()).1
        };
        if this.otherwise.is_empty() {
            self.when(condition, then)
        } else {
            self.either(condition, then, otherwise)
        }
        if let Some((merged, sides)) = this.merge {
            let incoming = [0, 1].map(|side| (ends[side], self.value(sides[side])));
            self.define(merged, self.builder.phi(self.ty(merged.ty), &incoming));
        }
    }

    pub(super) fn when(&mut self, condition: Value, then: impl FnOnce(&mut Self)) {
        let (taken, merge) = (self.new_block("polly.then"), self.new_block("polly.merge"));
        self.builder.branch(condition, taken, merge);
        self.builder.go_to(taken);
        then(self);
        self.builder.jump(merge);
        self.resume_in(merge);
    }

    pub(super) fn either(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let [first, second, merge] =
            ["polly.then", "polly.else", "polly.merge"].map(|name| self.new_block(name));
        self.builder.branch(condition, first, second);
        self.builder.go_to(first);
        then(self);
        self.builder.jump(merge);
        self.resume_in(second);
        otherwise(self);
        self.builder.jump(merge);
        self.resume_in(merge);
    }
}
