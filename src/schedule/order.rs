//! Searches the ways to distribute, permute and tile a group of statements.
//!
//! ```text
//! for j: { s[j] = 0; for i: s[j] += A[i][j]; }   =>   for j: s[j] = 0;  for i: for j: s[j] += A[i][j];
//! ```
//!
//! Loops are placed from the outside in. Statements may part where no cycle of the remaining
//! dependences joins them, and a loop may come next if no remaining dependence runs backwards in it.

use super::Settings;
use super::cost::{Model, Spans};
use crate::dependence::{Dependences, Direction};
use crate::model::{ArrayId, LoopId, Schedule, StatementId};
use std::collections::{BTreeSet, HashMap};

/// With more loops than this still to place, the outermost stays where it is.
const MAX_PERMUTED: usize = 5;
/// After this many subproblems, the rest keep the source's order.
const MAX_STATES: usize = 1500;
/// A change must win by this factor to displace something closer to the source.
pub const MARGIN: f64 = 1.04;

/// The source loops that are already placed further out.
pub type Placed = BTreeSet<LoopId>;

/// What a search may do. Each includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Freedom {
    Order,
    Jams,
    Tiles,
}

/// A schedule for some statements, and its predicted cycles.
#[derive(Clone)]
pub struct Candidate {
    pub schedule: Schedule,
    pub cycles: f64,
}

/// The state of one search.
pub struct Search<'a> {
    pub model: &'a Model<'a>,
    pub dependences: &'a Dependences,
    pub settings: &'a Settings,
    /// The state of the random generator, if choices are drawn and not predicted.
    pub dice: Option<fastrand::Rng>,
    /// How often isl's scheduler may still be asked.
    pub bands_left: usize,
    /// How many fusions may still be tried.
    pub fusions_left: usize,
    known: HashMap<(Vec<StatementId>, Placed, Freedom), Candidate>,
}

impl Candidate {
    /// The first of two, unless the second wins by the margin.
    pub fn better(self, other: Candidate) -> Candidate {
        if other.cycles * MARGIN < self.cycles { other } else { self }
    }
}

impl<'a> Search<'a> {
    pub fn new(
        model: &'a Model<'a>,
        dependences: &'a Dependences,
        settings: &'a Settings,
    ) -> Search<'a> {
        let dice = (settings.seed.0 != 0).then(|| fastrand::Rng::with_seed(settings.seed.0));
        Search {
            model,
            dependences,
            settings,
            dice,
            bands_left: 6,
            fusions_left: 12,
            known: HashMap::new(),
        }
    }

    fn spans(&self, placed: &Placed) -> Spans {
        let scop = self.model.scop;
        let counters = scop.ids().flat_map(|id| (0..scop[id].depth()).map(move |at| (id, at)));
        counters
            .filter(|&(id, at)| placed.contains(&scop[id].loops[at]))
            .map(|counter| (counter, 1.0))
            .collect()
    }

    pub fn price(&mut self, schedule: Schedule, placed: &Placed) -> Candidate {
        let luck = self.dice.as_mut().map_or(1.0, |dice| 30_f64.powf(dice.f64()));
        // Drawn register tiles are small and priced badly, but they are what most needs testing.
        let luck = if self.dice.is_some() && schedule.register_tiles().next().is_some() {
            luck / 30.0
        } else {
            luck
        };
        Candidate {
            cycles: self.model.cycles(&schedule, &self.spans(placed), false) * luck,
            schedule,
        }
    }

    /// The dependences among the statements that no placed loop carries.
    pub fn remaining(&self, statements: &[StatementId], placed: &Placed) -> Vec<&'a Direction> {
        self.model
            .directions
            .iter()
            .filter(|direction| direction.is_among(statements))
            .filter(|direction| direction.survives(|id| placed.contains(&id)))
            .collect()
    }

    /// The counters of a statement that are still to be placed.
    pub fn open(&self, id: StatementId, placed: &Placed) -> Vec<usize> {
        let loops = &self.model.scop[id].loops;
        (0..loops.len()).filter(|&counter| !placed.contains(&loops[counter])).collect()
    }

    /// The open counters of the loops around all the statements.
    pub fn shared(&self, statements: &[StatementId], placed: &Placed) -> Vec<usize> {
        let first = &self.model.scop[statements[0]];
        let common = statements
            .iter()
            .map(|&id| first.common_depth(&self.model.scop[id]))
            .min()
            .unwrap_or(0);
        self.open(statements[0], placed).into_iter().filter(|&counter| counter < common).collect()
    }

    /// The temporaries that would outgrow the nest's own arrays unless further loops stay around
    /// all their accesses, each with the statements that use it and its counters that are open.
    pub fn oversized(
        &self,
        statements: &[StatementId],
        placed: &Placed,
    ) -> Vec<(Vec<StatementId>, Vec<LoopId>)> {
        let scop = self.model.scop;
        let own_rank = scop
            .arrays
            .iter()
            .filter(|array| array.memory().is_some())
            .map(|array| array.rank)
            .max()
            .unwrap_or(0);
        let limit = own_rank.min(scop.depth().saturating_sub(1));
        let of_array = |array: ArrayId| {
            let uses = |id: StatementId| {
                self.model.profile(id).references.iter().find(|reference| reference.array == array)
            };
            let users: Vec<StatementId> =
                statements.iter().copied().filter(|&id| uses(id).is_some()).collect();
            let (&first, reference) = users.first().zip(uses(*users.first()?))?;
            let is_placed = |counter: usize| placed.contains(&scop[first].loops[counter]);
            let counter_of = |row: &Vec<i64>| row.iter().rposition(|&coefficient| coefficient != 0);
            let open: Vec<usize> = reference
                .coefficients
                .iter()
                .filter_map(counter_of)
                .filter(|&counter| !is_placed(counter))
                .collect();
            (open.len() > limit).then(|| {
                (
                    users.clone(),
                    open.into_iter().map(|counter| scop[first].loops[counter]).collect(),
                )
            })
        };
        scop.array_ids()
            .filter(|&array| scop[array].is_temporary() && scop[array].rank > limit)
            .filter_map(of_array)
            .collect()
    }

    /// The smallest groups that can run one after another, in an order close to the source's.
    fn components(&self, statements: &[StatementId], placed: &Placed) -> Vec<Vec<StatementId>> {
        let count = statements.len();
        let position =
            |id: &StatementId| statements.binary_search(id).expect("the statements are sorted");
        let mut reaches: Vec<Vec<bool>> =
            (0..count).map(|from| (0..count).map(|to| from == to).collect()).collect();
        self.remaining(statements, placed).iter().for_each(|direction| {
            reaches[position(&direction.from)][position(&direction.to)] = true
        });
        for (users, _) in self.oversized(statements, placed) {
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
    pub fn best(
        &mut self,
        statements: &[StatementId],
        placed: &Placed,
        freedom: Freedom,
    ) -> Candidate {
        let components = self.components(statements, placed);
        let mut parts: Vec<Candidate> = Vec::new();
        let mut rest = &components[..];
        while !rest.is_empty() {
            let joined = |count: usize| {
                let mut group = rest[..count].concat();
                group.sort();
                group
            };
            let count = (2..=rest.len())
                .take_while(|&count| !self.shared(&joined(count), placed).is_empty())
                .last()
                .unwrap_or(1);
            let apart: Vec<Candidate> = rest[..count]
                .iter()
                .map(|component| self.together(component, placed, freedom))
                .collect();
            let fresh = self.model.first_touches(&rest[..count], &self.spans(placed));
            let cycles = fresh + apart.iter().map(|part| part.cycles).sum::<f64>();
            match (count > 1).then(|| self.together(&joined(count), placed, freedom)) {
                Some(fused) if fused.cycles <= cycles * MARGIN => parts.push(fused),
                _ => parts.extend(apart),
            }
            rest = &rest[count..];
        }
        if freedom == Freedom::Tiles && self.may_jam() {
            let fused = self.fuse(parts, placed);
            parts = self.in_slabs(fused, placed);
        }
        Candidate {
            cycles: parts.iter().map(|part| part.cycles).sum(),
            schedule: Schedule::sequence(parts.into_iter().map(|part| part.schedule)),
        }
    }

    /// Whether the options leave the kind of tiles to the search.
    fn may_jam(&self) -> bool {
        self.settings.tile_sizes.is_empty() || self.dice.is_some()
    }

    /// The best schedule that does not start by parting the statements.
    fn together(
        &mut self,
        statements: &[StatementId],
        placed: &Placed,
        freedom: Freedom,
    ) -> Candidate {
        let key = (statements.to_vec(), placed.clone(), freedom);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let mut candidates = self.orders(statements, placed, freedom);
        let outward = self.outward(statements, placed, freedom);
        candidates.extend(outward.map(|schedule| self.price(schedule, placed)));
        if freedom != Freedom::Order && self.may_jam() {
            let jams = self.jams(statements, placed);
            candidates
                .extend(jams.into_iter().map(|jam| self.price(jam, placed)).collect::<Vec<_>>());
        }
        if freedom == Freedom::Tiles && self.oversized(statements, placed).is_empty() {
            candidates.extend(self.tilings(statements, placed));
            if self.may_jam()
                && let Some(tiled) = self.register_tiling(statements, placed)
            {
                candidates.push(self.price(tiled, placed));
            }
        }
        if placed.is_empty() && freedom == Freedom::Tiles && self.settings.passed_over > 0 {
            candidates.sort_by(|a, b| a.cycles.total_cmp(&b.cycles));
            candidates.drain(..self.settings.passed_over.min(candidates.len() - 1));
        }

        let best = candidates
            .into_iter()
            .reduce(Candidate::better)
            .expect("the source's order is a candidate");
        self.known.insert(key, best.clone());
        best
    }

    /// One candidate for each loop that can come next, the source's choice first.
    fn orders(
        &mut self,
        statements: &[StatementId],
        placed: &Placed,
        freedom: Freedom,
    ) -> Vec<Candidate> {
        let scop = self.model.scop;
        let shared = self.shared(statements, placed);
        if shared.is_empty() {
            let next_loop = |id: StatementId| {
                self.open(id, placed).first().map(|&counter| scop[id].loops[counter])
            };
            let runs: Vec<&[StatementId]> = statements
                .chunk_by(|&a, &b| next_loop(a).is_some() && next_loop(a) == next_loop(b))
                .collect();
            let parts: Vec<Schedule> = (runs.into_iter())
                .map(|run| {
                    if self.open(run[0], placed).is_empty() {
                        Schedule::Statement(run[0])
                    } else {
                        self.best(run, placed, freedom).schedule
                    }
                })
                .collect();
            return vec![self.price(Schedule::sequence(parts), placed)];
        }
        let loops = &scop[statements[0]].loops;
        let (remaining, oversized) =
            (self.remaining(statements, placed), self.oversized(statements, placed));
        let may_move = shared.len() <= MAX_PERMUTED && self.known.len() < MAX_STATES;
        // The way in which a loop may run here: up, or else down.
        let step = |counter: usize| {
            let signs = || remaining.iter().map(|direction| direction.along(loops[counter]));
            let shrinks = oversized.iter().all(|(_, open)| open.contains(&loops[counter]));
            match () {
                () if counter == shared[0] => Some(1),
                () if !may_move || !shrinks => None,
                () if signs().all(|signs| signs.is_some_and(|signs| !signs.falls)) => Some(1),
                () => (oversized.is_empty()
                    && signs().all(|signs| signs.is_some_and(|signs| !signs.rises)))
                .then_some(-1),
            }
        };
        let candidate = |(counter, step): (usize, i64)| {
            let inner = placed.iter().copied().chain([loops[counter]]).collect();
            let freedom = if step < 0 { freedom.min(Freedom::Jams) } else { freedom };
            let body = self.best(statements, &inner, freedom).schedule;
            let mut row = Schedule::counter_hyperplane(scop, statements, counter);
            row.values_mut().for_each(|function| function.counters[counter] = step);
            self.price(Schedule::looped(row, 1, body), placed)
        };
        shared
            .iter()
            .filter_map(|&counter| Some((counter, step(counter)?)))
            .map(candidate)
            .collect()
    }
}
