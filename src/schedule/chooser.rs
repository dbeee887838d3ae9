//! The one place where choices are drawn at random.

/// The value of `-lory-seed`. With the default, 0, nothing is drawn.
#[derive(Clone, Copy, Default)]
pub struct Seed(pub(super) u64);

impl Seed {
    pub fn new(value: u64) -> Seed {
        Seed(value)
    }
}
