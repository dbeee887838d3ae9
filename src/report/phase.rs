//! The phases of the work on one region. Each has its own budget of isl operations.

use std::fmt;

/// A phase, as remarks and `-lory-test-panic` name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Modelling,
    Normalization,
    DependenceAnalysis,
    Scheduling,
    Checking,
    LoopGeneration,
    /// Running the new code against the model, for `-lory-check`.
    Execution,
    CodeGeneration,
    /// Reading a schedule from a JSCoP file.
    Import,
    /// Writing a model as text, for the user or for its fingerprint.
    Printing,
    /// Putting a plan in the user's terms, for a record.
    Description,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Phase::Modelling => "modelling",
            Phase::Normalization => "normalization",
            Phase::DependenceAnalysis => "dependence analysis",
            Phase::Scheduling => "scheduling",
            Phase::Checking => "checking",
            Phase::LoopGeneration => "loop generation",
            Phase::Execution => "the executed check",
            Phase::CodeGeneration => "code generation",
            Phase::Import => "import",
            Phase::Printing => "printing",
            Phase::Description => "description",
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
