//! The instructions whose meaning the middle layers rely on.

use crate::detect::Fusion;
use crate::llvm::{Opcode::*, Value};
use crate::model::{FloatOp, Harmless, Meaning, Opcode, Operator, Relation};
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
    if instruction.is(LLVMBr) {
        return Some(Meaning::Fork);
    }
    let (operator, only) = match super::opcodes::known(instruction)? {
        Opcode::Select => return Some(Meaning::Select),
        Opcode::Compare(Relation::Less, order) => return Some(Meaning::Less { small: 0, order }),
        Opcode::Compare(Relation::Greater, order) => {
            return Some(Meaning::Less { small: 1, order });
        }
        Opcode::Add | Opcode::Reassociable(FloatOp::Add) => (Operator::Add, None),
        Opcode::Sub | Opcode::Reassociable(FloatOp::Sub) => (Operator::Add, Some(0)),
        Opcode::Mul | Opcode::Reassociable(FloatOp::Mul) => (Operator::Multiply, None),
        Opcode::Reassociable(FloatOp::MulAdd) => (Operator::Add, Some(2)),
        Opcode::And => (Operator::And, None),
        Opcode::Or => (Operator::Or, None),
        Opcode::Xor => (Operator::Xor, None),
        Opcode::Min(order) => (Operator::Min(order), None),
        Opcode::Max(order) => (Operator::Max(order), None),
        _ => return None,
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
