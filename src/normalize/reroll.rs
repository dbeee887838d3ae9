//! Re-rolling: undoes the unroll-and-jam of a loop, whether its author did it or LLVM unrolled a block of it.
//!
//! ```text
//! for b: { s0 = s1 = 0; for k: { s0 += A[2 * b][k]; s1 += A[2 * b + 1][k]; } B[2 * b] = s0; B[2 * b + 1] = s1; }
//!   =>   for i: { s0 = 0; for k: s0 += A[i][k]; B[i] = s0; }
//! ```
//!
//! Every effect in the loop must be a copy of one in the first *lane*, a fraction of an iteration later, with
//! scalars of its own. This is legal if no lane touches what another writes in the same iteration.

use super::is_scalar;
use super::recount::functions;
use crate::isl::{Coefficients, Dim, Map, PwAff, Set};
use crate::limits::MAX_REROLLED;
use crate::model::{
    Access, ArrayId, Assumption, Claim, LoopId, Op, Scop, Site, Statement, StatementId,
};
use crate::numbers::gcd;
use std::collections::{BTreeMap, BTreeSet};

/// A loop, and the number of lanes that it is taken to have.
struct Unrolled<'a> {
    scop: &'a Scop,
    statements: Vec<StatementId>,
    depth: usize,
    lanes: i64,
}

/// What has been found of one lane.
#[derive(Clone, Default)]
struct Lane {
    /// For the scalars of the first lane, this one's.
    scalars: BTreeMap<ArrayId, ArrayId>,
    /// The pairs of operations that are known to correspond.
    matched: BTreeSet<(StatementId, usize, usize)>,
}

impl Unrolled<'_> {
    fn writes(&self) -> impl Iterator<Item = Site> {
        let all = self
            .statements
            .iter()
            .flat_map(|&id| self.scop[id].effects().into_iter().map(move |at| (id, at)));
        all.filter(|&site| self.scop.is_write(site))
    }

    /// Whether a function is another's, `number` lanes later.
    fn follows(&self, first: &PwAff, later: &PwAff, number: i64) -> bool {
        first.coefficients().is_some_and(|mut it| {
            it.constant += it.counters[self.depth] / self.lanes * number;
            it.counters[self.depth] % self.lanes == 0 && Some(it) == later.coefficients()
        })
    }

    /// Whether an operation does what one of the first lane does, `number` lanes later.
    fn is_copy(
        &self,
        id: StatementId,
        [first, later]: [usize; 2],
        number: i64,
        lane: &mut Lane,
    ) -> bool {
        if !lane.matched.insert((id, first, later)) {
            return true;
        }
        let (a, b) = (&self.scop[id].operations[first], &self.scop[id].operations[later]);
        let is_same = match (&a.op, &b.op) {
            (Op::Input(one), Op::Input(other)) => one == other,
            (Op::Compute { .. }, Op::Compute { .. }) => {
                a.source.map(|it| self.scop.kinds[it.0]) == b.source.map(|it| self.scop.kinds[it.0])
            }
            (Op::Index(one), Op::Index(other)) => {
                let mut terms = one.terms.iter().zip(&other.terms);
                (one.base, one.terms.len()) == (other.base, other.terms.len())
                    && terms.all(|(one, other)| {
                        one.0 == other.0 && self.follows(&one.1, &other.1, number)
                    })
            }
            (Op::Read(one), Op::Read(other)) | (Op::Write(one, _), Op::Write(other, _)) => {
                let mut subscripts = one
                    .subscripts()
                    .into_iter()
                    .flatten()
                    .zip(other.subscripts().unwrap_or_default());
                match is_scalar(self.scop, one.array) && is_scalar(self.scop, other.array) {
                    true => *lane.scalars.entry(one.array).or_insert(other.array) == other.array,
                    false => {
                        one.array == other.array
                            && subscripts.all(|(one, other)| self.follows(one, other, number))
                    }
                }
            }
            _ => false,
        };
        let mut operands = a.op.operands().into_iter().zip(b.op.operands());
        a.ty == b.ty && is_same && operands.all(|pair| self.is_copy(id, pair.into(), number, lane))
    }

    /// The write that is the copy of one, among those that are `left`.
    fn copy_of(
        &self,
        (id, at): Site,
        number: i64,
        lane: &mut Lane,
        left: &BTreeSet<Site>,
    ) -> Option<Site> {
        left.iter().copied().filter(|site| site.0 == id).find(|&(_, other)| {
            let mut trial = lane.clone();
            self.is_copy(id, [at, other], number, &mut trial).then(|| *lane = trial).is_some()
        })
    }

    /// The writes of each lane, if they are all the loop's.
    fn writes_by_lane(&self) -> Option<Vec<Vec<Site>>> {
        let mut left: BTreeSet<Site> = self.writes().collect();
        let mut lanes = vec![(Lane::default(), Vec::new()); self.lanes as usize];
        while !left.is_empty() {
            // Stores come first, the lowest of them first. They lead to the scalars that each lane has.
            let array = |site: &Site| self.scop.access(*site).array;
            let constants = |site: &Site| -> Vec<_> {
                let subscripts = self.scop.access(*site).subscripts().unwrap_or_default().iter();
                subscripts
                    .filter_map(PwAff::coefficients)
                    .map(|it| it.constant * it.counters[self.depth].signum())
                    .collect()
            };
            let store = left
                .iter()
                .filter(|site| !is_scalar(self.scop, array(site)))
                .min_by_key(|site| constants(site));
            let first = *store.or_else(|| {
                left.iter().find(|site| lanes[1].0.scalars.contains_key(&array(site)))
            })?;
            let scalar = array(&first);
            // A scalar that all lanes share is set once.
            let is_shared =
                lanes.iter().skip(1).all(|(lane, _)| lane.scalars.get(&scalar) == Some(&scalar));
            for (number, (lane, own)) in (0..).zip(&mut lanes) {
                let candidates =
                    if number == 0 || is_shared { [first].into() } else { left.clone() };
                let copy = self.copy_of(first, number, lane, &candidates)?;
                left.remove(&copy);
                own.push(copy);
            }
        }
        let is_sound = lanes.iter().all(|(lane, _)| self.is_faithful(lane));
        is_sound.then(|| lanes.into_iter().map(|(_, own)| own).collect())
    }

    /// Whether a lane has one scalar for each of the first lane's, sets those that differ within the loop, and
    /// takes its accesses to an array in the same order.
    fn is_faithful(&self, lane: &Lane) -> bool {
        let scop = self.scop;
        let is_set = |array: ArrayId| self.writes().any(|site| scop.access(site).array == array);
        let accesses: Vec<_> = lane
            .matched
            .iter()
            .filter(|it| scop[it.0].operations[it.1].op.access().is_some())
            .collect();
        let keep_order = |&(id, a, later_a): &(StatementId, usize, usize),
                          &(other, b, later_b): &(_, usize, usize)| {
            id != other
                || scop.access((id, a)).array != scop.access((id, b)).array
                || !scop.is_write((id, a))
                || a.cmp(&b) == later_a.cmp(&later_b)
        };
        lane.scalars.values().collect::<BTreeSet<_>>().len() == lane.scalars.len()
            && lane.scalars.iter().all(|(first, own)| first == own || is_set(*first))
            && accesses.iter().all(|one| accesses.iter().all(|other| keep_order(one, other)))
    }

    /// Whether no lane touches what another writes in one iteration, and each scalar is set before it is used.
    fn are_independent(&self, lanes: &[Vec<Site>]) -> bool {
        let scop = self.scop;
        let accesses = |writes: &Vec<Site>| -> Vec<Site> {
            let of_statement = |&id: &StatementId| {
                let needed =
                    scop[id].needed_by(writes.iter().filter(|it| it.0 == id).map(|it| it.1));
                scop[id].accesses().filter(move |&(at, _)| needed[at]).map(move |(at, _)| (id, at))
            };
            self.statements.iter().flat_map(of_statement).collect()
        };
        let all: Vec<Vec<Site>> = lanes.iter().map(accesses).collect();
        let is_local = |array: ArrayId| {
            let sites = scop.sites(array);
            let (first, is_written) =
                (sites[0], lanes.iter().flatten().any(|&it| scop.access(it).array == array));
            let is_set_first = scop.is_write(first)
                && sites
                    .iter()
                    .all(|it| scop[it.0].common_depth(&scop[first.0]) == scop[first.0].depth());
            let covers = |site: &Site| {
                let instances = scop[site.0]
                    .domain
                    .times(&scop[first.0].domain)
                    .same_prefix(scop[first.0].depth());
                scop[site.0].domain.is_subset(&instances.domain())
            };
            !is_written
                || is_set_first
                    && sites.iter().all(|it| self.statements.contains(&it.0) && covers(it))
        };
        let meet = |write: Site, other: Site| {
            let (a, b) = (scop.access(write), scop.access(other));
            let is_shared = lanes.iter().all(|lane| lane.contains(&write));
            a.array == b.array
                && !is_shared
                && !a.relation.then(&b.relation.reverse()).same_prefix(self.depth + 1).is_empty()
        };
        let scalars: BTreeSet<ArrayId> =
            all.iter().flatten().map(|&site| scop.access(site).array).collect();
        scalars.into_iter().filter(|&array| is_scalar(scop, array)).all(is_local)
            && lanes.iter().enumerate().all(|(number, writes)| {
                let others =
                    || all.iter().enumerate().filter(|it| it.0 != number).flat_map(|it| it.1);
                writes.iter().all(|&write| others().all(|&other| !meet(write, other)))
            })
    }

    /// A statement's first lane, with a counter that goes through all lanes.
    fn rolled(&self, statement: &Statement, instances: Set) -> Statement {
        let mut rolled = Statement { domain: instances, ..statement.clone() };
        let domain = &rolled.domain;
        let finer = |function: &PwAff| {
            let mut formula = function.coefficients().expect("it is affine");
            formula.counters[self.depth] /= self.lanes;
            formula.on(domain)
        };
        for operation in &mut rolled.operations {
            match &mut operation.op {
                Op::Index(index) => index.terms.iter_mut().for_each(|term| term.1 = finer(&term.1)),
                Op::Read(access) | Op::Write(access, _) => {
                    let subscripts =
                        access.subscripts().expect("it is exact").iter().map(finer).collect();
                    // Only the first lane's cells may be better aligned than their type asks.
                    let alignment =
                        access.alignment.min(1 << operation.ty.bytes.trailing_zeros().min(6));
                    *access = Access {
                        alignment,
                        ..access.by(&self.scop[access.array], domain, subscripts)
                    };
                }
                _ => {}
            }
        }
        rolled
    }

    /// The instances of all lanes. Where the last block would run past a size, the author has taken that size to
    /// be a whole number of blocks, and so does `uneven`.
    fn instances(&self, domain: &Set, uneven: &mut Set) -> Set {
        let block = |at| {
            PwAff::dimension(domain, at).floor_div(if at == self.depth {
                self.lanes.into()
            } else {
                1
            })
        };
        let blocks =
            Map::from_functions(domain, &(0..domain.dim(Dim::Out)).map(block).collect::<Vec<_>>());
        let exact = domain.apply(&blocks.named(Dim::Out, &domain.name()).reverse()).coalesce();
        let plain = |bounds: Vec<Coefficients>| {
            bounds.into_iter().try_fold(domain.everything(), |all, mut bound| {
                let step = bound.counters[self.depth];
                if step == -self.lanes && bound.constant.rem_euclid(self.lanes) == self.lanes - 1 {
                    bound.counters[self.depth] = -1;
                    return Some(
                        all.intersect(&PwAff::constant(domain, 0).le_set(&bound.on(domain))),
                    );
                }
                let holds = PwAff::constant(domain, 0).le_set(&bound.on(domain));
                Some(all.intersect(&holds.apply(&blocks.named(Dim::Out, &domain.name()).reverse())))
            })
        };
        match domain
            .inequalities()
            .and_then(plain)
            .filter(|it| !it.has_divisions() && it.is_subset(&exact))
        {
            Some(plain) => {
                (*uneven = uneven.union(&exact.subtract(&plain).params()).coalesce(), plain).1
            }
            // As a bound on the counter, the end of the last whole block needs no test in each iteration.
            None => (domain.inequalities().and_then(|it| self.up_to_a_block(domain, it)))
                .filter(|it| it.is_subset(&exact) && exact.is_subset(it))
                .unwrap_or(exact),
        }
    }

    /// The instances of all lanes, if bounds on the blocks are all that mention them.
    fn up_to_a_block(&self, domain: &Set, bounds: Vec<Coefficients>) -> Option<Set> {
        let (counter, lanes) = (PwAff::dimension(domain, self.depth), i128::from(self.lanes));
        bounds.into_iter().try_fold(domain.everything(), |all, mut bound| {
            let step = i128::from(std::mem::take(&mut bound.counters[self.depth]));
            let rest = bound.on(domain);
            Some(all.intersect(&match step {
                0 => PwAff::constant(domain, 0).le_set(&rest),
                1 => rest.scale(-lanes).le_set(&counter),
                ..0 => counter.lt_set(&rest.floor_div(-step).plus(1).scale(lanes)),
                _ => return None,
            }))
        })
    }

    fn rerolled(&self) -> Option<Scop> {
        let lanes = self.writes_by_lane().filter(|lanes| self.are_independent(lanes))?;
        let (mut scop, mut uneven) = (self.scop.clone(), Set::always().nothing());
        for &id in &self.statements {
            let statement = &mut scop.statements[id.0];
            statement.keep_only(lanes[0].iter().filter(|site| site.0 == id).map(|site| site.1));
            *statement = self.rolled(statement, self.instances(&statement.domain, &mut uneven));
        }
        let id = self.scop[self.statements[0]].loops[self.depth];
        scop.rerolled.insert(id, self.lanes);
        scop.trips.entry(id).and_modify(|trips| *trips *= self.lanes as f64);
        let uneven = uneven.gist(&scop.facts);
        if !uneven.is_empty() {
            let reason = "its sizes are whole numbers of the source's blocks";
            scop.assumptions.push(Assumption { reason, claim: Claim::Avoid(uneven) });
        }
        Some(scop)
    }
}

/// The model with a loop re-rolled, if it is unrolled.
fn attempt(scop: &Scop, depth: usize, own: LoopId) -> Option<Scop> {
    let statements: Vec<StatementId> =
        scop.ids().filter(|&id| scop[id].loops.get(depth) == Some(&own)).collect();
    let is_plain = |&id: &StatementId| {
        let only_writes = scop[id]
            .effects()
            .into_iter()
            .all(|at| matches!(scop[id].operations[at].op, Op::Write(..)));
        only_writes && scop[id].accesses().all(|(_, access)| access.is_exact())
    };
    let mut lanes = 0;
    for &id in &statements {
        let steps = functions(&scop[id])?.into_iter().map(|it| it.counters[depth]);
        lanes = steps.fold(lanes, |all, step| gcd(all, step.into()));
    }
    let lanes = i64::try_from(lanes).ok().filter(|lanes| (2..=MAX_REROLLED).contains(lanes))?;
    (scop.depth() > 1 && statements.iter().all(is_plain)).then_some(())?;
    Unrolled { scop, statements, depth, lanes }.rerolled()
}

pub fn reroll(mut scop: Scop) -> Scop {
    let loops: BTreeSet<(usize, LoopId)> =
        scop.statements.iter().flat_map(|it| it.loops.iter().copied().enumerate()).collect();
    for (depth, id) in loops {
        scop = attempt(&scop, depth, id).unwrap_or(scop);
    }
    scop
}
