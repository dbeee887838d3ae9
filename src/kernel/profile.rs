//! What a profiled region counts, and how the program reports it.

use super::{Program, Step};

#[derive(Clone, Copy)]
pub enum Count {
    NewRuns,
    /// Times are reported in microseconds, and include the guard's.
    NewTime,
    OriginalRuns,
    OriginalTime,
    /// How often the original ran for want of this one of [`Program::needs`].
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

impl Program {
    /// What must hold for the new code to run, each once. The last is what only the body finds out, if
    /// it can fail at all.
    pub fn needs(&self) -> Vec<String> {
        let mut needs: Vec<String> = Vec::new();
        for pair in self.guard.windows(2) {
            if let [Step::Need(need), next] = pair
                && !matches!(next, Step::Need(_))
                && !needs.contains(need)
            {
                needs.push(need.clone());
            }
        }
        let late = [
            (!self.scratch.is_empty(), "scratch memory can be had"),
            (!self.survey.is_empty(), "all rows lie apart"),
            (
                self.commit.is_some(),
                "the data never takes a rare path and no floating-point trap is on",
            ),
        ];
        let late: Vec<&str> = late.into_iter().filter(|part| part.0).map(|part| part.1).collect();
        needs.extend((!late.is_empty()).then(|| late.join(", and ")));
        needs
    }
}
