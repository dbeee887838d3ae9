//! LLVM's instructions as Lory's opcodes.

use crate::detect::Fusion;
use crate::llvm::{Opcode::*, Predicate::*, RealPredicate::*, Value};
use crate::model::{FloatOp, Opcode, Order, Relation::*, Sign::*};

/// `fusion` says how the instruction is a multiply-add in the model, if it is one.
pub fn opcode(instruction: Value, fusion: Option<&Fusion>) -> Opcode {
    match fusion.map(|fusion| fusion.negated) {
        Some([false, false]) => Opcode::opaque("fma"),
        Some([false, true]) => Opcode::opaque("fmsub"),
        Some([true, false]) => Opcode::opaque("fnmadd"),
        Some([true, true]) => Opcode::opaque("fnmsub"),
        None => known(instruction).unwrap_or_else(|| Opcode::opaque(&name(instruction))),
    }
}

fn name(instruction: Value) -> String {
    let mnemonic = |name: String, prefix: &str| name.trim_start_matches(prefix).to_lowercase();
    match (instruction.opcode().expect("it is an instruction"), instruction.intrinsic()) {
        (_, Some(intrinsic)) => intrinsic,
        (LLVMCall, _) => instruction.callee().map_or("call".into(), |callee| callee.name()),
        (LLVMFCmp, _) => mnemonic(format!("{:?}", instruction.real_predicate()), "LLVMReal"),
        (other, _) => mnemonic(format!("{other:?}"), "LLVM"),
    }
}

/// The opcode, unless it is opaque.
pub fn known(instruction: Value) -> Option<Opcode> {
    let regrouped = |op| instruction.allows_reassociation().then_some(Opcode::Reassociable(op));
    Some(match instruction.opcode()? {
        LLVMAdd => Opcode::Add,
        LLVMSub => Opcode::Sub,
        LLVMMul => Opcode::Mul,
        LLVMSDiv => Opcode::Div(Signed),
        LLVMUDiv => Opcode::Div(Unsigned),
        LLVMSRem => Opcode::Rem(Signed),
        LLVMURem => Opcode::Rem(Unsigned),
        LLVMShl => Opcode::ShiftLeft,
        LLVMAShr => Opcode::ShiftRight(Signed),
        LLVMLShr => Opcode::ShiftRight(Unsigned),
        LLVMAnd => Opcode::And,
        LLVMOr => Opcode::Or,
        LLVMXor => Opcode::Xor,
        LLVMTrunc | LLVMSExt => Opcode::Resize,
        LLVMZExt => Opcode::ZeroExtend(instruction.operand(0).ty().integer_bits()?),
        LLVMSelect => Opcode::Select,
        LLVMFreeze => Opcode::Freeze,
        LLVMFAdd => regrouped(FloatOp::Add)?,
        LLVMFSub => regrouped(FloatOp::Sub)?,
        LLVMFMul => regrouped(FloatOp::Mul)?,
        LLVMICmp => integer_comparison(instruction),
        LLVMFCmp => float_comparison(instruction)?,
        LLVMGetElementPtr => address(instruction)?,
        LLVMSwitch => {
            let cases = 1..instruction.block()?.successors().len();
            Opcode::Switch(
                cases.map(|at| instruction.case_value(at).constant()).collect::<Option<_>>()?,
            )
        }
        LLVMCall if ["sqrt", "sqrtf"].iter().any(|name| instruction.calls_library(name)) => {
            Opcode::SquareRoot
        }
        _ => match &instruction.intrinsic()?[..] {
            "abs" => Opcode::Absolute,
            "smin" => Opcode::Min(Order::Signed),
            "smax" => Opcode::Max(Order::Signed),
            "umin" => Opcode::Min(Order::Unsigned),
            "umax" => Opcode::Max(Order::Unsigned),
            "minnum" => Opcode::Min(Order::Float),
            "maxnum" => Opcode::Max(Order::Float),
            "fmuladd" => regrouped(FloatOp::MulAdd)?,
            "sqrt" => Opcode::SquareRoot,
            _ => return None,
        },
    })
}

fn integer_comparison(instruction: Value) -> Opcode {
    let (relation, order) = match instruction.predicate() {
        LLVMIntEQ => (Equal, Order::Signed),
        LLVMIntNE => (NotEqual, Order::Signed),
        LLVMIntSLT => (Less, Order::Signed),
        LLVMIntSLE => (AtMost, Order::Signed),
        LLVMIntSGT => (Greater, Order::Signed),
        LLVMIntSGE => (AtLeast, Order::Signed),
        LLVMIntULT => (Less, Order::Unsigned),
        LLVMIntULE => (AtMost, Order::Unsigned),
        LLVMIntUGT => (Greater, Order::Unsigned),
        LLVMIntUGE => (AtLeast, Order::Unsigned),
    };
    Opcode::Compare(relation, order)
}

/// Those that a NaN makes true stay opaque, but for `!=`.
fn float_comparison(instruction: Value) -> Option<Opcode> {
    let relation = match instruction.real_predicate() {
        LLVMRealOEQ => Equal,
        LLVMRealUNE => NotEqual,
        LLVMRealOLT => Less,
        LLVMRealOLE => AtMost,
        LLVMRealOGT => Greater,
        LLVMRealOGE => AtLeast,
        _ => return None,
    };
    Some(Opcode::Compare(relation, Order::Float))
}

fn address(instruction: Value) -> Option<Opcode> {
    let function = instruction.block().filter(|_| instruction.ty().is_pointer())?.function();
    let (terms, constant) = instruction.offsets(function)?;
    let operands = instruction.operands();
    let mut scales = vec![0_i64; operands.len()];
    scales[0] = constant;
    for (index, scale) in terms {
        let at = operands.iter().position(|&operand| operand == index)?;
        scales[at] = scales[at].wrapping_add(scale);
    }
    Some(Opcode::Address(scales.into()))
}
