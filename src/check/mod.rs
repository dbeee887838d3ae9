//! Checks what the other layers propose. Knows nothing of LLVM.
//!
//! Three checks always run, and hold for all sizes: `order` for a schedule, `storage` for the two rewrites
//! that move values to other cells, and `loops` for isl's loops over domains with remainders. `storage` uses
//! the same dataflow analysis as the rewrites that it checks. `executed` covers everything from the lifted
//! model to the final program, but at a few sizes only, and runs only with `-lory-check`.

mod executed;
mod loops;
mod order;
mod storage;

pub use executed::{Checked, check_execution};
pub use loops::check_instances;
pub use order::check_order;
pub use storage::keeps_values;
