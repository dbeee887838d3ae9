//! The options that steer the search.

use super::chooser::Seed;
use super::cost::Overrides;

/// The options that steer the choice.
#[derive(Clone, Default)]
pub struct Settings {
    pub process_unprofitable: bool,
    pub tiling: bool,
    pub tile_sizes: Vec<i64>,
    pub parallel: bool,
    pub parallel_force: bool,
    pub seed: Seed,
    /// How many of the best candidates for the outermost loops to pass over.
    pub passed_over: usize,
    pub machine: Overrides,
}

impl Settings {
    /// Whether they leave the schedule, and the sizes at which it runs, to the cost model.
    pub fn is_free(&self) -> bool {
        !self.process_unprofitable && self.tile_sizes.is_empty() && self.passed_over == 0
    }
}
