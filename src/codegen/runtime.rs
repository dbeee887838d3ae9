//! What new code needs of the C library: `errno` where the nest or OpenMP sets it, and the output of
//! the options that watch a run.

use super::Emitter;
use crate::detect::ERRNO_FUNCTIONS;
use crate::lir::Program;
use crate::llvm::{Analyses, Builder, Function, Type, Value};

/// A function that a program's code would call, and that the build lacks or hides behind one of its own.
pub fn missing_function(
    host: &Analyses,
    program: &Program,
    is_profiled: bool,
) -> Option<&'static str> {
    let locks = ["omp_init_lock", "omp_set_lock", "omp_unset_lock", "omp_destroy_lock"];
    let uses: [(bool, &[&str]); 4] = [
        (program.watches.is_some(), &["dprintf", "malloc", "free"]),
        (is_profiled, &["dprintf", "timespec_get", "atexit"]),
        (program.has_threads(), &["omp_get_max_threads", "omp_in_parallel", "pthread_atfork"]),
        (program.has_doacross(), &locks),
    ];
    let is_missing = |name: &&str| {
        !host.has_library_function("malloc")
            || host.function.hides(name)
            || *name == "dprintf" && host.function.is_for_windows()
    };
    let called = uses.into_iter().filter(|&(is_used, _)| is_used).flat_map(|(_, names)| names);
    called.copied().find(is_missing)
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

    /// With `-lory-trace`, writes `lory: <event> <function>` to standard error.
    pub(super) fn trace(&mut self, event: &str) {
        if self.style.trace {
            self.keeping_errno(|this| write_trace(&this.builder, event, this.original()));
        }
    }
}

/// Prints a line of `-lory-trace`.
pub(super) fn write_trace(builder: &Builder, event: &str, function: Function) {
    let (line, context) = (format!("lory: {event} {}\n", function.name()), function.context());
    let word = context.integer(function.pointer_bits());
    let arguments =
        [context.integer(32).constant(2), builder.string(&line), word.constant(line.len() as i64)];
    builder.external("write", word, &arguments);
}
