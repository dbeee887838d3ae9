//! Reads and sets a thread's rounding and flush-to-zero modes, as one value.

use super::Emitter;
use crate::detect::is_x86;
use crate::llvm::{Opcode::*, Value};

/// On x86, the x87's rounding mode goes into the bits of the SSE control register from here on, which
/// are unused. `long double` and parts of libm follow it.
const X87_SHIFT: i64 = 24;

impl Emitter<'_> {
    /// A slot for the SSE control register, if there is such a register.
    fn sse_slot(&mut self) -> Option<Value> {
        let features = self.original().setting("target-features").unwrap_or_default();
        let has_sse = self.original().triple().starts_with("x86_64") || features.contains("+sse");
        has_sse.then(|| self.alloca(self.context.integer(32), "polly.par.mode"))
    }

    /// The current thread's modes, on the targets where they are known.
    pub(super) fn float_mode(&mut self) -> Option<Value> {
        let (triple, int) = (self.original().triple(), self.context.integer(32));
        if triple.starts_with("aarch64") {
            return Some(self.builder.intrinsic("aarch64.get.fpcr", &[], &[]));
        }
        is_x86(&triple).then(|| {
            let sse = self.sse_slot().map_or(int.zero(), |slot| {
                self.builder.intrinsic("x86.sse.stmxcsr", &[], &[slot]);
                self.builder.load(int, slot)
            });
            let x87 = self.builder.intrinsic("get.rounding", &[], &[]);
            self.builder.binary(
                LLVMOr,
                sse,
                self.builder.binary(LLVMShl, x87, int.constant(X87_SHIFT)),
            )
        })
    }

    pub(super) fn set_float_mode(&mut self, mode: Option<Value>) {
        let Some(mode) = mode else { return };
        if mode.ty() == self.long() {
            self.builder.intrinsic("aarch64.set.fpcr", &[], &[mode]);
            return;
        }
        let x87 = self.builder.binary(LLVMLShr, mode, mode.ty().constant(X87_SHIFT));
        self.builder.intrinsic("set.rounding", &[], &[x87]);
        if let Some(slot) = self.sse_slot() {
            let sse = self.builder.binary(LLVMAnd, mode, mode.ty().constant((1 << X87_SHIFT) - 1));
            self.builder.store(sse, slot);
            self.builder.intrinsic("x86.sse.ldmxcsr", &[], &[slot]);
        }
    }
}
