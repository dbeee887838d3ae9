//! What each instruction does, as far as the model cares.

use super::{Verdict, refuse};
use crate::llvm::{Analyses, Opcode::*, Value};
use crate::model::Class;
use crate::report::Refusal;

/// How a library call may set `errno`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errno {
    Domain,
    Range,
    Either,
}

/// The part that an instruction plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// A PHI or a terminator.
    Control,
    /// A hint that the new code can do without.
    Hint,
    Load,
    Store,
    /// `memset`.
    Fill,
    /// `memcpy` or `memmove`.
    Copy,
    /// The `malloc` and the `free` of a temporary that nothing else sees.
    Allocate,
    Release,
    Compute(Class),
    Math(Errno),
}

/// For a word of the target's triple, the C library's function that gives the address of `errno`.
pub const ERRNO_FUNCTIONS: [(&str, &str); 7] = [
    ("android", "__errno"),
    ("linux", "__errno_location"),
    ("apple", "__error"),
    ("freebsd", "__error"),
    ("netbsd", "__errno"),
    ("openbsd", "__errno"),
    ("windows-msvc", "_errno"),
];

const HINTS: [&str; 6] = [
    "lifetime.start",
    "lifetime.end",
    "assume",
    "experimental.noalias.scope.decl",
    "prefetch",
    "donothing",
];

/// Intrinsics that are overloaded on their one type, and work lane by lane.
const LANEWISE: [(&str, Class); 31] = [
    ("fmuladd", Class::Arithmetic),
    ("fma", Class::Arithmetic),
    ("sqrt", Class::Divide),
    ("fabs", Class::Simple),
    ("copysign", Class::Simple),
    ("floor", Class::Simple),
    ("ceil", Class::Simple),
    ("trunc", Class::Simple),
    ("smin", Class::Simple),
    ("smax", Class::Simple),
    ("umin", Class::Simple),
    ("umax", Class::Simple),
    ("sadd.sat", Class::Simple),
    ("uadd.sat", Class::Simple),
    ("ssub.sat", Class::Simple),
    ("usub.sat", Class::Simple),
    ("ctpop", Class::Simple),
    ("abs", Class::Simple),
    ("ctlz", Class::Simple),
    ("cttz", Class::Simple),
    ("fshl", Class::Simple),
    ("fshr", Class::Simple),
    ("bswap", Class::Simple),
    ("minnum", Class::Simple),
    ("maxnum", Class::Simple),
    ("round", Class::Simple),
    ("roundeven", Class::Simple),
    ("rint", Class::Simple),
    ("nearbyint", Class::Simple),
    ("fptosi.sat", Class::Simple),
    ("fptoui.sat", Class::Simple),
];

const CHEAP: [&str; 4] = ["minimum", "maximum", "minimumnum", "maximumnum"];

/// Whether a call is to one of the compiler's own helpers for complex numbers, which are pure.
pub fn is_complex_helper(call: Value) -> bool {
    call.callee().is_some_and(|callee| {
        matches!(&callee.name()[..], "__mulsc3" | "__muldc3" | "__divsc3" | "__divdc3")
    }) && call.operands().len() == 4
}

/// Whether the function takes all its stack at its start, so that saving and restoring does nothing.
fn has_fixed_frame(host: &Analyses) -> bool {
    let mut later =
        host.function.blocks().into_iter().skip(1).flat_map(|block| block.instructions());
    let is_fixed = |at: Value| !at.is(LLVMAlloca) || at.operand(0).constant().is_some();
    later.all(|at| !at.is(LLVMAlloca)) && host.function.entry().instructions().all(is_fixed)
}

/// Whether a value is a call to `malloc` whose block is only read, written and freed.
fn is_temporary(value: Value) -> bool {
    fn is_only_accessed(pointer: Value, depth: u32) -> bool {
        pointer.users().into_iter().all(|user| match user.opcode() {
            Some(LLVMLoad) => true,
            Some(LLVMStore) => user.operand(0) != pointer,
            Some(LLVMGetElementPtr) => depth < 8 && is_only_accessed(user, depth + 1),
            _ => {
                user.calls_library("free") && depth == 0
                    || user.intrinsic().is_some_and(|name| name.starts_with("mem"))
            }
        })
    }
    value.calls_library("malloc") && is_only_accessed(value, 0)
}

/// Whether a call is to a function of the math library that LLVM knows nothing of, and that at most sets `errno`.
fn is_other_math(call: Value, host: &Analyses) -> bool {
    const NAMES: [&str; 18] = [
        "erfc", "tgamma", "j0", "j1", "y0", "y1", "cabs", "carg", "cexp", "clog", "cpow", "csqrt",
        "csin", "ccos", "ctan", "csinh", "ccosh", "ctanh",
    ];
    let name = call.foreign_callee().map(|callee| callee.name()).unwrap_or_default();
    NAMES.iter().any(|known| name.strip_prefix(known).is_some_and(|rest| ["", "f"].contains(&rest)))
        && host.has_library_function("exp")
        && !["nobuiltin", "strictfp"].iter().any(|name| call.call_has(name))
        && !call.has_operand_bundles()
        && call.operands().iter().all(|argument| !argument.ty().is_pointer())
}

pub(super) fn errno_of(name: &str) -> Option<Errno> {
    let known = |name: &str| match name {
        "sqrt" | "sin" | "cos" | "tan" | "asin" | "acos" | "acosh" | "fmod" => Some(Errno::Domain),
        "exp" | "exp2" | "exp10" | "expm1" | "sinh" | "cosh" | "hypot" => Some(Errno::Range),
        "log" | "log2" | "log10" | "log1p" | "pow" | "atanh" | "atan" | "atan2" | "tanh"
        | "asinh" | "erf" | "cbrt" | "ldexp" | "remainder" => Some(Errno::Either),
        _ => None,
    };
    known(name).or_else(|| known(name.strip_suffix(['f', 'l'])?))
}

/// Classifies an instruction, or says why it cannot be in a region.
pub fn effect(instruction: Value, host: &Analyses) -> Verdict<Effect> {
    let ty = instruction.ty();
    if !ty.is_void() && !ty.has_fixed_size() || instruction.uses_swift_error() {
        return refuse(Refusal::Instruction, instruction);
    }
    Ok(match instruction.opcode().expect("an instruction") {
        LLVMSwitch if instruction.operand(0).ty().integer_bits() > Some(64) => {
            return refuse(Refusal::Instruction, instruction);
        }
        LLVMPHI | LLVMBr | LLVMSwitch => Effect::Control,
        LLVMLoad | LLVMStore if !instruction.is_simple_access() => {
            return refuse(Refusal::VolatileOrAtomic, instruction);
        }
        LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMFence => {
            return refuse(Refusal::VolatileOrAtomic, instruction);
        }
        LLVMLoad => Effect::Load,
        LLVMStore if instruction.operand(0).ty().has_fixed_size() => Effect::Store,
        LLVMCall => call(instruction, host)?,
        LLVMInvoke => {
            return refuse(Refusal::Call("a function that can throw".into()), instruction);
        }
        LLVMFNeg => Effect::Compute(Class::Negate),
        LLVMFAdd | LLVMFSub | LLVMFMul | LLVMMul => Effect::Compute(Class::Arithmetic),
        LLVMFDiv => Effect::Compute(Class::Divide),
        LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMFRem => Effect::Compute(Class::Slow),
        LLVMAdd | LLVMSub | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor
        | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFPToUI | LLVMFPToSI | LLVMUIToFP | LLVMSIToFP
        | LLVMFPTrunc | LLVMFPExt | LLVMBitCast | LLVMICmp | LLVMFCmp | LLVMSelect | LLVMFreeze => {
            Effect::Compute(Class::Simple)
        }
        LLVMGetElementPtr | LLVMPtrToInt | LLVMIntToPtr | LLVMExtractElement
        | LLVMInsertElement | LLVMShuffleVector | LLVMExtractValue | LLVMInsertValue => {
            Effect::Compute(Class::Scalar)
        }
        LLVMIndirectBr | LLVMCallBr | LLVMLandingPad => {
            return refuse(Refusal::IrregularControl, instruction);
        }
        _ => return refuse(Refusal::Instruction, instruction),
    })
}

fn call(call: Value, host: &Analyses) -> Verdict<Effect> {
    let Some(callee) = call.callee() else {
        return refuse(Refusal::Call("a pointer or inline assembly".into()), call);
    };
    let intrinsic = call.intrinsic().unwrap_or_default();
    let is_plain = !call.has_operand_bundles()
        && call.always_continues()
        && !["convergent", "noduplicate", "strictfp"].iter().any(|name| call.call_has(name))
        && call.operands().iter().all(|argument| argument.ty().has_fixed_size());
    let name = callee.name();
    Ok(match &intrinsic[..] {
        hint if HINTS.contains(&hint) => Effect::Hint,
        "memset" | "memcpy" | "memmove" if call.operand(3).constant() != Some(0) => {
            return refuse(Refusal::VolatileOrAtomic, call);
        }
        "memset" => Effect::Fill,
        _ if is_temporary(call) => Effect::Allocate,
        _ if call.calls_library("free") && is_temporary(call.operand(0)) => Effect::Release,
        "stacksave" | "stackrestore" if has_fixed_frame(host) => Effect::Hint,
        _ if is_complex_helper(call) => Effect::Compute(Class::Slow),
        "memcpy" | "memmove" => Effect::Copy,
        // These two describe the function that they are in.
        "returnaddress" | "frameaddress" => return refuse(Refusal::Instruction, call),
        _ if is_plain
            && !call.touches_memory()
            && (call.operands().is_empty() || intrinsic == "threadlocal.address") =>
        {
            Effect::Compute(Class::ThreadBound)
        }
        _ if is_plain && !call.touches_memory() => {
            let lanewise =
                LANEWISE.iter().find(|(name, _)| *name == intrinsic).map(|&(_, class)| class);
            Effect::Compute(lanewise.unwrap_or(if CHEAP.contains(&&intrinsic[..]) {
                Class::Scalar
            } else {
                Class::Slow
            }))
        }
        _ => match errno_of(&name).filter(|_| is_plain && call.calls_library(&name)) {
            Some(errno) => Effect::Math(errno),
            None if is_other_math(call, host) => Effect::Math(Errno::Either),
            None => return refuse(Refusal::Call(format!("'{name}'")), call),
        },
    })
}
