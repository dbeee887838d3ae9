//! The limits on the size of a region that options can move.

use crate::report::GiveUp;

/// The isl operations of one phase, unless `-lory-isl-budget` gives them.
pub const ISL_BUDGET: u64 = 2_000_000;

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Depth,
    Instructions,
    Statements,
    Parameters,
}

impl Measure {
    pub const ALL: [Measure; 4] =
        [Measure::Depth, Measure::Instructions, Measure::Statements, Measure::Parameters];

    /// The option that sets the limit, and what follows a number in a remark.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Measure::Depth => ("lory-max-depth", "loops deep"),
            Measure::Instructions => ("lory-max-instructions", "instructions"),
            Measure::Statements => ("lory-max-statements", "statements"),
            Measure::Parameters => ("lory-max-parameters", "parameters"),
        }
    }
}

/// The most that one region may have, by [`Measure`].
#[derive(Clone, Copy)]
pub struct Limits(pub [usize; 4]);

impl Default for Limits {
    fn default() -> Limits {
        Limits([10, 3000, 64, 24])
    }
}

impl Limits {
    pub fn check(self, measure: Measure, count: usize) -> Result<(), GiveUp> {
        let limit = self.0[measure as usize];
        if count > limit { Err(GiveUp::TooMany(measure, limit)) } else { Ok(()) }
    }
}
