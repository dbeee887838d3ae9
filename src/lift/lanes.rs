//! Short vectors that only carry a small struct, such as a `std::complex<float>`, to or from memory.
//! The model has an access for each of their lanes.

use crate::limits::MAX_STRUCT_LANES;
use crate::llvm::{Opcode::*, Value};

fn lane_count(value: Value) -> Option<usize> {
    value
        .ty()
        .lanes()
        .filter(|&count| count <= MAX_STRUCT_LANES && value.ty().element().is_hardware_float())
}

/// The lane that an `extractelement` takes, if that is a constant.
pub fn extracted(user: Value) -> Option<usize> {
    let lane =
        usize::try_from(user.is(LLVMExtractElement).then(|| user.operand(1).constant())??).ok()?;
    (lane < lane_count(user.operand(0))?).then_some(lane)
}

/// The lanes of a vector that a store's own block puts together.
pub fn stored(store: Value) -> Option<Vec<Value>> {
    let mut vector = store.operand(0);
    let mut lanes = vec![None; lane_count(vector)?];
    while vector.is(LLVMInsertElement) && vector.block() == store.block() {
        lanes
            .get_mut(usize::try_from(vector.operand(2).constant()?).ok()?)?
            .get_or_insert(vector.operand(1));
        vector = vector.operand(0);
    }
    lanes.into_iter().collect()
}

/// Whether a load or a store can be parted into its lanes.
pub fn can_part(access: Value) -> bool {
    let takes_a_lane = |&user: &Value| user.block() == access.block() && extracted(user).is_some();
    // A `memset` or `memcpy` cuts a block into several statements.
    let is_block_operation =
        |other: Value| other.intrinsic().is_some_and(|name| name.starts_with("mem"));
    let is_one_statement =
        || access.block().is_some_and(|block| !block.instructions().any(is_block_operation));
    match access.opcode() {
        Some(LLVMLoad) => {
            lane_count(access).is_some()
                && access.users().iter().all(takes_a_lane)
                && is_one_statement()
        }
        Some(LLVMStore) => stored(access).is_some() && is_one_statement(),
        _ => false,
    }
}
