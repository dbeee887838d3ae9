//! Finds races among the iterations of a loop while they run one after another.
//!
//! An iteration is cut into *segments* by its posts. Two accesses to one cell, of which one writes, must
//! be in one iteration, or be ordered by a chain of posts and waits.

use rustc_hash::FxHashMap;

/// For each earlier iteration, how many of its segments are known to have ended.
type Clock = Vec<usize>;

/// What has a cell, as a number, and the cell's address in it.
pub type Cell = (usize, i64);

#[derive(Clone, Copy)]
struct Moment {
    iteration: usize,
    segment: usize,
}

#[derive(Default)]
struct Accesses {
    write: Option<Moment>,
    /// The first and the latest since that write.
    reads: [Option<Moment>; 2],
}

#[derive(Default)]
pub struct Races {
    iteration: usize,
    known: Clock,
    /// What the iteration before has posted, and what this one has; each with what a waiter learns.
    earlier_posts: Vec<(i64, Clock)>,
    posts: Vec<(i64, Clock)>,
    cells: FxHashMap<Cell, Accesses>,
}

impl Races {
    pub fn next_iteration(&mut self) {
        self.earlier_posts = std::mem::take(&mut self.posts);
        self.known.clear();
        self.iteration += 1;
    }

    pub fn post(&mut self, progress: i64) {
        let mut clock = self.known.clone();
        clock.resize(self.iteration, 0);
        clock.push(self.posts.len() + 1);
        self.posts.push((progress, clock));
    }

    pub fn wait(&mut self, needed: i64) {
        let post = self.earlier_posts.iter().find(|(progress, _)| *progress >= needed);
        if let Some((_, clock)) = post.filter(|_| needed > i64::MIN) {
            self.known.resize(clock.len(), 0);
            self.known.iter_mut().zip(clock).for_each(|(own, &more)| *own = more.max(*own));
        }
    }

    /// Notes an access, and returns whether it races with an earlier one.
    pub fn races(&mut self, cell: Cell, is_write: bool) -> bool {
        let now = Moment { iteration: self.iteration, segment: self.posts.len() };
        let is_unordered = |then: &Moment| {
            then.iteration != now.iteration
                && self.known.get(then.iteration).is_none_or(|&ended| ended <= then.segment)
        };
        let earlier = self.cells.entry(cell).or_default();
        let reads = earlier.reads.iter().flatten().filter(|_| is_write);
        let races = earlier.write.iter().chain(reads).any(is_unordered);
        *earlier = match is_write {
            true => Accesses { write: Some(now), reads: [None; 2] },
            false => Accesses { reads: [earlier.reads[0].or(Some(now)), Some(now)], ..*earlier },
        };
        races
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Iteration 0 writes a cell in its second stage, and iteration 2 reads it after a wait.
    fn races_after_waiting_for(stage: i64) -> bool {
        let mut races = Races::default();
        races.post(1);
        races.races((0, 0), true);
        races.post(2);
        races.next_iteration();
        for stage in 1..=2 {
            races.wait(stage);
            races.post(stage);
        }
        races.next_iteration();
        races.wait(stage);
        races.races((0, 0), false)
    }

    #[test]
    fn waits_order_accesses_across_several_iterations() {
        assert!(races_after_waiting_for(1));
        assert!(!races_after_waiting_for(2));
    }
}
