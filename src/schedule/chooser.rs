//! The one place where choices are drawn at random.
//!
//! With `-lory-seed`, the search takes legal schedules that it would never predict to be best, with
//! tiles so small that a test's short loops cross their edges. Without it, each method here returns
//! the predicted choice that it is given.

use crate::model::Schedule;
use fastrand::Rng;
use std::cell::RefCell;

/// The most by which chance makes a candidate's cycles larger.
const MAX_NOISE: f64 = 30.0;

/// The value of `-lory-seed`. With the default, 0, nothing is drawn.
#[derive(Clone, Copy, Default)]
pub struct Seed(u64);

impl Seed {
    pub fn new(value: u64) -> Seed {
        Seed(value)
    }
}

/// The choices of one search.
pub struct Chooser {
    seed: u64,
    generator: RefCell<Rng>,
}

impl Chooser {
    pub fn new(Seed(seed): Seed) -> Chooser {
        Chooser { seed, generator: RefCell::new(Rng::with_seed(seed)) }
    }

    /// Whether the search may leave out legal candidates that are known not to pay, or that the
    /// options rule out. It may not if choices are drawn, since those candidates need testing too.
    pub fn prunes(&self) -> bool {
        self.seed == 0
    }

    fn choose<T>(&self, predicted: T, draw: impl FnOnce(&mut Rng) -> T) -> T {
        if self.seed == 0 { predicted } else { draw(&mut self.generator.borrow_mut()) }
    }

    /// The cycles that a candidate competes with.
    pub fn cycles(&self, predicted: f64, schedule: &Schedule) -> f64 {
        self.choose(predicted, |random| {
            let noise = MAX_NOISE.powf(random.f64());
            // Drawn register tiles are small and priced badly, but they are what most needs
            // testing.
            let has_tile = schedule.register_tiles().next().is_some();
            predicted * if has_tile { noise / MAX_NOISE } else { noise }
        })
    }

    /// The lanes of a vector in outer-loop vectorization.
    pub fn lanes(&self, predicted: u32) -> u32 {
        self.choose(predicted, |random| 1 << random.u32(0..=3))
    }

    /// A register tile's rows, the vectors in a row, and the lanes of a vector.
    pub fn register_tile(&self, predicted: (u32, u32, u32)) -> (u32, u32, u32) {
        self.choose(predicted, |random| {
            (random.u32(1..=5), random.u32(1..=2), 1 << random.u32(1..=3))
        })
    }

    /// The blocks around a register tile: KC, the tiles in a block of rows, and the micro-panels in
    /// a block of columns.
    pub fn cache_blocks(&self, predicted: (i64, i64, i64)) -> (i64, i64, i64) {
        self.choose(predicted, |random| {
            (2 * random.i64(1..=10), random.i64(1..=5), random.i64(1..=8))
        })
    }

    /// The iterations in one strip of a strip-mined loop.
    pub fn strip_size(&self, predicted: i64) -> i64 {
        self.choose(predicted, |_| 3)
    }

    /// The iterations in one stage of a doacross loop.
    pub fn stage_size(&self, predicted: i64) -> i64 {
        self.choose(predicted, |_| 2 + (self.seed % 15) as i64)
    }
}
