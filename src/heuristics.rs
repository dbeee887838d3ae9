//! The guesses and break-even points outside the scheduler, whose own are in
//! `schedule/parameters.rs` and `schedule/cost/`. A wrong value here costs speed, never a result.

// What is assumed of a program and its sizes.

/// Sizes are taken to exceed constants up to this.
pub const SMALL_SIZE: i64 = 4;
/// An optimistic model leaves out what happens only when a parameter is below this.
pub const LARGE_SIZE: i128 = 16;
/// A branch's weights call an edge rare if they differ by this factor.
pub const RARE_EDGE_RATIO: i64 = 1000;
/// A mask this wide is taken for an extension, which cuts nothing off, and not for a remainder.
pub const WIDE_MASK: i128 = (1 << 28) - 1;
/// A vector this wide shows that the source is vectorized already. Narrower ones also come from the
/// calling convention, as for a complex `float`.
pub const MIN_VECTOR_BYTES: u64 = 16;
/// Without a type's word for it, a constant stride starts a dimension from this many elements on.
pub const MIN_ROW_LENGTH: i128 = 16;

// When a rewrite pays.

/// The predicted gain that is worth the copies and the code of a split at pivots.
pub const MIN_GAIN_OF_A_SPLIT: f64 = 2.0;
/// The pivots in one block of that split. Their rows and columns run much slower than the products
/// around them.
pub const PIVOT_BLOCK: i64 = 32;
/// The cells from which the copy to or from a write buffer is worth threads, if the nest has any.
pub const MIN_THREADED_CELLS: u32 = 1 << 15;
