//! What a profiled region counts, and how the program reports it.

#[derive(Clone, Copy)]
pub enum Count {
    NewRuns,
    /// Times are reported in microseconds, and include the guard's.
    NewTime,
    OriginalRuns,
    OriginalTime,
    /// How often the original ran for want of this one of [`super::Program::needs`].
    Failures(usize),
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
