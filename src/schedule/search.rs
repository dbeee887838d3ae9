//! Searches the ways to distribute, permute and tile a group of statements.
//!
//! ```text
//! for j: { s[j] = 0; for i: s[j] += A[i][j]; }   =>   for j: s[j] = 0;  for i: for j: s[j] += A[i][j];
//! ```
//!
//! Loops are placed from the outside in. Statements may part where no cycle of the remaining
//! dependences joins them, and a loop may come next if no remaining dependence runs backwards in
//! it.

use super::cost::loops_of;
use super::parameters::{MARGIN, MAX_LOSS_IF_LARGE};
use super::space::{Candidate, Freedom, Placed, Solve, Space};
use super::{fusion, outward, register_tiles, strip_mining, tiles, unroll_and_jam};
use crate::limits::{MAX_PERMUTED, MAX_SUBPROBLEMS};
use crate::model::{Schedule, StatementId};
use std::cell::RefCell;
use std::collections::HashMap;

type Subproblem = (Vec<StatementId>, Placed, Freedom);

/// The state of one search.
struct Search<'a> {
    space: &'a Space<'a>,
    /// The subproblems that are solved.
    known: RefCell<HashMap<Subproblem, Candidate>>,
}

/// The best schedule for all the statements of a region.
pub fn best_schedule(space: &Space, freedom: Freedom) -> Schedule {
    let statements: Vec<StatementId> = space.model.scop.ids().collect();
    Search { space, known: RefCell::default() }.best(&statements, &Placed::new(), freedom).schedule
}

impl Search<'_> {
    /// The smallest groups that can run one after another, in an order close to the source's.
    fn components(&self, statements: &[StatementId], placed: &Placed) -> Vec<Vec<StatementId>> {
        let count = statements.len();
        let position =
            |id: &StatementId| statements.binary_search(id).expect("the statements are sorted");
        let mut reaches: Vec<Vec<bool>> =
            (0..count).map(|from| (0..count).map(|to| from == to).collect()).collect();
        self.space.remaining(statements, placed).iter().for_each(|direction| {
            reaches[position(&direction.from)][position(&direction.to)] = true
        });
        for (users, _) in self.space.oversized(statements, placed) {
            users
                .iter()
                .for_each(|a| users.iter().for_each(|b| reaches[position(a)][position(b)] = true));
        }
        for via in 0..count {
            let onward = reaches[via].clone();
            for row in reaches.iter_mut().filter(|row| row[via]) {
                row.iter_mut().zip(&onward).for_each(|(known, further)| *known |= further);
            }
        }
        let mut left: Vec<usize> = (0..count).collect();
        let mut components = Vec::new();
        while let Some(&ready) = left
            .iter()
            .find(|&&to| left.iter().all(|&from| !reaches[from][to] || reaches[to][from]))
        {
            let (component, rest): (Vec<usize>, Vec<usize>) =
                left.iter().partition(|&&other| reaches[other][ready]);
            components.push(component.into_iter().map(|at| statements[at]).collect());
            left = rest;
        }
        components
    }

    /// The best schedule of the statements within one iteration of the placed loops.
    fn best(&self, statements: &[StatementId], placed: &Placed, freedom: Freedom) -> Candidate {
        let components = self.components(statements, placed);
        let (mut parts, mut smallest): (Vec<Candidate>, Vec<Candidate>) = Default::default();
        let mut rest = &components[..];
        while !rest.is_empty() {
            let joined = |count: usize| {
                let mut group = rest[..count].concat();
                group.sort();
                group
            };
            let count = (2..=rest.len())
                .take_while(|&count| !self.space.shared(&joined(count), placed).is_empty())
                .last()
                .unwrap_or(1);
            let apart: Vec<Candidate> = rest[..count]
                .iter()
                .map(|component| self.together(component, placed, freedom))
                .collect();
            let fresh = self.space.model.first_touches(&rest[..count], &self.space.spans(placed));
            let cycles = fresh + apart.iter().map(|part| part.cycles).sum::<f64>();
            // A statement with fewer loops may be what keeps the others from a fusion.
            let depth = |id: &StatementId| self.space.model.scop[*id].depth();
            let is_level = joined(count).windows(2).all(|pair| depth(&pair[0]) == depth(&pair[1]));
            let (first, pieces) = (parts.len(), apart.clone());
            match (count > 1).then(|| self.together(&joined(count), placed, freedom)) {
                Some(fused) if fused.cycles <= cycles * MARGIN => parts.push(fused),
                _ => parts.extend(apart),
            }
            smallest.extend(if is_level || fresh > 0.0 { parts[first..].into() } else { pieces });
            rest = &rest[count..];
        }
        if freedom == Freedom::Tiles && self.chooses_tiles() {
            let solve: Solve =
                &|statements, placed, freedom| self.best(statements, placed, freedom);
            let (count, total) =
                (parts.len(), |all: &[Candidate]| all.iter().map(|it| it.cycles).sum::<f64>());
            parts = fusion::fuse(self.space, solve, parts, placed);
            if count > 1 && parts.len() == count && smallest.len() > count {
                let others = fusion::fuse(self.space, solve, smallest, placed);
                parts = if total(&others) * MARGIN < total(&parts) { others } else { parts };
            }
        }
        if freedom == Freedom::Tiles || freedom == Freedom::UnrollAndJam && placed.is_empty() {
            let together: Solve =
                &|statements, placed, freedom| self.together(statements, placed, freedom);
            parts = strip_mining::strip_mine(self.space, together, parts, placed, freedom);
        }
        Candidate {
            cycles: parts.iter().map(|part| part.cycles).sum(),
            schedule: Schedule::sequence(parts.into_iter().map(|part| part.schedule)),
        }
    }

    /// Whether the options leave the kind of tiles to the search.
    fn chooses_tiles(&self) -> bool {
        self.space.settings.tile_sizes.is_empty() || !self.space.chooser.prunes()
    }

    /// The best schedule that does not start by parting the statements.
    fn together(&self, statements: &[StatementId], placed: &Placed, freedom: Freedom) -> Candidate {
        let key = (statements.to_vec(), placed.clone(), freedom);
        if let Some(known) = self.known.borrow().get(&key) {
            return known.clone();
        }
        let mut candidates = self.orders(statements, placed, freedom);
        let solve: Solve = &|statements, placed, freedom| self.best(statements, placed, freedom);
        let outward = outward::outward(self.space, solve, statements, placed, freedom);
        candidates.extend(outward.map(|schedule| self.space.price(schedule, placed)));
        if freedom != Freedom::Order && self.chooses_tiles() {
            let jams = unroll_and_jam::candidates(self.space, statements, placed);
            candidates.extend(jams.into_iter().map(|jam| self.space.price(jam, placed)));
        }
        if freedom == Freedom::Tiles && self.space.oversized(statements, placed).is_empty() {
            // A register tile comes first, and so wins a tie: packing makes its speed the surer.
            if self.chooses_tiles()
                && let Some(tiled) =
                    register_tiles::register_tiling(self.space, solve, statements, placed)
            {
                candidates.push(self.space.price(tiled, placed));
            }
            candidates.extend(tiles::tilings(self.space, solve, statements, placed));
        }
        if placed.is_empty() && freedom == Freedom::Tiles && self.space.settings.passed_over > 0 {
            candidates.sort_by(|a, b| a.cycles.total_cmp(&b.cycles));
            candidates.drain(..self.space.settings.passed_over.min(candidates.len() - 1));
        }

        for Candidate { schedule, cycles } in
            candidates.iter().filter(|_| log::log_enabled!(log::Level::Trace))
        {
            let hottest = self.space.model.hottest(statements);

            let lanes: Vec<_> = schedule
                .jams()
                .map(|jam| (jam.height, jam.vectors, jam.lanes, jam.packed.len()))
                .collect();
            let (name, loops) = (&self.space.model.scop[hottest].name, loops_of(schedule, hottest));
            log::trace!(
                "{cycles:.3e} cycles for {} with {name}: loops {loops:?}, blocks {lanes:?}",
                statements.len()
            );
        }
        let best = self.winner(candidates, placed);
        self.known.borrow_mut().insert(key, best.clone());
        best
    }

    /// Tiles are for large problems, and compete on those. The other candidates may as well get small ones.
    fn winner(&self, candidates: Vec<Candidate>, placed: &Placed) -> Candidate {
        let (tiled, plain): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|it| it.schedule.has_tiles());
        let (spans, least) = (
            self.space.spans(placed),
            plain.iter().map(|it| it.cycles).fold(f64::INFINITY, f64::min),
        );
        let near: Vec<Candidate> =
            plain.into_iter().filter(|it| it.cycles <= MAX_LOSS_IF_LARGE * least).collect();
        let likely = |it: &Candidate| match near.len() {
            2.. if self.space.chooser.prunes() => {
                self.space.model.likely_cycles(&it.schedule, &spans, it.cycles)
            }
            _ => it.cycles,
        };
        let priced = near.iter().map(|it| (likely(it), it));
        let plain =
            priced.reduce(|best, other| if other.0 * MARGIN < best.0 { other } else { best });
        let tiled =
            tiled.into_iter().reduce(Candidate::better).filter(|it| it.cycles * MARGIN < least);
        tiled.or_else(|| Some(plain?.1.clone())).expect("the source's order is a candidate")
    }

    /// One candidate for each loop that can come next, the source's choice first.
    fn orders(
        &self,
        statements: &[StatementId],
        placed: &Placed,
        freedom: Freedom,
    ) -> Vec<Candidate> {
        let scop = self.space.model.scop;
        let shared = self.space.shared(statements, placed);
        if shared.is_empty() {
            let next_loop = |id: StatementId| {
                self.space.open(id, placed).first().map(|&counter| scop[id].loops[counter])
            };
            let runs: Vec<&[StatementId]> = statements
                .chunk_by(|&a, &b| next_loop(a).is_some() && next_loop(a) == next_loop(b))
                .collect();
            let parts: Vec<Schedule> = (runs.into_iter())
                .map(|run| {
                    if self.space.open(run[0], placed).is_empty() {
                        Schedule::Statement(run[0])
                    } else {
                        self.best(run, placed, freedom).schedule
                    }
                })
                .collect();
            return vec![self.space.price(Schedule::sequence(parts), placed)];
        }
        let loops = &scop[statements[0]].loops;
        let (remaining, oversized) =
            (self.space.remaining(statements, placed), self.space.oversized(statements, placed));
        let may_move = shared.len() <= MAX_PERMUTED && self.known.borrow().len() < MAX_SUBPROBLEMS;
        // The way in which a loop may run here: up, or else down.
        let step = |counter: usize| {
            let signs = || remaining.iter().map(|direction| direction.along(loops[counter]));
            let shrinks = oversized.iter().all(|(_, open)| open.contains(&loops[counter]));
            match () {
                () if counter == shared[0] => Some(1),
                () if !may_move || !shrinks => None,
                () if signs().all(|signs| signs.is_some_and(|signs| !signs.negative)) => Some(1),
                () => (oversized.is_empty()
                    && signs().all(|signs| signs.is_some_and(|signs| !signs.positive)))
                .then_some(-1),
            }
        };
        let candidate = |(counter, step): (usize, i64)| {
            let inner = placed.iter().copied().chain([loops[counter]]).collect();
            let freedom = if step < 0 { freedom.min(Freedom::UnrollAndJam) } else { freedom };
            let body = self.best(statements, &inner, freedom).schedule;
            let mut hyperplane = Schedule::counter_hyperplane(scop, statements, counter);
            hyperplane.values_mut().for_each(|function| function.counters[counter] = step);
            self.space.price(Schedule::looped(hyperplane, 1, body), placed)
        };
        shared
            .iter()
            .filter_map(|&counter| Some((counter, step(counter)?)))
            .map(candidate)
            .collect()
    }
}
