//! The rewrites after scheduling, which fit a model's storage to its final schedule. Knows nothing of
//! LLVM.
//!
//! They change where values are kept, and may add statements that copy them. They never change the order
//! of the statements that are there.

mod block;
mod contraction;
mod folding;
mod scalar_replacement;
mod stops;
mod strip_counters;
mod transposition;
mod write_buffer;

pub use contraction::contract;
pub use folding::{Folding, fold, foldings};
pub use scalar_replacement::replace_scalars;
pub use stops::catch_up_at_stops;
pub use strip_counters::count_strips;
pub use transposition::transpose;
pub use write_buffer::{buffer_writes, is_worth_speculating};
