//! Tells a forked child from the process that loaded the code. libgomp's threads are gone in a child,
//! and it would wait for them, whoever started them.

use super::Emitter;
use super::openmp::Backend;
use crate::llvm::{Predicate::*, Value};

/// The variable with the number of the first process, or 0.
const OWNER: &str = "lory.threads.process";

impl Emitter<'_> {
    /// Whether the current process must do without threads.
    pub(super) fn is_forked(&mut self) -> Value {
        if self.style.team.backend == Backend::Llvm || self.original().is_for_windows() {
            return self.context.integer(1).zero();
        }
        let owner = self.original().variable(OWNER).unwrap_or_else(|| self.new_owner());
        self.claim(owner)
    }

    /// Makes the variable, and a constructor that sets it.
    fn new_owner(&mut self) -> Value {
        let owner = self.original().new_common_variable(OWNER, self.context.integer(32));
        let ty = self.context.void().function(&[]);
        self.constructor = Some(self.emit_function("lory.threads.load", ty, |this| {
            this.claim(owner);
            None
        }));
        owner
    }

    /// Makes this process the owner if there is none, as in a nest that runs ahead of the constructor.
    /// Returns whether another one is.
    fn claim(&mut self, owner: Value) -> Value {
        let (builder, int) = (&self.builder, self.context.integer(32));
        let (known, own) =
            (builder.load(int, owner).shared(), builder.external("getpid", int, &[]));
        let is_first = builder.compare(LLVMIntEQ, known, int.zero());
        let known = builder.select(is_first, own, known);
        self.when(is_first, |this| _ = this.builder.store(own, owner).shared());
        self.builder.compare(LLVMIntNE, known, own)
    }
}
