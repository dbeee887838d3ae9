//! The functions and targets on which new code could not do just what the original does.

use crate::llvm::{Analyses, Function};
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

/// Why none of a function's nests can be taken, if so.
pub fn refusal_of(function: Function) -> Option<Refusal> {
    let triple = function.triple();
    if function.pointer_bits() < 32 || DEVICES.iter().any(|device| triple.starts_with(device)) {
        return Some(Refusal::Target);
    }
    (ATTRIBUTES.into_iter().find(|attribute| function.has(attribute)))
        .or_else(|| SETTINGS.into_iter().find(|key| function.setting(key).is_some()))
        .or(function.is_x86_interrupt().then_some("interrupt"))
        .map(Refusal::FunctionAttribute)
}

/// Whether `float` and `double` are computed on the x87, which rounds a value to its type only when it
/// happens to leave its register.
pub fn has_excess_precision(host: &Analyses) -> bool {
    let triple = host.function.triple();
    let has = |feature| lists(host.function, feature);
    // clang lists all features; rustc leaves those that the processor implies to the back end.
    is_x86(&triple) && !has("+sse2") && (has("+x87") || host.vector_bits() == 0)
}

/// Whether threads can count in 64 bits, and be given their caller's floating-point modes.
pub fn can_have_threads(function: Function) -> bool {
    let (triple, has) = (function.triple(), |feature| lists(function, feature));
    let has_modes = match triple.as_str() {
        "" => true,
        name if is_x86(name) => !(has("-x87") || name.starts_with("x86_64") && has("-sse")),
        name if name.starts_with("aarch64") => !has("-fp-armv8"),
        name if name.starts_with("powerpc64") => !has("-hard-float"),
        name if name.starts_with("riscv64") => has("+f") || has("+d") || has("+zfinx"),
        _ => false,
    };
    has_modes
        && !has("+soft-float")
        && function.setting("use-soft-float").is_none_or(|value| value != "true")
}

/// Whether the function's target features name this one, with its sign.
fn lists(function: Function, wanted: &str) -> bool {
    let features = function.setting("target-features").unwrap_or_default();
    features.split(',').any(|feature| feature == wanted)
}

fn is_x86(triple: &str) -> bool {
    ["x86_64", "i386", "i486", "i586", "i686"].iter().any(|name| triple.starts_with(name))
}
