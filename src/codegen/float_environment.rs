//! Reads and sets a thread's floating-point environment: its rounding and flush-to-zero modes, its
//! flags, and whether those trap.

use super::Emitter;
use crate::llvm::{Architecture, Architecture::*, Opcode::*, Predicate, Value};

/// C's rounding mode goes into the bits of the SSE control register from here on, which are unused. On
/// x86 it is the x87's, which `long double` and parts of libm follow.
const ROUNDING_SHIFT: i64 = 24;

/// The flags among the bits of x86's two status registers, and the bits that keep them from trapping.
const X86_FLAGS: i64 = 0x3f;
const X86_MASKS: i64 = 0x1f80;
/// The bits of AArch64's control register that turn flags into traps.
const AARCH64_TRAPS: i64 = 0x9f00;
/// The flags in RISC-V's status register. None can trap.
const RISCV_FLAGS: i64 = 0x1f;
/// The flags in PowerPC's status register, and the bits that turn them into traps.
const POWERPC_FLAGS: i64 = 0xbff8_0700;
const POWERPC_TRAPS: i64 = 0xf8;

impl Emitter<'_> {
    /// A slot for the SSE control register, if there is such a register.
    fn sse_slot(&mut self) -> Option<Value> {
        let has_sse =
            self.original().architecture() == X86_64 || self.original().has_feature("+sse");
        has_sse.then(|| self.alloca(self.context.integer(32), "polly.par.mode"))
    }

    /// The current thread's modes.
    pub(super) fn float_mode(&mut self) -> Value {
        let int = self.context.integer(32);
        if self.original().architecture() == AArch64 {
            return self.builder.intrinsic("aarch64.get.fpcr", &[], &[]);
        }
        let sse =
            self.sse_status().map_or(int.zero(), |(_, all)| self.builder.resize(all, int, false));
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

    fn sse_status(&mut self) -> Option<(Value, Value)> {
        let slot = self.sse_slot()?;
        self.builder.intrinsic("x86.sse.stmxcsr", &[], &[slot]);
        let status = self.builder.load(self.context.integer(32), slot);
        Some((slot, self.builder.resize(status, self.long(), false)))
    }

    fn riscv_status(&self) -> Value {
        let status = self.builder.intrinsic("get.fpenv", &[self.word()], &[]);
        self.builder.resize(status, self.long(), false)
    }

    fn powerpc_status(&self) -> Value {
        self.builder.cast(LLVMBitCast, self.builder.intrinsic("ppc.readflm", &[], &[]), self.long())
    }

    fn only(&self, value: Value, bits: i64) -> Value {
        self.builder.binary(LLVMAnd, value, self.long().constant(bits))
    }

    /// The target, or `Other` if it has no flags.
    fn float_unit(&self) -> Architecture {
        if self.original().has_soft_float() { Other } else { self.original().architecture() }
    }

    /// The flags that the current thread has raised, as one `i64` in the target's own layout.
    pub(super) fn float_flags(&mut self) -> Value {
        let long = self.long();
        match self.float_unit() {
            X86 | X86_64 => {
                let short = self.context.integer(16);
                let x87 = match self.original().can_assemble() {
                    true => self.builder.assembly("fnstsw $0", "={ax},~{memory}", short, &[]),
                    false => short.zero(),
                };
                let sse = self.sse_status().map_or(long.zero(), |(_, status)| status);
                let both = self.builder.binary(LLVMOr, sse, self.builder.resize(x87, long, false));
                self.only(both, X86_FLAGS)
            }
            AArch64 => self.builder.intrinsic("aarch64.get.fpsr", &[], &[]),
            RiscV32 | RiscV64 => self.only(self.riscv_status(), RISCV_FLAGS),
            PowerPc64 => self.only(self.powerpc_status(), POWERPC_FLAGS),
            _ => long.zero(),
        }
    }

    /// Leaves just these flags raised. That is no trap.
    pub(super) fn set_float_flags(&mut self, flags: Value) {
        match self.float_unit() {
            X86 | X86_64 => {
                // C's `fetestexcept` looks at both units, so one can hold all the flags.
                let Some((slot, status)) = self.sse_status() else { return };
                if self.original().can_assemble() {
                    self.builder.assembly("fnclex", "~{fpsr},~{memory}", self.context.void(), &[]);
                }
                let status = self.builder.binary(LLVMOr, self.only(status, !X86_FLAGS), flags);
                self.builder
                    .store(self.builder.resize(status, self.context.integer(32), false), slot);
                self.builder.intrinsic("x86.sse.ldmxcsr", &[], &[slot]);
            }
            AArch64 => _ = self.builder.intrinsic("aarch64.set.fpsr", &[], &[flags]),
            RiscV32 | RiscV64 => {
                let others = self.only(self.riscv_status(), !RISCV_FLAGS);
                let status = self.builder.binary(LLVMOr, others, flags);
                let status = self.builder.resize(status, self.word(), false);
                self.builder.intrinsic("set.fpenv", &[self.word()], &[status]);
            }
            PowerPc64 => {
                let others = self.only(self.powerpc_status(), !POWERPC_FLAGS);
                let status = self.builder.binary(LLVMOr, others, flags);
                let status = self.builder.cast(LLVMBitCast, status, self.context.double());
                self.builder.intrinsic("ppc.setflm", &[], &[status]);
            }
            _ => {}
        }
    }

    /// Whether no flag would trap.
    pub(super) fn has_no_traps(&mut self) -> Value {
        let enabled = match self.float_unit() {
            X86 | X86_64 => {
                self.sse_status().map(|(_, status)| self.only(self.builder.not(status), X86_MASKS))
            }
            AArch64 => {
                Some(self.only(self.builder.intrinsic("aarch64.get.fpcr", &[], &[]), AARCH64_TRAPS))
            }
            PowerPc64 => Some(self.only(self.powerpc_status(), POWERPC_TRAPS)),
            _ => None,
        };
        let zero = self.long().zero();
        self.builder.compare(Predicate::LLVMIntEQ, enabled.unwrap_or(zero), zero)
    }
}
