//! The instructions whose meaning the middle layers rely on.

use crate::detect::Fusion;
use crate::llvm::{Opcode::*, Predicate::*, RealPredicate::*, Value};
use crate::model::{Harmless, Meaning};
use std::collections::HashMap;

/// Intrinsics on floating-point numbers that only move bits, and those that give 0 for zeros.
const BITWISE: [&str; 4] = ["fabs", "copysign", "is.fpclass", "arithmetic.fence"];
const KEEPING_ZERO: [&str; 15] = [
    "fmuladd",
    "fma",
    "sqrt",
    "floor",
    "ceil",
    "trunc",
    "round",
    "roundeven",
    "rint",
    "nearbyint",
    "minnum",
    "maxnum",
    "minimum",
    "maximum",
    "sin",
];

/// No other call runs where the source does not make it.
pub fn harmless(instruction: Value) -> Harmless {
    let takes_floats = || instruction.operands().iter().any(|it| it.ty().scalar().is_float());
    match (instruction.opcode(), instruction.intrinsic().as_deref()) {
        _ if instruction.is_finite_math() => Harmless::Always,
        (Some(LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFCmp), _) => Harmless::OnZeros,
        (Some(LLVMFPToSI | LLVMFPToUI | LLVMFPTrunc | LLVMFPExt), _) => Harmless::OnZeros,
        (Some(LLVMFDiv | LLVMFRem), _) => Harmless::OnZeroByOne,
        (_, Some(name)) if KEEPING_ZERO.contains(&name) => Harmless::OnZeros,
        (_, Some(name)) if !BITWISE.contains(&name) && takes_floats() => Harmless::OnOnes,
        _ => Harmless::Always,
    }
}

pub fn meaning(instruction: Value) -> Option<Meaning> {
    let less = |small, order| Some(Meaning::Less { small, order });
    let (operator, only) = match instruction.opcode()? {
        LLVMSelect => return Some(Meaning::Select),
        opcode @ (LLVMSExt | LLVMZExt) => {
            let bits = instruction.operand(0).ty().integer_bits()? + u32::from(opcode == LLVMZExt);
            return Some(Meaning::Extend { bits });
        }
        LLVMBr => return Some(Meaning::Fork),
        LLVMCall if ["sqrt", "sqrtf"].iter().any(|name| instruction.calls_library(name)) => {
            return Some(Meaning::SquareRoot);
        }
        LLVMICmp => {
            return match instruction.predicate() {
                LLVMIntSLT => less(0, 's'),
                LLVMIntSGT => less(1, 's'),
                LLVMIntULT => less(0, 'u'),
                LLVMIntUGT => less(1, 'u'),
                _ => None,
            };
        }
        LLVMFCmp => {
            return match instruction.real_predicate() {
                LLVMRealOLT => less(0, 'f'),
                LLVMRealOGT => less(1, 'f'),
                _ => None,
            };
        }
        LLVMAdd | LLVMFAdd => ("+", None),
        LLVMSub | LLVMFSub => ("+", Some(0)),
        LLVMMul | LLVMFMul => ("*", None),
        LLVMAnd => ("&", None),
        LLVMOr => ("|", None),
        LLVMXor => ("^", None),
        _ => match &instruction.intrinsic()?[..] {
            "fmuladd" => ("+", Some(2)),
            name => (
                ["smin", "smax", "umin", "umax", "minnum", "maxnum"]
                    .into_iter()
                    .find(|&known| known == name)?,
                None,
            ),
        },
    };
    let is_associative =
        instruction.ty().integer_bits().is_some() || instruction.allows_reassociation();
    is_associative.then_some(Meaning::Fold(operator, only))
}

/// For each instruction, the position of the first that does the same.
pub fn kinds(instructions: &[Value], fusions: &HashMap<Value, Fusion>) -> Vec<usize> {
    let rest = |one: Value| (one.callee(), fusions.get(&one).map(|fusion| fusion.negated));
    let first = |&one: &Value| {
        instructions
            .iter()
            .position(|&other| other.does_the_same_as(one) && rest(other) == rest(one))
    };
    instructions.iter().map(|one| first(one).expect("it does the same as itself")).collect()
}
