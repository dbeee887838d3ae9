//! Checks what `normalize` and `optimize` propose. Shares no logic with either, and knows nothing
//! of LLVM.

mod order;
mod storage;

pub use order::check_order;
pub use storage::keeps_values;
