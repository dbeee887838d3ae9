//! Tells a forked child from the process that loaded the code. libgomp's threads are gone in a child,
//! and it would wait for them, whoever started them.

use super::Emitter;
use super::openmp::Backend;
use crate::llvm::{Predicate::*, Value};

/// The variable that says which process this is. It is 0 until a constructor has run.
const PROCESS: &str = "lory.threads.process.1";
const FIRST: i64 = 1;
const CHILD: i64 = 2;

impl Emitter<'_> {
    /// Whether the current process must do without threads.
    pub(super) fn is_forked(&mut self) -> Value {
        if self.style.team.backend == Backend::Llvm || self.original().is_for_windows() {
            return self.context.integer(1).zero();
        }
        let int = self.context.integer(32);
        let process = self.original().variable(PROCESS).unwrap_or_else(|| self.watch_for_forks());
        self.builder.compare(LLVMIntNE, self.builder.load(int, process), int.constant(FIRST))
    }

    /// Makes the variable, and a constructor that has `fork` change it.
    fn watch_for_forks(&mut self) -> Value {
        let (int, nothing) = (self.context.integer(32), self.context.pointer().zero());
        let process = self.original().new_shared_variable(PROCESS, 4);
        let in_child = self.emit_module_function("lory.threads.forked", |this| {
            this.builder.store(int.constant(CHILD), process);
        });
        self.constructor = Some(self.emit_module_function("lory.threads.load", |this| {
            let is_first =
                this.builder.compare(LLVMIntEQ, this.builder.load(int, process), int.zero());
            this.when(is_first, |this| {
                let handlers = [nothing, nothing, in_child.as_value()];
                let error = this.builder.external("pthread_atfork", int, &handlers);
                this.when(this.builder.compare(LLVMIntEQ, error, int.zero()), |this| {
                    this.builder.store(int.constant(FIRST), process);
                });
            });
        }));
        process
    }
}
