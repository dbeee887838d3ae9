//! Emits a parallel loop: its body becomes a function that each thread runs, with its own scratch.

use super::Emitter;
use super::openmp::Range;
use crate::ast::{Expr, For, Node};
use crate::llvm::{Opcode::*, Predicate::*, Value};
use crate::model::{Class, Op, StatementId};

impl Emitter<'_> {
    /// The number of threads, fixed from here on because each has its own scratch.
    pub(super) fn shared_thread_count(&mut self) -> Value {
        let count = self.threads.unwrap_or_else(|| self.thread_count());
        *self.threads.insert(count)
    }

    /// A counter at 0 for threads to draw numbers from.
    pub(super) fn dispenser(&mut self, name: &str) -> Value {
        let counter = self.alloca(self.long(), name).aligned(8);
        self.builder.store(self.long().zero(), counter);
        counter
    }

    fn statements_in(&self, body: &Node) -> Vec<StatementId> {
        let of_node = |node: &Node| match node {
            Node::Run(id, _) => vec![*id],
            Node::Jam(number, _) => self.program.blocks[*number].jam.body.statements(),
            Node::Strip(number, _) => self.program.kernels[*number].tile.rest.statements(),
            _ => Vec::new(),
        };
        body.nodes().into_iter().flat_map(of_node).collect()
    }

    pub(super) fn parallel_loop(&mut self, this: &For, start: Value, last: Value) {
        let (int, void) = (self.context.integer(32), self.context.void());
        let statements = self.statements_in(&this.body);
        let mut operations = statements.iter().flat_map(|&id| &self.scop[id].operations);
        let sets_errno = operations
            .any(|operation| matches!(operation.op, Op::Compute { class: Class::SetsErrno, .. }));
        let deepest = statements.iter().max_by_key(|&&id| self.scop[id].depth());
        let has_enough_work =
            deepest.and_then(|id| self.program.enough_work.get(id)).unwrap_or(&Expr::TRUE);

        self.when(self.builder.compare(LLVMIntSLE, start, last), |emitter| {
            emitter.trace("threads");
            let error = sets_errno.then(|| emitter.alloca(int, "polly.par.errno"));
            error.iter().for_each(|&error| _ = emitter.builder.store(int.zero(), error));
            let mode = emitter.float_mode();
            let all = emitter.threads.unwrap_or_else(|| emitter.thread_count());
            let has_enough_work = emitter.truth(has_enough_work);
            let threads = emitter.builder.select(has_enough_work, all, int.constant(1));
            let pipeline = this.mode.pipelined.then(|| emitter.start_pipeline());
            let range = Range { start, last, step: this.step, threads };
            let has_own = emitter.program.scratch.iter().any(|scratch| scratch.private);
            let tickets = has_own.then(|| emitter.dispenser("lory.workers"));
            let home = emitter.home_core();
            let name = format!("{}_polly_subfn", emitter.original().name());
            let (worker, context) =
                emitter.outline(&name, void, "polly.par.userContext", |inner| {
                    let run = |inner: &mut Self, first: Value, last: Value| {
                        inner.reporting_errno(error, |inner| inner.serial_loop(this, first, last))
                    };
                    home.into_iter().for_each(|home| inner.leave_core(home, threads));
                    inner.worker(mode, tickets, |inner| match pipeline {
                        Some(pipeline) => {
                            inner.take_iterations(this, pipeline, start, last, |inner, one| {
                                run(inner, one, one)
                            })
                        }
                        None => inner.take_chunks(range, run),
                    });
                    None
                });
            emitter.keeping_errno(|emitter| {
                emitter.fork(worker, context, threads, pipeline.is_none().then_some(range))
            });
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

    /// Gives `work` its thread's scratch, a flag for checks, and the caller's floating-point `mode`.
    /// The scratch goes by a counter, since programs have their own `omp_get_thread_num` that says 0.
    fn worker(&mut self, mode: Value, tickets: Option<Value>, work: impl FnOnce(&mut Self)) {
        self.frame_mut().is_threaded = true;
        self.frame_mut().start = Some(self.continue_in("polly.par.setup"));
        let callers_flag = self.frames[self.frames.len() - 2].spoiled;
        if callers_flag.is_some() {
            self.start_checks();
        }
        let shared = self.scratch.clone();
        if let Some(tickets) = tickets {
            let thread = self.builder.fetch_and_add(tickets, self.long().constant(1));
            let buffers = self.scratch.iter_mut().zip(&self.program.scratch);
            for ((start, bytes), _) in buffers.filter(|(_, scratch)| scratch.private) {
                *start = self.builder.offset(*start, self.builder.exact(LLVMMul, thread, *bytes));
            }
        }
        let own_mode = self.float_mode();
        self.set_float_mode(mode);
        work(self);
        self.frame()
            .spoiled
            .zip(callers_flag)
            .into_iter()
            .for_each(|(own, shared)| self.copy_if_set(own, shared));
        self.set_float_mode(own_mode);
        self.scratch = shared;
    }
}
