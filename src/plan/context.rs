//! What planning is given beside the model.

use super::Lifted;
use crate::lir::Program;
use crate::lower::Rules;
use crate::report::{GiveUp, Phase};
use crate::schedule::{self, Machine};

/// What the new code will run on.
#[derive(Clone, Copy)]
pub struct Target {
    pub machine: Machine,
    pub pointer_bits: u32,
}

/// The options that steer planning.
#[derive(Clone, Default)]
pub struct Settings {
    pub search: schedule::Settings,
    /// Whether the guard takes for granted that arrays do not overlap.
    pub ignore_aliasing: bool,
    /// Whether the program compares its results with the original's.
    pub verify: bool,
    /// Whether the program is run against the lifted model at compile time.
    pub check: bool,
    /// Whether the guard notes the sizes that are too small.
    pub is_profiled: bool,
    /// Whether the guard never passes, so that a profile times the original.
    pub keeps_original: bool,
    /// Whether the code is to stay as plain as Polly's, with no optimizer of LLVM's in mind.
    pub stays_plain: bool,
    /// For tests: whether every schedule with tiles counts as one that the checker refused.
    pub rejects_tiles: bool,
}

/// The caller's say in planning: it sets the budgets, hears of failures, and may veto a program.
pub trait Supervisor {
    /// Runs one phase within its budget of isl operations. Phases do not nest.
    fn phase<T>(&self, phase: Phase, work: impl FnOnce() -> Result<T, GiveUp>)
    -> Result<T, GiveUp>;

    /// Notes why an attempt failed, before another is made.
    fn pass_over(&self, attempt: &str, why: &GiveUp);

    /// Refuses a program that needs something that the host lacks, such as scratch memory.
    fn admit(&self, program: &Program) -> Result<(), GiveUp>;
}

/// The planning of one region.
pub struct Planner<'a, S> {
    pub lifted: &'a Lifted,
    pub target: &'a Target,
    pub settings: &'a Settings,
    pub supervisor: &'a S,
}

impl<S> Planner<'_, S> {
    pub fn rules(&self) -> Rules {
        let Settings { search, ignore_aliasing, verify, .. } = self.settings;
        Rules {
            ignore_aliasing: *ignore_aliasing,
            always_thread: search.parallel_force || search.process_unprofitable,
            verify: *verify,
            is_profiled: self.settings.is_profiled,
            keeps_original: self.settings.keeps_original,
            is_polished: !self.settings.stays_plain,
            machine: self.target.machine,
            pointer_bits: self.target.pointer_bits,
        }
    }
}
