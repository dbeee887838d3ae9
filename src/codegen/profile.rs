//! Emits the counters of `-lory-profile`, and the function that reports them as the program exits.

use super::Emitter;
use crate::ast::Expr;
use crate::limits::MAX_SIZES;
use crate::lir::{Count, Printout, Profile, Program};
use crate::llvm::{Block, Builder, Opcode::*, Predicate::*, Value};

/// C's `TIME_UTC`.
const CLOCK: i64 = 1;
const STANDARD_ERROR: i64 = 2;
/// The counter of entries comes first, then those of [`Count`].
const FIRST_SIZE: usize = 5;
/// The thread's variable with all the time that has been counted.
const COUNTED: &str = "lory.profile.counted";

/// Where a profiled region keeps its numbers.
#[derive(Clone, Copy)]
pub struct Meter {
    /// An array that all threads share.
    counters: Value,
    /// The slot with the time at which the region was entered, or 0.
    since: Value,
    /// The slot with the number of the need that the guard is testing.
    need: Value,
    /// The number of the current program's first need, among those of all.
    pub first_need: usize,
    /// Whether that program is the last, whose sizes are the ones to note.
    pub takes_notes: bool,
}

impl Emitter<'_> {
    fn counter(&self, counters: Value, count: Count) -> Value {
        let at = match count {
            Count::NewRuns => 1,
            Count::NewTime => 2,
            Count::OriginalRuns => 3,
            Count::OriginalTime => 4,
            Count::Iterations(number) => FIRST_SIZE + number,
            Count::Failures(number) => FIRST_SIZE + MAX_SIZES + number,
        };
        self.builder.advance(counters, self.long(), self.long().constant(at as i64))
    }

    /// The time on a clock that leaves out what has been counted. So a region whose original holds another region
    /// does not count that one's time again.
    fn nanoseconds(&mut self) -> Value {
        let (long, int) = (self.long(), self.context.integer(32));
        let timespec = self.context.structure(&[self.word(); 2]);
        let time = self.alloca(timespec, "profile.time");
        self.builder.external("timespec_get", int, &[time, int.constant(CLOCK)]);
        let [seconds, rest] = [0, 1].map(|at| {
            let field = self.builder.load(self.word(), self.builder.field(timespec, time, at));
            self.builder.resize(field, long, true)
        });
        let whole = self.builder.binary(LLVMMul, seconds, long.constant(1_000_000_000));
        let counted = self.builder.load(long, self.original().thread_variable(COUNTED, long));
        self.builder.binary(LLVMSub, self.builder.binary(LLVMAdd, whole, rest), counted)
    }

    fn print(&mut self, counters: Value, descriptor: Value, printout: &Printout) {
        let (long, int) = (self.long(), self.context.integer(32));
        let read = |this: &Self, count: Count| {
            let is_time = matches!(count, Count::NewTime | Count::OriginalTime);
            let number = this.builder.load(long, this.counter(counters, count));
            this.builder.binary(LLVMSDiv, number, long.constant(if is_time { 1000 } else { 1 }))
        };
        let is_wanted = printout.only_if.map_or(long.constant(1), |count| read(self, count));
        self.when(self.builder.compare(LLVMIntNE, is_wanted, long.zero()), |this| {
            let mut arguments = vec![descriptor, this.builder.string(&printout.format)];
            arguments.extend(printout.counts.iter().map(|&count| read(this, count)));
            let ty = int.variadic(&[int, this.context.pointer()]);
            this.builder.external_as("dprintf", ty, &arguments);
        });
    }

    fn report(&mut self, counters: Value, profile: &Profile) {
        let (pointer, int) = (self.context.pointer(), self.context.integer(32));
        let print_all = |this: &mut Self, descriptor: Value| {
            profile.printouts.iter().for_each(|line| this.print(counters, descriptor, line))
        };
        let Some(path) = &profile.file else {
            return print_all(self, int.constant(STANDARD_ERROR));
        };
        let path = self.builder.string(path);
        let file = self.builder.external("fopen", pointer, &[path, self.builder.string("a")]);
        self.either(
            self.builder.compare(LLVMIntNE, file, pointer.zero()),
            |this| {
                let descriptor = this.builder.external("fileno", int, &[file]);
                print_all(this, descriptor);
                this.builder.external("fclose", int, &[file]);
            },
            |this| _ = this.builder.external("perror", this.context.void(), &[path]),
        );
    }

    /// Ahead of the guard. Returns the block that counts a failure on its way to `fallback`.
    pub(super) fn start_meter(
        &mut self,
        profile: &Profile,
        programs: &[&Program],
        fallback: Block,
    ) -> Block {
        let (long, one) = (self.long(), self.long().constant(1));
        // A last counter takes the failures that no need accounts for.
        let needs: usize = programs.iter().map(|it| it.needs.len()).sum();
        let count = FIRST_SIZE + MAX_SIZES + needs + 1;
        let counters = self.original().new_variable(long.array(count as u64));
        let name = format!("{}.lory.profile", self.original().name());
        let report = self.emit_function(&name, self.context.void().function(&[]), |this| {
            this.report(counters, profile);
            None
        });
        let entries = self.builder.fetch_and_add(counters, one);
        self.when(self.builder.compare(LLVMIntEQ, entries, long.zero()), |this| {
            let int = this.context.integer(32);
            this.keeping_errno(|this| this.builder.external("atexit", int, &[report.as_value()]));
        });
        let [since, need] = ["profile.since", "profile.need"].map(|name| self.alloca(long, name));
        let now = self.nanoseconds();
        self.builder.store(now, since);
        self.builder.store(long.constant(needs as i64), need);
        self.meter = Some(Meter { counters, since, need, first_need: 0, takes_notes: false });

        let here = self.builder.block();
        let failed = self.start_block("profile.failed");
        let first = self.counter(counters, Count::Failures(0));
        let failures = self.builder.advance(first, long, self.builder.load(long, need));
        self.builder.fetch_and_add(failures, one);
        self.builder.fetch_and_add(self.counter(counters, Count::OriginalRuns), one);
        self.builder.jump(fallback);
        self.builder.go_to(here);
        failed
    }

    /// Blames a failure from here on on the need with this number.
    pub(super) fn blame(&mut self, need: usize) {
        if let Some(meter) = self.meter {
            self.builder.store(self.long().constant((meter.first_need + need) as i64), meter.need);
        }
    }

    fn stop_clock(&mut self, meter: Meter, count: Count) {
        let (now, long) = (self.nanoseconds(), self.long());
        let spent = self.builder.binary(LLVMSub, now, self.builder.load(long, meter.since));
        self.builder.fetch_and_add(self.counter(meter.counters, count), spent);
        self.builder.store(long.zero(), meter.since);
        let counted = self.original().thread_variable(COUNTED, long);
        self.builder
            .store(self.builder.binary(LLVMAdd, self.builder.load(long, counted), spent), counted);
    }

    pub(super) fn note(&mut self, unless: &Expr, sizes: &[Expr]) {
        let (Some(meter), holds) = (self.meter.filter(|it| it.takes_notes), self.truth(unless))
        else {
            return;
        };
        self.when(self.builder.not(holds), |this| {
            for (number, size) in sizes.iter().enumerate() {
                let (size, counter) =
                    (this.wrapping(size), this.counter(meter.counters, Count::Iterations(number)));
                this.builder.store_volatile(size, counter);
            }
        });
    }

    pub(super) fn count_new_run(&mut self) {
        let Some(meter) = self.meter else { return };
        self.stop_clock(meter, Count::NewTime);
        let runs = self.counter(meter.counters, Count::NewRuns);
        self.builder.fetch_and_add(runs, self.long().constant(1));
    }

    /// Times the original, if the region is profiled. Returns the original's exit.
    pub(super) fn time_original(&mut self) -> Block {
        let (Some(meter), long) = (self.meter, self.long()) else { return self.source.exit };
        Builder::before(self.original().entry().terminator()).store(long.zero(), meter.since);
        self.after_original(|this, _| {
            let since = this.builder.load(long, meter.since);
            this.when(this.builder.compare(LLVMIntNE, since, long.zero()), |this| {
                this.stop_clock(meter, Count::OriginalTime)
            });
        })
    }
}
