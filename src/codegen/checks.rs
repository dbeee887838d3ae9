//! Emits a run that a check on data may spoil.

use super::Emitter;
use crate::ast::Node;
use crate::llvm::{Block, Opcode::*, Predicate::*, Value};
use crate::model::Statement;

impl Emitter<'_> {
    /// Gives the current function a flag of its own for failed checks.
    pub(super) fn start_checks(&mut self) {
        let int = self.context.integer(32);
        let flag = self.alloca(int, "lory.spoiled");
        self.builder.store(int.zero(), flag);
        self.frame_mut().spoiled = Some(flag);
    }

    /// Whether a truth value, or each lane of one, differs from `expected`. After a failed check it
    /// may be poison.
    pub(super) fn fails(&self, condition: Value, expected: bool) -> Value {
        let condition = self.builder.freeze(condition);
        if expected { self.builder.not(condition) } else { condition }
    }

    pub(super) fn spoil_if(&mut self, failed: Value) {
        let (int, flag) =
            (self.context.integer(32), self.frame().spoiled.expect("the run has checks"));
        let now = self.builder.resize(failed, int, false);
        self.builder.store(self.builder.binary(LLVMOr, self.builder.load(int, flag), now), flag);
    }

    /// Whether all checks of the current function have held so far, if it has any.
    pub(super) fn is_unspoiled(&self) -> Option<Value> {
        let flag = self.builder.load(self.context.integer(32), self.frame().spoiled?);
        Some(self.builder.compare(LLVMIntEQ, flag, flag.ty().zero()))
    }

    /// If a check has failed, emits `undo` and goes to `failed`.
    pub(super) fn end_checks(&mut self, failed: Block, undo: impl FnOnce(&mut Self)) {
        let held = self.is_unspoiled().expect("the checks have started");
        self.frame_mut().spoiled = None;
        self.when(self.builder.not(held), |this| {
            this.trace("spoiled");
            undo(this);
        });
        self.require(held, failed, "polly.commit");
    }

    /// Runs `body`, and then `commit`. If a check fails, puts `errno` and the floating-point flags
    /// back, and goes to `failed`. A trap could not be taken back, so then the original runs at once.
    pub(super) fn speculate(&mut self, body: &Node, commit: &Node, failed: Block) {
        let has_no_traps = self.has_no_traps();
        self.require(has_no_traps, failed, "polly.speculate");
        let flags = self.float_flags();
        let sets_errno = self.scop.statements.iter().any(Statement::sets_errno);
        let saved = sets_errno
            .then(|| self.errno())
            .flatten()
            .map(|errno| (errno, self.builder.load(self.context.integer(32), errno)));
        self.start_checks();
        self.node(body);
        self.end_checks(failed, |this| {
            saved.into_iter().for_each(|(errno, code)| this.builder.store_volatile(code, errno));
            this.set_float_flags(flags);
        });
        self.trace("ran");
        self.node(commit);
    }
}
