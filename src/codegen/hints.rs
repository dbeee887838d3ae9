//! Hints to Linux that change only the speed: which core a worker is on, and how scratch is paged.

use super::Emitter;
use crate::ast::Expr;
use crate::llvm::{Opcode::*, Predicate::*, Value};

/// The bits of a `cpu_set_t`.
const MAX_CPUS: i64 = 1024;
const HUGE_PAGE: i64 = 2 << 20;
const MADV_HUGEPAGE: i64 = 14;

impl Emitter<'_> {
    fn may_hint(&self, functions: &[&str]) -> bool {
        let function = self.original();
        self.style.polished
            && function.triple().contains("linux")
            && !functions.iter().any(|name| function.hides(name))
    }

    /// The core that the current thread is on, if its workers can be made to leave it.
    pub(super) fn home_core(&mut self) -> Option<Value> {
        self.may_hint(&[
            "sched_getcpu",
            "sched_getaffinity",
            "sched_setaffinity",
            "omp_get_thread_num",
            "omp_get_num_procs",
        ])
        .then(|| {
            self.keeping_errno(|this| {
                this.builder.external("sched_getcpu", this.context.integer(32), &[])
            })
        })
    }

    /// Linux may start a worker on its caller's core and leave it there for tens of milliseconds. If
    /// there are cores enough, such a worker bars that one for a moment, which moves it at once.
    pub(super) fn leave_core(&mut self, home: Value, threads: Value) {
        let (int, word) = (self.context.integer(32), self.word());
        let ask = |this: &Self, name: &str| this.builder.external(name, int, &[]);
        let is_worker =
            self.builder.compare(LLVMIntNE, ask(self, "omp_get_thread_num"), int.zero());
        self.when(is_worker, |this| {
            let is_home = this.builder.compare(LLVMIntEQ, ask(this, "sched_getcpu"), home);
            let is_known = this.builder.compare(LLVMIntULT, home, int.constant(MAX_CPUS));
            this.when(this.builder.binary(LLVMAnd, is_home, is_known), |this| {
                let bits = i64::from(this.original().pointer_bits());
                let mask = this.alloca(word.array((MAX_CPUS / bits) as u64), "lory.cores");
                let affinity = |this: &Self, name: &str| {
                    this.builder.external(
                        name,
                        int,
                        &[int.zero(), word.constant(MAX_CPUS / 8), mask],
                    )
                };
                let builder = &this.builder;
                let is_read =
                    builder.compare(LLVMIntEQ, affinity(this, "sched_getaffinity"), int.zero());
                let has_room = builder.compare(LLVMIntSLE, threads, ask(this, "omp_get_num_procs"));
                this.when(builder.binary(LLVMAnd, is_read, has_room), |this| {
                    let (builder, home) = (&this.builder, this.builder.resize(home, word, false));
                    let [at, bit] = [LLVMUDiv, LLVMURem]
                        .map(|op| builder.binary(op, home, word.constant(bits)));
                    let entry = builder.advance(mask, word, at);
                    let allowed = builder.load(word, entry);
                    let others = builder.not(builder.binary(LLVMShl, word.constant(1), bit));
                    for cores in [builder.binary(LLVMAnd, allowed, others), allowed] {
                        builder.store(cores, entry);
                        affinity(this, "sched_setaffinity");
                    }
                });
            });
        });
    }

    /// Asks for huge pages within each large buffer, as its first touch is otherwise slow.
    pub(super) fn ask_for_huge_pages(&mut self) {
        let (int, long, word) = (self.context.integer(32), self.long(), self.word());
        let is_wanted = |number: &usize| {
            !matches!(self.program.scratch[*number].bytes, Expr::Constant(..HUGE_PAGE))
                && self.may_hint(&["madvise"])
        };
        for number in (0..self.scratch.len()).filter(is_wanted).collect::<Vec<_>>() {
            let (builder, (start, bytes)) = (&self.builder, self.scratch[number]);
            let negated =
                builder.binary(LLVMSub, long.zero(), builder.cast(LLVMPtrToInt, start, long));
            let skipped = builder.binary(LLVMAnd, negated, long.constant(HUGE_PAGE - 1));
            let left = builder.binary(LLVMSub, bytes, skipped);
            let whole = builder.binary(LLVMAnd, left, long.constant(-HUGE_PAGE));
            self.when(builder.compare(LLVMIntSGT, whole, long.zero()), |this| {
                let from = this.builder.offset(start, skipped);
                let arguments =
                    [from, this.builder.resize(whole, word, false), int.constant(MADV_HUGEPAGE)];
                this.keeping_errno(|this| this.builder.external("madvise", int, &arguments));
            });
        }
    }
}
