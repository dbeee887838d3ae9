//! Emits a parallel loop: its body becomes a function that each thread runs, with its own scratch.

use super::Emitter;
use super::openmp::Range;
use crate::lir::{BufferId, For, Threads};
use crate::llvm::{Opcode::*, Predicate::*, Value};

impl Emitter<'_> {
    /// The number of threads, fixed from here on because each has its own scratch.
    pub(super) fn shared_thread_count(&mut self) -> Value {
        let count = self.threads.unwrap_or_else(|| self.threads_with_room());
        *self.threads.insert(count)
    }

    /// As many threads as have room for their temporaries. The guard has seen to it that one has.
    fn threads_with_room(&mut self) -> Value {
        let count = self.thread_count();
        let Some(shares) = &self.program.shares else { return count };
        let (word, largest) = (self.word(), i64::MAX >> (64 - self.original().pointer_bits()));
        let [all, each] = [shares.all.clone().min(largest), shares.each.clone()].map(|bytes| {
            let bytes = self.number(&bytes);
            self.builder.resize(bytes, word, false)
        });
        let both =
            [self.builder.resize(count, word, false), self.builder.binary(LLVMUDiv, all, each)];
        self.builder.resize(self.builder.intrinsic("umin", &[word], &both), count.ty(), false)
    }

    /// A number that threads share, at 0.
    pub(super) fn shared_zero(&mut self, name: &str) -> Value {
        let counter = self.alloca(self.long(), name).aligned(8);
        self.builder.store(self.long().zero(), counter);
        counter
    }

    /// With a buffer for its `progress`, it is a doacross loop.
    pub(super) fn parallel_loop(
        &mut self,
        this: &For,
        team: &Threads,
        progress: Option<BufferId>,
        start: Value,
        last: Value,
    ) {
        let (int, void) = (self.context.integer(32), self.context.void());
        self.when(self.builder.compare(LLVMIntSLE, start, last), |emitter| {
            emitter.trace("threads");
            let error = team.set_errno.then(|| emitter.alloca(int, "polly.par.errno"));
            error.iter().for_each(|&error| _ = emitter.builder.store(int.zero(), error));
            let (mode, flags) = (emitter.float_mode(), emitter.shared_zero("lory.flags"));
            let all = emitter.threads.unwrap_or_else(|| emitter.thread_count());
            let has_enough_work = emitter.truth(&team.pay);
            let threads = emitter.builder.select(has_enough_work, all, int.constant(1));
            let doacross = progress.map(|ring| emitter.start_doacross(ring));
            let range = Range { start, last, step: this.step, threads };
            let has_own = emitter.program.scratch().any(|(.., is_private)| is_private);
            let tickets = has_own.then(|| emitter.shared_zero("lory.workers"));
            let name = format!("{}_polly_subfn", emitter.original().name());
            let (worker, context) =
                emitter.outline(&name, void, "polly.par.userContext", |inner| {
                    let run = |inner: &mut Self, first: Value, last: Value| {
                        inner.reporting_errno(error, |inner| inner.serial_loop(this, first, last))
                    };
                    inner.worker(mode, flags, tickets, |inner| match doacross {
                        Some(doacross) => {
                            inner.take_iterations(this, doacross, start, last, |inner, one| {
                                run(inner, one, one)
                            })
                        }
                        None => inner.take_chunks(range, run),
                    });
                    None
                });
            emitter.keeping_errno(|emitter| {
                emitter.fork(worker, context, threads, doacross.is_none().then_some(range));
                doacross.into_iter().for_each(|(_, ring)| emitter.end_doacross(ring));
            });
            let (own, theirs) =
                (emitter.float_flags(), emitter.builder.load(emitter.long(), flags));
            emitter.set_float_flags(emitter.builder.binary(LLVMOr, own, theirs));
            if let Some((error, errno)) = error.zip(emitter.errno()) {
                emitter.copy_if_set(error, errno);
            }
        });
    }

    fn copy_if_set(&mut self, from: Value, to: Value) {
        let int = self.context.integer(32);
        let code = self.builder.load(int, from);
        // Threads race only to store the same code.
        self.when(self.builder.compare(LLVMIntNE, code, int.zero()), |this| {
            this.builder.store_volatile(code, to)
        });
    }

    /// Emits `work`, and passes on to `error` what it leaves in `errno`.
    fn reporting_errno(&mut self, error: Option<Value>, work: impl FnOnce(&mut Self)) {
        let errno = error.and_then(|_| self.errno());
        errno
            .iter()
            .for_each(|&errno| self.builder.store_volatile(self.context.integer(32).zero(), errno));
        work(self);
        errno.zip(error).iter().for_each(|&(errno, error)| self.copy_if_set(errno, error));
    }

    /// Gives `work` its thread's scratch, a flag for misspeculation, and the caller's floating-point `mode`.
    /// The floating-point flags that it raises go to `flags`, and the thread keeps its own.
    /// The scratch goes by a counter, since programs have their own `omp_get_thread_num` that says 0.
    fn worker(
        &mut self,
        mode: Value,
        flags: Value,
        tickets: Option<Value>,
        work: impl FnOnce(&mut Self),
    ) {
        self.frame_mut().is_threaded = true;
        self.frame_mut().start = Some(self.continue_in("polly.par.setup"));
        let callers_flag = self.frames[self.frames.len() - 2].misspeculated;
        if callers_flag.is_some() {
            self.start_speculating();
        }
        let shared = self.scratch.clone();
        if let Some(tickets) = tickets {
            let thread = self.builder.fetch_and_add(tickets, self.long().constant(1));
            let buffers = self.scratch.iter_mut().zip(self.program.scratch());
            for ((start, bytes), _) in buffers.filter(|(_, (.., is_private))| *is_private) {
                *start = self.builder.offset(*start, self.builder.exact(LLVMMul, thread, *bytes));
            }
        }
        let (own_mode, own_flags) = (self.float_mode(), self.float_flags());
        self.set_float_mode(mode);
        self.set_float_flags(self.long().zero());
        work(self);
        let raised = self.float_flags();
        self.builder.merge_bits(flags, raised);
        self.frame()
            .misspeculated
            .zip(callers_flag)
            .into_iter()
            .for_each(|(own, shared)| self.copy_if_set(own, shared));
        self.set_float_mode(own_mode);
        self.set_float_flags(own_flags);
        self.scratch = shared;
    }
}
