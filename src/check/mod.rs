//! Checks what `normalize`, `optimize` and `ast` propose. Shares no logic with them, and knows nothing
//! of LLVM.

mod loops;
mod order;
mod storage;

pub use loops::check_instances;
pub use order::check_order;
pub use storage::keeps_values;
