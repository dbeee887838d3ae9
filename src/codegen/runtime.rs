//! Calls into the C library: scratch memory, `errno`, and the trace.

use super::Emitter;
use crate::detect::ERRNO_FUNCTIONS;
use crate::kernel::{Program, Step};
use crate::llvm::{Block, Opcode::*, Predicate::*, Type, Value};

const ALIGNMENT: i64 = 64;

/// The functions of the C library and of OpenMP that a program's code may call.
pub fn library_calls(program: &Program) -> Vec<&'static str> {
    let uses: [(bool, &[&str]); 6] = [
        (program.watches.is_some(), &["malloc", "free", "dprintf"]),
        (!program.scratch.is_empty(), &["malloc", "free"]),
        (!program.survey.is_empty(), &["qsort"]),
        (
            program.guard.iter().chain(&program.survey).any(Step::probes),
            &["madvise", "getpagesize"],
        ),
        (program.has_threads(), &["omp_get_max_threads", "omp_in_parallel", "getpid"]),
        (program.ring.is_some(), &["sched_yield"]),
    ];
    uses.into_iter().filter(|&(is_used, _)| is_used).flat_map(|(_, names)| names).copied().collect()
}

impl Emitter<'_> {
    /// C's `size_t`.
    pub(super) fn word(&self) -> Type {
        self.context.integer(self.original().pointer_bits())
    }

    /// C's `long`.
    pub(super) fn c_long(&self) -> Type {
        if self.original().is_for_windows() { self.context.integer(32) } else { self.word() }
    }

    /// The address of the current thread's `errno`, on the systems whose C library is known.
    pub(super) fn errno(&self) -> Option<Value> {
        let triple = self.original().triple();

        let (_, name) = ERRNO_FUNCTIONS.into_iter().find(|(system, _)| triple.contains(system))?;
        Some(self.builder.external(name, self.context.pointer(), &[]))
    }

    /// Emits `body`, and then puts `errno` back.
    pub(super) fn keeping_errno<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let saved =
            self.errno().map(|errno| (errno, self.builder.load(self.context.integer(32), errno)));
        let result = body(self);
        if let Some((errno, value)) = saved {
            self.builder.store_volatile(value, errno);
        }
        result
    }

    /// Allocates all buffers in one block and returns it, or goes to `failed`.
    pub(super) fn allocate_scratch(&mut self, failed: Block) -> Value {
        let (long, byte) = (self.long(), self.context.integer(8));
        let mut total = long.zero();
        let mut places = Vec::new();
        for scratch in &self.program.scratch {
            let bytes = self.number(&scratch.bytes);
            places.push((total, bytes));
            let copies =
                if scratch.private { self.shared_thread_count() } else { long.constant(1) };
            total = self.builder.binary(
                LLVMAdd,
                total,
                self.builder.binary(LLVMMul, bytes, self.builder.resize(copies, long, false)),
            );
        }
        let mut size = self.builder.binary(LLVMAdd, total, long.constant(ALIGNMENT));
        if self.word() != long {
            // A size that `size_t` cannot hold becomes one that `malloc` cannot give.
            let largest = self.builder.resize(self.word().constant(-1), long, false);
            size = self.builder.intrinsic("umin", &[long], &[size, largest]);
        }
        let size = self.builder.resize(size, self.word(), false);
        let block = self
            .keeping_errno(|this| this.builder.external("malloc", this.context.pointer(), &[size]));
        let negated =
            self.builder.binary(LLVMSub, long.zero(), self.builder.cast(LLVMPtrToInt, block, long));
        let start = self.builder.advance(
            block,
            byte,
            self.builder.binary(LLVMAnd, negated, long.constant(ALIGNMENT - 1)),
        );
        self.scratch = places
            .into_iter()
            .map(|(offset, bytes)| (self.builder.advance(start, byte, offset), bytes))
            .collect();
        self.require(
            self.builder.compare(LLVMIntNE, block, block.ty().zero()),
            failed,
            "polly.allocated",
        );
        block
    }

    pub(super) fn free(&mut self, block: Value) {
        self.keeping_errno(|this| this.builder.external("free", this.context.void(), &[block]));
    }

    /// With `-lory-trace`, writes `lory: <event> <function>` to standard error.
    pub(super) fn trace(&mut self, event: &str) {
        if self.style.trace {
            let line = format!("lory: {event} {}\n", self.scop.function);
            let arguments = [
                self.context.integer(32).constant(2),
                self.builder.string(&line),
                self.word().constant(line.len() as i64),
            ];
            self.keeping_errno(|this| this.builder.external("write", this.word(), &arguments));
        }
    }
}
