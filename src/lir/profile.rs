//! What a profiled region counts, and how the program reports it.

use crate::model::LoopId;

/// One of the loops whose lengths decide whether a nest is large enough.
#[derive(Clone)]
pub struct NotedSize {
    pub id: LoopId,
    pub depth: usize,
    /// The least iterations with the other loops as long as may be, and with none of them longer.
    pub needed: [Option<i64>; 2],
}

#[derive(Clone, Copy)]
pub enum Count {
    NewRuns,
    /// Times are reported in microseconds, and include the guard's.
    NewTime,
    OriginalRuns,
    OriginalTime,
    /// How often the original ran for want of this one of [`super::Program::needs`].
    Failures(usize),
    /// The length of this one of [`super::Program::sizes`] when the nest was last too small.
    Iterations(usize),
}

/// One call of `printf`, with a `%lld` for each count.
pub struct Printout {
    pub format: String,
    pub counts: Vec<Count>,
    /// A count that must not be 0.
    pub only_if: Option<Count>,
}

/// What a program reports as it exits.
pub struct Profile {
    /// The file to append to, in place of standard error.
    pub file: Option<String>,
    pub printouts: Vec<Printout>,
}
