//! The cost model: it predicts the cycles that a schedule takes on a machine.
//!
//! Each file uses only those before it in this list, but that `edges` completes the one before.
//!
//! | File | Job |
//! |---|---|
//! | `tuning` | the values that describe hardware, in one table for each CPU family |
//! | `machine` | one function's target: its family's table, its vectors, and the options' overrides |
//! | `workload` | what is assumed of the sizes that are not known |
//! | `profile` | a statement as trip counts and strides |
//! | `model` | the region's profiles, and how often the parts of a schedule run |
//! | `operations` | what single operations cost |
//! | `traffic` | the bytes that statements touch |
//! | `unroll_and_jam` | the cycles of outer-loop vectorization |
//! | `edges` | what a wavefront's ramps and a diagonal add to those |
//! | `bundles` | what is left of a loop body's cycles if its unrolled copies run as vectors |
//! | `cycles` | the cycles of a whole schedule on one core |
//! | `screen` | what is left of those in a loop that skips ahead in vectors |
//! | `critical_path` | the same on many cores |
//! | `sizes` | a schedule's gain at given sizes |

mod bundles;
mod critical_path;
mod cycles;
mod edges;
mod machine;
mod model;
mod operations;
mod profile;
mod screen;
mod sizes;
mod traffic;
mod tuning;
mod unroll_and_jam;
mod workload;

pub use machine::{Machine, Overrides, Processor};
pub use model::{Model, Spans, loops_of};
pub use profile::{Reference, Stride};
pub use sizes::{Size, Sizes};
