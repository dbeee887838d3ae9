//! What a target's system lets new code do for memory, and the two system calls that it makes.
//!
//! The calls are made by instruction. The C library's wrappers may be the program's own, or missing.

use super::Emitter;
use crate::llvm::{Analyses, Architecture::*, Function, Opcode::*, Predicate::*, Value};

/// Words in the triples of systems that give an untouched static array no memory. Linux counts it against
/// the small limit of a program that locks its memory.
const PAGED_SYSTEMS: [&str; 5] = ["apple", "windows", "bsd", "solaris", "fuchsia"];

/// `PROT_READ | PROT_WRITE`, and `MAP_PRIVATE | MAP_ANONYMOUS`.
const READ_AND_WRITE: i64 = 0x3;
const PRIVATE_AND_ANONYMOUS: i64 = 0x22;
/// A system call fails with a result from this to -1.
const LAST_ERROR: i64 = -4095;

/// How Linux is called on one architecture.
pub struct Linux {
    instruction: &'static str,
    result: &'static str,
    /// The registers for the call's number and for its arguments.
    inputs: &'static [&'static str],
    clobbers: &'static str,
    mmap: i64,
    munmap: i64,
}

const LINUX_X86_64: Linux = Linux {
    instruction: "syscall",
    result: "rax",
    inputs: &["rax", "rdi", "rsi", "rdx", "r10", "r8", "r9"],
    clobbers: "~{rcx},~{r11},~{flags},~{memory}",
    mmap: 9,
    munmap: 11,
};

/// The sixth argument, which is always 0 here, goes in the frame pointer.
const LINUX_X86: Linux = Linux {
    instruction: "push %ebp; xor %ebp, %ebp; int $$0x80; pop %ebp",
    result: "eax",
    inputs: &["eax", "ebx", "ecx", "edx", "esi", "edi"],
    clobbers: "~{flags},~{memory}",
    mmap: 192,
    munmap: 91,
};

const LINUX_AARCH64: Linux = Linux {
    instruction: "svc #0",
    result: "x0",
    inputs: &["x8", "x0", "x1", "x2", "x3", "x4", "x5"],
    clobbers: "~{cc},~{memory}",
    mmap: 222,
    munmap: 215,
};

const LINUX_RISCV64: Linux = Linux {
    instruction: "ecall",
    result: "x10",
    inputs: &["x17", "x10", "x11", "x12", "x13", "x14", "x15"],
    clobbers: "~{memory}",
    mmap: 222,
    munmap: 215,
};

/// Whether the function's new code can have scratch memory. Firmware, kernels and WebAssembly modules
/// pay for every static byte, and a claim needs an atomic instruction.
pub fn has_scratch(host: &Analyses) -> bool {
    let (function, triple) = (host.function, host.function.triple());
    let has_atomics = match function.architecture() {
        X86 | X86_64 | AArch64 | PowerPc64 | S390x | LoongArch64 => true,
        RiscV32 | RiscV64 => function.has_feature("+a"),
        Arm => triple.contains("v7") || triple.contains("v8"),
        WebAssembly | Other => false,
    };
    let is_paged = PAGED_SYSTEMS.iter().any(|system| triple.contains(system));
    let is_hosted = (is_paged || linux(function).is_some())
        && !function.has("noredzone")
        && !function.has_soft_float();
    host.has_library_function("malloc") && (has_atomics && is_hosted || triple.is_empty())
}

/// How the function's new code can map memory, if it can.
pub fn linux(function: Function) -> Option<&'static Linux> {
    match (function.architecture(), function.pointer_bits()) {
        _ if !(function.triple().contains("linux") && function.can_assemble()) => None,
        (X86_64, 64) => Some(&LINUX_X86_64),
        (X86, 32) => Some(&LINUX_X86),
        (AArch64, 64) => Some(&LINUX_AARCH64),
        (RiscV64, 64) => Some(&LINUX_RISCV64),
        _ => None,
    }
}

impl Emitter<'_> {
    fn system_call(&self, linux: &Linux, number: i64, arguments: &[Value]) -> Value {
        let mut inputs = [&[self.word().constant(number)], arguments].concat();
        inputs.truncate(linux.inputs.len());
        let registers: String =
            linux.inputs[..inputs.len()].iter().map(|name| format!("{{{name}}},")).collect();
        let constraints = format!("={{{}}},{registers}{}", linux.result, linux.clobbers);
        self.builder.assembly(linux.instruction, &constraints, self.word(), &inputs)
    }

    /// Asks for new memory. Returns its address as a number, and whether there is any.
    pub(super) fn map_memory(&self, linux: &Linux, bytes: Value) -> (Value, Value) {
        let [anywhere, access, kind, no_file, offset] =
            [0, READ_AND_WRITE, PRIVATE_AND_ANONYMOUS, -1, 0].map(|n| self.word().constant(n));
        let arguments = [anywhere, bytes, access, kind, no_file, offset];
        let start = self.system_call(linux, linux.mmap, &arguments);
        // A sandbox that stubs the call may answer 0.
        let previous = self.builder.binary(LLVMSub, start, self.word().constant(1));
        (start, self.builder.compare(LLVMIntULT, previous, self.word().constant(LAST_ERROR - 1)))
    }

    pub(super) fn unmap_memory(&self, linux: &Linux, start: Value, bytes: Value) {
        self.system_call(linux, linux.munmap, &[start, bytes]);
    }
}
