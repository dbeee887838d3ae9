//! Floating-point arithmetic on vectors that are shorter than a register of x86.
//!
//! ```text
//! [a, b] / [c, d]   =>   the first half of [a, b, a, b] / [c, d, c, d]
//! ```
//!
//! The processor computes in all lanes of a register, and whatever was left in the spare ones could raise a flag.
//! Copies raise only what the real lanes do. LLVM's vectorizers make such vectors too, so this runs again after them.

use crate::detect::DONE;
use crate::lift::harmless;
use crate::llvm::{Block, Builder, Function, Type, Value};
use crate::model::Harmless;
use std::collections::HashMap;

/// The bytes of the narrowest vector register of x86.
const REGISTER_BYTES: u64 = 16;

/// The lanes of an instruction and those of a register, if it can raise a flag in the difference.
fn lanes_of(function: Function, instruction: Value) -> Option<[u32; 2]> {
    let (lanes, operands) = (instruction.ty().lanes()?, instruction.operands());
    let taken = operands.first()?.ty();
    let is_short = |it: Type| function.store_size(it) < REGISTER_BYTES;
    (taken.scalar().is_hardware_float()
        && is_short(taken)
        && is_short(instruction.ty())
        && operands.iter().all(|it| it.ty() == taken)
        && harmless(instruction) != Harmless::Always)
        .then(|| [lanes as u32, (REGISTER_BYTES / function.store_size(taken.scalar())) as u32])
}

/// Returns whether the function changed. Only those that Lory has made do.
pub fn fill_registers(function: Function) -> bool {
    if function.setting(DONE).is_none() || !function.is_for_x86() {
        return false;
    }
    // For the first lanes of each result, the whole of it.
    let mut wholes: HashMap<Value, Value> = HashMap::new();
    for short in function.blocks().into_iter().flat_map(Block::instructions) {
        let Some([lanes, all]) = lanes_of(function, short) else { continue };
        let builder = Builder::before(short);
        let widen = |value: Value| {
            wholes.get(&value).copied().unwrap_or_else(|| {
                let wide = builder.shuffle(value, value, (0..all).map(|lane| lane % lanes));
                builder.intrinsic("arithmetic.fence", &[wide.ty()], &[wide])
            })
        };
        let operands: Vec<Value> = short.operands().into_iter().map(widen).collect();
        let ty = short.ty().scalar().vector(all);
        let whole = match short.intrinsic() {
            Some(name) if ty == operands[0].ty() => {
                builder.intrinsic_like(short, &name, ty, &operands)
            }
            Some(name) => builder.intrinsic(&name, &[ty, operands[0].ty()], &operands),
            None => builder.copy(short, &operands, ty),
        };
        let part = builder.shuffle(whole, whole, 0..lanes);
        short.replace_with(part);
        wholes.insert(part, whole);
    }
    !wholes.is_empty()
}
