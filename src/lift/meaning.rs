//! The instructions whose meaning the middle layers rely on.

use crate::detect::Fusion;
use crate::llvm::{Opcode::*, Predicate::*, RealPredicate::*, Value};
use crate::model::{Harmless, Meaning, Operator, Order};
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
        LLVMBr => return Some(Meaning::Fork),
        LLVMICmp => {
            return match instruction.predicate() {
                LLVMIntSLT => less(0, Order::Signed),
                LLVMIntSGT => less(1, Order::Signed),
                LLVMIntULT => less(0, Order::Unsigned),
                LLVMIntUGT => less(1, Order::Unsigned),
                _ => None,
            };
        }
        LLVMFCmp => {
            return match instruction.real_predicate() {
                LLVMRealOLT => less(0, Order::Float),
                LLVMRealOGT => less(1, Order::Float),
                _ => None,
            };
        }
        LLVMAdd | LLVMFAdd => (Operator::Add, None),
        LLVMSub | LLVMFSub => (Operator::Add, Some(0)),
        LLVMMul | LLVMFMul => (Operator::Multiply, None),
        LLVMAnd => (Operator::And, None),
        LLVMOr => (Operator::Or, None),
        LLVMXor => (Operator::Xor, None),
        _ => match &instruction.intrinsic()?[..] {
            "fmuladd" => (Operator::Add, Some(2)),
            "smin" => (Operator::Min(Order::Signed), None),
            "smax" => (Operator::Max(Order::Signed), None),
            "umin" => (Operator::Min(Order::Unsigned), None),
            "umax" => (Operator::Max(Order::Unsigned), None),
            "minnum" => (Operator::Min(Order::Float), None),
            "maxnum" => (Operator::Max(Order::Float), None),
            _ => return None,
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
