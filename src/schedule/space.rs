//! The search space of one region: what the search and each kind of candidate ask about it.
//!
//! A subproblem is a group of statements within one iteration of the loops that are already
//! *placed* around them. Their other loops are *open*.

use super::chooser::Chooser;
use super::cost::{Model, Spans};
use super::parameters::MARGIN;
use super::settings::Settings;
use crate::dependence::{Dependence, Dependences, DirectionVector};
use crate::limits::{MAX_FUSIONS, MAX_ISL_BANDS};
use crate::model::{ArrayId, LoopId, Schedule, StatementId};
use std::cell::Cell;
use std::collections::BTreeSet;

/// The source loops that are already placed further out.
pub type Placed = BTreeSet<LoopId>;

/// What a search may do. Each includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Freedom {
    /// Distribute, permute and reverse loops.
    Order,
    UnrollAndJam,
    /// Make cache tiles and register tiles, and fuse nests.
    Tiles,
}

/// A schedule for some statements, and its predicted cycles.
#[derive(Clone)]
pub struct Candidate {
    pub schedule: Schedule,
    pub cycles: f64,
}

/// Finds the best schedule for a subproblem. A kind of candidate calls it for what goes inside its
/// loops.
pub type Solve<'a> = &'a dyn Fn(&[StatementId], &Placed, Freedom) -> Candidate;

/// How many more times a slow step may be taken.
pub struct Allowance(Cell<usize>);

/// One region, as the search sees it.
pub struct Space<'a> {
    pub model: &'a Model<'a>,
    pub dependences: &'a Dependences,
    pub settings: &'a Settings,
    pub chooser: &'a Chooser,
    /// For asking isl's scheduler for a band, and for trying a fusion.
    pub bands: Allowance,
    pub fusions: Allowance,
}

impl Candidate {
    /// The first of two, unless the second wins by the margin.
    pub fn better(self, other: Candidate) -> Candidate {
        if other.cycles * MARGIN < self.cycles { other } else { self }
    }
}

impl Allowance {
    /// Uses one up, or returns `None` if there is none left.
    pub fn spend(&self) -> Option<()> {
        self.0.set(self.0.get().checked_sub(1)?);
        Some(())
    }
}

impl<'a> Space<'a> {
    pub fn new(
        model: &'a Model<'a>,
        dependences: &'a Dependences,
        settings: &'a Settings,
        chooser: &'a Chooser,
    ) -> Space<'a> {
        let [bands, fusions] = [MAX_ISL_BANDS, MAX_FUSIONS].map(|most| Allowance(Cell::new(most)));
        Space { model, dependences, settings, chooser, bands, fusions }
    }

    /// What is left of each counter inside the placed loops.
    pub fn spans(&self, placed: &Placed) -> Spans {
        let scop = self.model.scop;
        let counters = scop.ids().flat_map(|id| (0..scop[id].depth()).map(move |at| (id, at)));
        let mut spans = Spans::new();
        for (id, at) in counters.filter(|&(id, at)| placed.contains(&scop[id].loops[at])) {
            self.model.cut(&mut spans, (id, at), 1.0, false);
        }
        spans
    }

    pub fn price(&self, schedule: Schedule, placed: &Placed) -> Candidate {
        let predicted = self.model.cycles(&schedule, &self.spans(placed), false);
        Candidate { cycles: self.chooser.cycles(predicted, &schedule), schedule }
    }

    /// The dependences among the statements that no placed loop carries.
    pub fn remaining(
        &self,
        statements: &[StatementId],
        placed: &Placed,
    ) -> Vec<&'a DirectionVector> {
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
        // A single loop gets strips.
        let limit =
            if scop.depth() == 1 { 1 } else { own_rank.min(scop.depth().saturating_sub(1)) };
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
            .filter(|array| !scop.terms_of_sweeps.contains(array) || scop[*array].rank > own_rank)
            .filter_map(of_array)
            .collect()
    }

    /// The dependences among the statements within one iteration of the placed loops.
    pub fn within(&self, statements: &[StatementId], placed: &Placed) -> Vec<Dependence> {
        let scop = self.model.scop;
        let restrict = |dependence: &Dependence| {
            let from = &scop[dependence.from];
            let fixed = (0..from.common_depth(&scop[dependence.to]))
                .filter(|&counter| placed.contains(&from.loops[counter]));
            Dependence {
                relation: fixed
                    .fold(dependence.relation.clone(), |pairs, counter| pairs.same_at(counter)),
                ..*dependence
            }
        };
        let among = self.dependences.all.iter().filter(|pair| pair.is_among(statements));
        among.map(restrict).filter(|pair| !pair.relation.is_empty()).collect()
    }
}
