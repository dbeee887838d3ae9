//! The calls into an OpenMP runtime: GOMP's entry points, which libgomp and LLVM's libomp both
//! provide, or libomp's own.

use super::Emitter;
use crate::heuristics::CHUNKS_PER_THREAD;
use crate::limits::MAX_THREADS;
use crate::lir::Hint;
use crate::llvm::{Function, Opcode::*, Predicate::*, Type, Value};

/// A count of this many bits fits a 32-bit `long`, and leaves room for a chunk beyond it.
const NARROW_COUNT_BITS: i64 = 30;
/// The flag of a source location that says that a compiler made the call.
const KMP_IDENT_KMPC: i64 = 2;

/// Whose entry points are called.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Backend {
    #[default]
    Gnu,
    Llvm,
}

/// OpenMP's ways to share the iterations of a loop.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scheduling {
    Static,
    #[default]
    Dynamic,
    Guided,
    Runtime,
}

/// How threads are started and given work.
#[derive(Clone, Copy, Default)]
pub struct Team {
    /// 0 leaves their number to the runtime.
    pub threads: u32,
    pub backend: Backend,
    pub scheduling: Scheduling,
    /// The iterations that a thread takes at a time; 0 leaves that to Lory.
    pub chunk: u32,
}

/// The iterations of a loop, and the number of threads that share them.
#[derive(Clone, Copy)]
pub struct Range {
    pub start: Value,
    pub last: Value,
    pub step: i64,
    pub threads: Value,
}

impl Team {
    /// The scheduling's name in GOMP's entry points, and its number in libomp's.
    fn kind(self) -> (&'static str, i64) {
        match self.scheduling {
            Scheduling::Static => ("static", if self.chunk == 0 { 34 } else { 33 }),
            Scheduling::Dynamic => ("dynamic", 35),
            Scheduling::Guided => ("guided", 36),
            Scheduling::Runtime => ("runtime", 37),
        }
    }
}

impl Emitter<'_> {
    /// Inside the program's own parallel region, the cores are taken.
    pub(super) fn thread_count(&mut self) -> Value {
        let is_forked = self.is_forked();
        // The first call starts the runtime.
        self.keeping_errno(|this| {
            let (builder, int) = (&this.builder, this.context.integer(32));
            let wanted = match this.style.team.threads {
                0 => builder.external("omp_get_max_threads", int, &[]),
                given => int.constant(given.into()),
            };
            let is_nested = builder.compare(
                LLVMIntNE,
                builder.external("omp_in_parallel", int, &[]),
                int.zero(),
            );
            let most = builder.select(
                builder.binary(LLVMOr, is_nested, is_forked),
                int.constant(1),
                int.constant(MAX_THREADS),
            );
            builder.intrinsic("smin", &[int], &[wanted, most])
        })
    }

    /// How many iterations a thread takes at a time.
    fn chunk(&self, range: Range) -> Value {
        let (builder, long, team) = (&self.builder, self.long(), self.style.team);
        match (team.chunk, team.scheduling) {
            (0, Scheduling::Dynamic) => {
                let threads = builder.resize(range.threads, long, false);
                let chunks =
                    builder.binary(LLVMMul, threads, long.constant(CHUNKS_PER_THREAD * range.step));
                let distance = builder.binary(LLVMSub, range.last, range.start);
                builder.binary(
                    LLVMAdd,
                    builder.binary(LLVMUDiv, distance, chunks),
                    long.constant(1),
                )
            }
            (0, Scheduling::Guided) => long.constant(1),
            (given, _) => long.constant(given.into()),
        }
    }

    /// Where C's `long` is narrower than the counter, GOMP counts from 0 in units of this distance.
    fn unit_of(&self, range: Range) -> Option<Value> {
        let (builder, long) = (&self.builder, self.long());
        (self.style.team.backend == Backend::Gnu && self.c_long() != long).then(|| {
            let distance = builder.binary(LLVMSub, range.last, range.start);
            let steps = builder.binary(LLVMUDiv, distance, long.constant(range.step));
            let excess = builder.binary(LLVMLShr, steps, long.constant(NARROW_COUNT_BITS));
            let steps = builder.binary(LLVMAdd, excess, long.constant(1));
            builder.binary(LLVMMul, steps, long.constant(range.step))
        })
    }

    /// The range as the runtime sees it.
    fn for_runtime(&self, range: Range) -> Range {
        self.unit_of(range).map_or(range, |unit| {
            let distance = self.builder.binary(LLVMSub, range.last, range.start);
            let last = self.builder.binary(LLVMUDiv, distance, unit);
            Range { start: self.long().zero(), last, step: 1, ..range }
        })
    }

    /// What each of libomp's entry points takes first: a source location, and the calling thread.
    fn caller(&mut self) -> [Value; 2] {
        let int = self.context.integer(32);
        let fields = [
            int.zero(),
            int.constant(KMP_IDENT_KMPC),
            int.zero(),
            int.zero(),
            self.builder.string(";unknown;unknown;0;0;;"),
        ];
        let location = self.builder.record(&fields);
        [location, self.builder.external("__kmpc_global_thread_num", int, &[location])]
    }

    /// Runs `worker` on threads, and waits for them. With a range, each is to call `take_chunks`.
    pub(super) fn fork(
        &mut self,
        worker: Function,
        context: Value,
        threads: Value,
        range: Option<Range>,
    ) {
        let (int, pointer, void) =
            (self.context.integer(32), self.context.pointer(), self.context.void());
        if self.style.team.backend == Backend::Llvm {
            let name = format!("{}.task", worker.name());
            let task = self.emit_function(&name, void.function(&[pointer; 3]), |this| {
                this.builder.call(worker, &[this.frame().function.arguments()[2]]);
                None
            });
            let [location, thread] = self.caller();
            self.builder.external("__kmpc_push_num_threads", void, &[location, thread, threads]);
            let arguments = [location, int.constant(1), task.as_value(), context];
            self.builder.external_as(
                "__kmpc_fork_call",
                void.variadic(&[pointer, int, pointer]),
                &arguments,
            );
            return;
        }
        let (mut entry, mut arguments) =
            ("GOMP_parallel".to_owned(), vec![worker.as_value(), context, threads]);
        if let Some(range) = range.map(|range| self.for_runtime(range)) {
            let (builder, long) = (&self.builder, self.long());
            let end = builder.binary(LLVMAdd, range.last, long.constant(1));
            let chunk =
                (self.style.team.scheduling != Scheduling::Runtime).then(|| self.chunk(range));
            let values = [range.start, end, long.constant(range.step)].into_iter().chain(chunk);
            entry = format!("{entry}_loop_{}", self.style.team.kind().0);
            arguments.extend(values.map(|value| builder.resize(value, self.c_long(), true)));
        }
        arguments.push(int.zero());
        self.builder.external(&entry, void, &arguments);
    }

    /// Asks the runtime for one chunk after another, and gives `run` the first and the last counter.
    pub(super) fn take_chunks(&mut self, range: Range, run: impl FnOnce(&mut Self, Value, Value)) {
        let (int, long, void) = (self.context.integer(32), self.long(), self.context.void());
        let (is_gnu, (name, number)) =
            (self.style.team.backend == Backend::Gnu, self.style.team.kind());
        let ty: Type = if is_gnu { self.c_long() } else { long };
        let bounds = ["polly.par.LBPtr", "polly.par.UBPtr"].map(|name| self.alloca(ty, name));
        let (next, answer, arguments) = if is_gnu {
            (format!("GOMP_loop_{name}_next"), self.context.integer(8), bounds.to_vec())
        } else {
            let ([location, thread], chunk) = (self.caller(), self.chunk(range));
            let shared = [
                location,
                thread,
                int.constant(number),
                range.start,
                range.last,
                long.constant(range.step),
                chunk,
            ];
            self.builder.external("__kmpc_dispatch_init_8", void, &shared);
            let (is_last, stride) = (
                self.alloca(int, "polly.par.lastIterPtr"),
                self.alloca(long, "polly.par.StridePtr"),
            );
            (
                "__kmpc_dispatch_next_8".into(),
                int,
                vec![location, thread, is_last, bounds[0], bounds[1], stride],
            )
        };
        let ask = self.continue_in("polly.par.checkNext");
        let (work, exit) =
            (self.new_block("polly.par.loadIVBounds"), self.new_block("polly.par.exit"));
        let has_more = self.builder.external(&next, answer, &arguments);
        self.builder.branch(self.builder.compare(LLVMIntNE, has_more, answer.zero()), work, exit);
        self.builder.go_to(work);
        let (builder, unit) = (&self.builder, self.unit_of(range));
        let [first, upper] = bounds.map(|bound| {
            let number = builder.resize(builder.load(ty, bound), long, true);
            unit.map_or(number, |unit| {
                builder.exact(LLVMAdd, range.start, builder.exact(LLVMMul, number, unit))
            })
        });
        // GOMP excludes the upper bound.
        let last = builder.exact(LLVMSub, upper, long.constant(is_gnu.into()));
        let last = unit.map_or(last, |_| builder.intrinsic("smin", &[long], &[last, range.last]));
        run(self, first, last);
        self.builder.jump(ask).set_loop_properties(&self.properties(Hint::None));
        self.resume_in(exit);
        if is_gnu {
            self.builder.external("GOMP_loop_end_nowait", void, &[]);
        }
    }
}
