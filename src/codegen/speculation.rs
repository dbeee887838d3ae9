//! A run that may misspeculate: a flag for each thread, and what is undone if one is set.

use super::Emitter;
use crate::lir::Stmt;
use crate::llvm::{Opcode::*, Predicate::*, Value};

impl Emitter<'_> {
    /// Gives the current function a flag of its own.
    pub(super) fn start_speculating(&mut self) {
        let int = self.context.integer(32);
        let flag = self.alloca(int, "lory.misspeculated");
        self.builder.store(int.zero(), flag);
        self.frame_mut().misspeculated = Some(flag);
    }

    fn flag(&self) -> Value {
        self.frame().misspeculated.expect("the code speculates")
    }

    pub(super) fn misspeculate_if(&mut self, failed: Value) {
        let (builder, int) = (&self.builder, self.context.integer(32));
        let now = builder.resize(failed, int, false);
        builder.store(builder.binary(LLVMOr, builder.load(int, self.flag()), now), self.flag());
    }

    pub(super) fn is_on_track(&self) -> Value {
        let flag = self.builder.load(self.context.integer(32), self.flag());
        self.builder.compare(LLVMIntEQ, flag, flag.ty().zero())
    }

    /// A trap could not be taken back, so where flags are to be undone and one would trap, the original
    /// runs at once.
    pub(super) fn speculate(&mut self, body: &[Stmt], undoes_flags: bool, undoes_errno: bool) {
        let flags = undoes_flags.then(|| {
            let has_no_traps = self.has_no_traps();
            self.require(has_no_traps, self.fallback, "polly.speculate");
            self.float_flags()
        });
        let errno = undoes_errno.then(|| self.errno()).flatten();
        let saved = errno.map(|errno| (errno, self.builder.load(self.context.integer(32), errno)));
        self.start_speculating();
        self.all(body);
        let is_on_track = self.is_on_track();
        self.frame_mut().misspeculated = None;
        self.when(self.builder.not(is_on_track), |this| {
            this.trace("spoiled");
            saved.into_iter().for_each(|(errno, code)| this.builder.store_volatile(code, errno));
            flags.into_iter().for_each(|flags| this.set_float_flags(flags));
        });
        self.require(is_on_track, self.fallback, "polly.commit");
    }
}
