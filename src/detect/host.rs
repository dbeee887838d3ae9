//! The functions and targets on which new code could not do just what the original does.

use crate::llvm::{Architecture::*, Function};
use crate::report::Refusal;

/// Built-in attributes that ask for no change of order, no growth, no allocation or no vectors.
const ATTRIBUTES: [&str; 15] = [
    "optnone",
    "optsize",
    "minsize",
    "strictfp",
    "naked",
    "noimplicitfloat",
    "presplitcoroutine",
    "sanitize_address",
    "sanitize_hwaddress",
    "sanitize_memory",
    "sanitize_memtag",
    "sanitize_realtime",
    "sanitize_thread",
    "sanitize_type",
    "sanitize_numerical_stability",
];

/// String attributes of functions that run in a state in which they cannot call just anything.
const SETTINGS: [&str; 6] = [
    "interrupt",
    "signal",
    "aarch64_pstate_sm_enabled",
    "aarch64_pstate_sm_body",
    "aarch64_pstate_sm_compatible",
    "aarch64_new_za",
];

/// A plugin also runs on the device half of a CUDA or offloading compile.
const DEVICES: [&str; 6] = ["amdgcn", "bpf", "dxil", "nvptx", "r600", "spir"];

/// The Arm processors that multiply numbers of 64 bits only by a call to the compiler's library.
const NARROW_MULTIPLIERS: [&str; 4] = ["thumbv4", "thumbv5", "thumbv6", "thumbv8m.base"];

/// Why none of a function's nests can be taken, if so.
pub fn refusal_of(function: Function) -> Option<Refusal> {
    let triple = function.triple();
    let lacks_multiplier = matches!(function.architecture(), RiscV32 | RiscV64)
        && !(function.has_feature("+m") || function.has_feature("+zmmul"));
    if function.pointer_bits() < 32
        || lacks_multiplier
        || DEVICES.iter().chain(&NARROW_MULTIPLIERS).any(|name| triple.starts_with(name))
    {
        return Some(Refusal::Target);
    }
    (ATTRIBUTES.into_iter().find(|attribute| function.has(attribute)))
        .or_else(|| SETTINGS.into_iter().find(|key| function.setting(key).is_some()))
        .or(function.is_x86_interrupt().then_some("interrupt"))
        .map(Refusal::FunctionAttribute)
}

/// Whether `float` and `double` are computed on the x87, which rounds a value to its type only when it
/// happens to leave its register.
pub fn has_excess_precision(function: Function) -> bool {
    function.is_for_x86() && !function.has_feature("+sse2")
}

/// Whether new code can take back the floating-point flags of a misspeculation, or the target has
/// none.
pub fn can_restore_flags(function: Function) -> bool {
    !matches!(function.architecture(), Arm | S390x | LoongArch64 | Other)
        || function.has_soft_float()
}

/// Whether threads can count in 64 bits, and share their caller's floating-point environment.
pub fn can_have_threads(function: Function) -> bool {
    let is_known = matches!(function.architecture(), X86 | X86_64 | AArch64 | PowerPc64 | RiscV64);
    (is_known || function.triple().is_empty()) && !function.has_soft_float()
}
