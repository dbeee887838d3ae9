//! Reads and sets a thread's rounding and flush-to-zero modes, as one value.

use super::Emitter;
use crate::llvm::{Opcode::*, Value};

/// C's rounding mode goes into the bits of the SSE control register from here on, which are unused. On
/// x86 it is the x87's, which `long double` and parts of libm follow.
const ROUNDING_SHIFT: i64 = 24;

impl Emitter<'_> {
    /// A slot for the SSE control register, if there is such a register.
    fn sse_slot(&mut self) -> Option<Value> {
        let features = self.original().setting("target-features").unwrap_or_default();
        let has_sse = self.original().triple().starts_with("x86_64") || features.contains("+sse");
        has_sse.then(|| self.alloca(self.context.integer(32), "polly.par.mode"))
    }

    /// The current thread's modes.
    pub(super) fn float_mode(&mut self) -> Value {
        let (triple, int) = (self.original().triple(), self.context.integer(32));
        if triple.starts_with("aarch64") {
            return self.builder.intrinsic("aarch64.get.fpcr", &[], &[]);
        }
        let sse = self.sse_slot().map_or(int.zero(), |slot| {
            self.builder.intrinsic("x86.sse.stmxcsr", &[], &[slot]);
            self.builder.load(int, slot)
        });
        let rounding = self.builder.intrinsic("get.rounding", &[], &[]);
        self.builder.binary(
            LLVMOr,
            sse,
            self.builder.binary(LLVMShl, rounding, int.constant(ROUNDING_SHIFT)),
        )
    }

    pub(super) fn set_float_mode(&mut self, mode: Value) {
        if mode.ty() == self.long() {
            self.builder.intrinsic("aarch64.set.fpcr", &[], &[mode]);
            return;
        }
        let rounding = self.builder.binary(LLVMLShr, mode, mode.ty().constant(ROUNDING_SHIFT));
        self.builder.intrinsic("set.rounding", &[], &[rounding]);
        if let Some(slot) = self.sse_slot() {
            let sse =
                self.builder.binary(LLVMAnd, mode, mode.ty().constant((1 << ROUNDING_SHIFT) - 1));
            self.builder.store(sse, slot);
            self.builder.intrinsic("x86.sse.ldmxcsr", &[], &[slot]);
        }
    }
}
