//! Fuses nests that go over the same rows, so that the later finds them in the cache.
//!
//! ```text
//! for i: for j: T[i][j] = ...;                     for I: { for i in I: for j: T[i][j] = ...;
//! for i: for j: ... = T[i][j] + T[i + 1][j];   =>           for i in I - 1: for j: ... = ...; }
//! ```
//!
//! The nests keep their own loops, inside one loop over tiles of rows. This is legal if each starts far
//! enough behind those before it that no dependence runs backwards along that loop.

use super::cost::Model;
use super::embed::is_forward;

use super::cost::Reference;
use super::order::{Candidate, Freedom, MARGIN, Placed, Search};
use crate::dependence::Dependence;
use crate::isl::Coefficients;
use crate::model::{Hyperplane, Schedule, StatementId};

/// The rows of a tile that are tried, unless a jam takes more.
const SIZES: [i64; 3] = [1, 4, 16];
/// Threads hand smaller tiles over too often.
const MIN_PIPELINED_SIZE: i64 = 16;
/// How many rows a nest may start behind the first.
const MAX_SHIFT: i64 = 64;

/// The parts that become one loop, and those between them that run before it instead.
#[derive(Clone, Default)]
struct Group {
    ahead: Vec<Candidate>,
    members: Vec<Candidate>,
}

fn statements_of(parts: &[Candidate]) -> Vec<StatementId> {
    let mut all: Vec<_> = parts.iter().flat_map(|part| part.schedule.statements()).collect();
    all.sort();
    all
}

/// The size of the blocks in which a jam of the schedule goes along the row.
fn jammed_rows(schedule: &Schedule, row: &Hyperplane) -> i64 {
    let follows = |own: &Hyperplane| own.iter().any(|(id, step)| step.counters == row[id].counters);
    let sizes = schedule.jams().flat_map(|jam| {
        let rows = jam.rows.as_ref().map(|rows| (rows, jam.height));
        rows.into_iter().chain([(&jam.columns, jam.vectors * jam.lanes)])
    });
    sizes.filter(|(own, _)| follows(own)).map(|(_, size)| size.into()).max().unwrap_or(1)
}

impl Search<'_> {
    /// The parts, with those fused that gain by it.
    pub(super) fn fuse(&mut self, parts: Vec<Candidate>, placed: &Placed) -> Vec<Candidate> {
        let (mut done, mut rest) = (Vec::new(), &parts[..]);
        while let Some((first, later)) = rest.split_first() {
            let mut group = Group { ahead: Vec::new(), members: vec![first.clone()] };
            let (mut result, mut taken) = (vec![first.clone()], 0);
            for (at, next) in later.iter().enumerate() {
                if !self.shares_rows(&group.members, next, placed) {
                    continue;
                }
                let Some(larger) = self.grown(&group, &later[taken..=at], placed) else { break };
                let apart: f64 =
                    result.iter().chain(&later[taken..=at]).map(|part| part.cycles).sum();
                let ahead: f64 = larger.ahead.iter().map(|part| part.cycles).sum();
                let Some(fused) = self
                    .fused(&larger.members, placed)
                    .filter(|fused| (ahead + fused.cycles) * MARGIN < apart)
                else {
                    break;
                };
                result = larger.ahead.iter().cloned().chain([fused]).collect();
                (group, taken) = (larger, at + 1);
            }
            done.extend(result);
            rest = &later[taken..];
        }
        done
    }

    /// Whether the hottest statement of `next` walks the rows of an array that a member does.
    fn shares_rows(&self, members: &[Candidate], next: &Candidate, placed: &Placed) -> bool {
        let walked = |part: &Candidate| {
            let id = self.model.hottest(&part.schedule.statements());
            let open = self.open(id, placed);
            let moves = |row: &&Vec<i64>| open.iter().any(|&counter| row[counter] != 0);
            let references = self.model.profile(id).references.iter();
            let planes = references.filter(|one| one.coefficients.iter().filter(moves).count() > 1);
            let is_plain = part.schedule.register_tiles().next().is_none();
            planes.filter(|_| is_plain).map(|one| one.array).collect::<Vec<_>>()
        };
        let theirs = walked(next);
        members.iter().flat_map(walked).any(|array| theirs.contains(&array))
    }

    /// The group with the last of `parts` as a member, and the others ahead of it where they can be.
    fn grown(&self, group: &Group, parts: &[Candidate], placed: &Placed) -> Option<Group> {
        let (mut group, (last, between)) = (group.clone(), parts.split_last()?);
        for part in between {
            let (inside, own) = (statements_of(&group.members), part.schedule.statements());
            let both = [&inside[..], &own].concat();
            let is_bound = (self.remaining(&both, placed).iter())
                .any(|pair| inside.contains(&pair.from) && own.contains(&pair.to));
            if is_bound { &mut group.members } else { &mut group.ahead }.push(part.clone());
        }
        group.members.push(last.clone());
        group
            .members
            .iter()
            .all(|part| part.schedule.register_tiles().next().is_none())
            .then_some(group)
    }

    /// The open counter that moves a subscript of a statement as the row does in another statement.
    fn aligned(&self, id: StatementId, row: &Hyperplane, placed: &Placed) -> Option<usize> {
        let mut references: Vec<&Reference> = self.model.profile(id).references.iter().collect();
        references.sort_by_key(|own| std::cmp::Reverse(own.coefficients.len()));
        let like = |own: &Reference, theirs: &Reference, counter: usize| {
            let mut subscripts = own.coefficients.iter().zip(&theirs.coefficients);
            let (own, theirs) = subscripts.find(|(_, theirs)| theirs[counter] != 0)?;
            self.open(id, placed).into_iter().find(|&open| own[open] == theirs[counter])
        };
        references.into_iter().find_map(|own| {
            row.keys().find_map(|&other| {
                let counter = Model::counter_of(row, other)?;
                let references = self.model.profile(other).references.iter();
                references
                    .filter(|theirs| theirs.array == own.array)
                    .find_map(|theirs| like(own, theirs, counter))
            })
        })
    }

    /// The members' counters that go over the same rows as the first member's outermost loop.
    fn common_row(&self, members: &[Candidate], placed: &Placed) -> Option<Hyperplane> {
        let scop = self.model.scop;
        let first = self.model.hottest(&members[0].schedule.statements());
        let mut outer =
            members[0].schedule.loops().filter(|this| this.hyperplane.contains_key(&first));
        let counter = Model::counter_of(&outer.next()?.hyperplane, first)?;
        let mut row = Schedule::counter_hyperplane(scop, &[first], counter);
        for part in members {
            let statements = part.schedule.statements();
            let hottest = self.model.hottest(&statements);
            for id in [hottest].into_iter().chain(statements) {
                let shared = row.keys().find_map(|&other| {
                    Model::counter_of(&row, other)
                        .filter(|&counter| counter < scop[id].common_depth(&scop[other]))
                });
                let counter = shared.or_else(|| self.aligned(id, &row, placed))?;
                row.entry(id).or_insert(Coefficients::unit(scop[id].depth(), counter));
            }
        }
        Some(row)
    }

    /// Puts each member behind those that it depends on, by whole blocks of its jams.
    fn shift(
        &self,
        row: &mut Hyperplane,
        members: &[Candidate],
        pairs: &[Dependence],
    ) -> Option<()> {
        let scop = self.model.scop;
        for part in members {
            let (own, mut shift) = (part.schedule.statements(), 0);
            for pair in pairs.iter().filter(|pair| own.contains(&pair.to) && !pair.is_among(&own)) {
                let [from, to] =
                    [pair.from, pair.to].map(|id| row[&id].on(&scop[id].domain).to_map());
                let lead = to.reverse().then(&pair.relation.reverse()).then(&from).deltas();
                shift = shift.max(lead.constant_maximum(0).filter(|&lead| lead <= MAX_SHIFT)?);
            }
            let block = jammed_rows(&part.schedule, row);
            for id in own {
                row.get_mut(&id)?.constant = (shift + block - 1) / block * block;
            }
        }
        pairs.iter().all(|pair| is_forward(scop, row, pair)).then_some(())
    }

    fn fused(&mut self, members: &[Candidate], placed: &Placed) -> Option<Candidate> {
        self.fusions_left = self.fusions_left.checked_sub(1)?;
        let (scop, mut row) = (self.model.scop, self.common_row(members, placed)?);
        // The loop takes the place of their own tiles.
        let members: Vec<Candidate> = (members.iter())
            .map(|part| {
                self.best(&statements_of(std::slice::from_ref(part)), placed, Freedom::Jams)
            })
            .collect();
        let pairs = self.within(&statements_of(&members), placed);
        self.shift(&mut row, &members, &pairs)?;

        let stages: Hyperplane = (members.iter().zip(0..))
            .flat_map(|(part, constant)| {
                part.schedule.statements().into_iter().map(move |id| {
                    (
                        id,
                        Coefficients {
                            counters: vec![0; scop[id].depth()],
                            constant,
                            ..Coefficients::default()
                        },
                    )
                })
            })
            .collect();
        let is_pipeline =
            self.settings.parallel && !pairs.iter().all(|pair| pair.is_within(scop, &row));
        let body = Schedule::sequence(members.into_iter().map(|part| part.schedule));
        let least = jammed_rows(&body, &row);
        // Where tiles depend on one another, threads can still take turns with them, a nest at a time.
        let (body, least) = if is_pipeline {
            (Schedule::looped(stages, 1, body), least.max(MIN_PIPELINED_SIZE))
        } else {
            (body, least)
        };
        let tiled = SIZES.map(|size| Schedule::looped(row.clone(), size.max(least), body.clone()));
        tiled.map(|schedule| self.price(schedule, placed)).into_iter().reduce(Candidate::better)
    }
}
