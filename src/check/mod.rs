//! Checks what `normalize`, `optimize` and `ast` propose. Shares no logic with them, and knows nothing
//! of LLVM.

mod executed;
mod loops;
mod order;
mod storage;

pub use executed::{Checked, check_execution};
pub use loops::check_instances;
pub use order::check_order;
pub use storage::keeps_values;
