//! The guesses and break-even points outside the scheduler, whose own are in `schedule/cost/`. A wrong
//! value here costs speed, never a result.

/// The predicted gain that is worth the copies and the code of a split at pivots.
pub const MIN_GAIN_OF_A_SPLIT: f64 = 2.0;
