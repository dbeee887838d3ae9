//! Delays the lines outside the band along one axis: the rows, or the columns.

use super::Sweep;
use crate::heuristics::PIVOT_BLOCK;
use crate::isl::{Coefficients, Map, PwAff, Set};
use crate::model::{Access, Array, ArrayId, LoopId, Op, Operation, Statement, Storage};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Axis {
    /// The subscript that says which line a cell is in.
    pub dimension: usize,
    /// How far the pivot's line lies from the step.
    pub offset: i64,
}

pub struct Delayed {
    /// What stays in the loop over the steps.
    pub now: Vec<Statement>,
    /// The updates of the lines before the band, and of those after it.
    pub sides: [Vec<Statement>; 2],
}

/// A statement that updates a line in each iteration of one of its loops.
pub(super) struct Update {
    pub counter: usize,
    pub line: Coefficients,
}

/// The pairs of instances of which the first runs before the second. `is_first` is their order in the text.
fn in_order(early: &Statement, late: &Statement, is_first: bool, pairs: &Map, from: usize) -> Map {
    let common = early.common_depth(late);
    let carried = (from..common).map(|level| pairs.same_prefix(level).rising_at(level));
    let all = carried.chain(is_first.then(|| pairs.same_prefix(common)));
    all.fold(early.domain.nothing().times(&late.domain), |all, more| all.union(&more))
}

impl Sweep {
    /// The first and the last line of the band of each instance's block.
    fn band(&self, domain: &Set, axis: Axis) -> [PwAff; 2] {
        let first =
            PwAff::dimension(domain, self.block).scale(PIVOT_BLOCK.into()).plus(axis.offset.into());
        [first.clone(), first.plus((PIVOT_BLOCK - 1).into())]
    }

    pub(super) fn is_in_band(&self, statement: &Statement, access: &Access, axis: Axis) -> bool {
        let [first, last] = self.band(&statement.domain, axis);
        access.lines(axis.dimension).is_subset(&Map::between(&first, &last))
    }

    pub(super) fn is_written(body: &[Statement], array: ArrayId) -> bool {
        let writes =
            |it: &Operation| it.op.is_write() && it.op.access().is_some_and(|it| it.array == array);
        body.iter().flat_map(|it| &it.operations).any(writes)
    }

    /// What a statement updates, if it does no more, and all else that it reads is the same for all lines.
    fn update(&self, body: &[Statement], statement: &Statement, axis: Axis) -> Option<Update> {
        let line_of = |access: &Access| {
            let is_plain = self.arrays.contains(&access.array) && access.is_exact();
            access.subscripts().filter(|_| is_plain)?.get(axis.dimension)?.coefficients()
        };
        let effects = statement.effects();
        let mut lines = effects.iter().map(|&at| line_of(statement.operations[at].op.access()?));
        let line = lines.next()??;
        let counter =
            line.counters.iter().rposition(|&step| step != 0).filter(|&at| at > self.block + 1)?;
        let is_own_loop = line.counters[counter] == 1
            && line.counters[self.block + 2..counter].iter().all(|&it| it == 0);
        let fits = |(_, access): (usize, &Access)| {
            let is_apart =
                !self.arrays.contains(&access.array) || self.is_in_band(statement, access, axis);
            line_of(access).as_ref() == Some(&line)
                || !Sweep::is_written(body, access.array)
                || is_apart && access.is_exact() && !access.moves_with(counter)
        };
        (is_own_loop
            && lines.all(|other| other.as_ref() == Some(&line))
            && statement.accesses().all(fits))
        .then_some(Update { counter, line })
    }

    fn fresh_loop(&mut self) -> LoopId {
        self.newest.0 += 1;
        self.newest
    }

    fn fresh_name(&mut self, statement: &Statement) -> String {
        let number = self.fresh_loop().0;
        self.scop.fresh_name(&format!("{}_part{number}", statement.name))
    }

    /// Whether a read would see something else at the end of its block.
    fn goes_stale(&self, body: &[(Statement, bool)], reader: usize, read: &Access) -> bool {
        let overwrites = |(at, (writer, is_exchange)): (usize, &(Statement, bool))| {
            let mut writes = writer
                .accesses()
                .filter(|&(at, it)| writer.operations[at].op.is_write() && it.array == read.array);
            !(*is_exchange && self.arrays.contains(&read.array))
                && writes.any(|(_, write)| {
                    let pairs = read.relation.then(&write.relation.reverse());
                    !in_order(&body[reader].0, writer, reader <= at, &pairs, self.block + 1)
                        .is_empty()
                })
        };
        // A temporary with a cell for every step would be as large as the matrix.
        self.scop[read.array].memory().is_none() || body.iter().enumerate().any(overwrites)
    }

    /// Points a read of a delayed part at a copy, and returns the statement that makes that.
    fn snapshot(&mut self, part: &mut Statement, at: usize, counter: usize) -> Option<Statement> {
        let (name, operation) = (self.fresh_name(part), part.operations[at].clone());
        let read = operation.op.access()?;
        let kept: Vec<usize> =
            (0..part.depth()).filter(|&it| it < counter || read.moves_with(it)).collect();
        let counters: Vec<PwAff> =
            kept.iter().map(|&it| PwAff::dimension(&part.domain, it)).collect();
        let domain = part
            .domain
            .apply(&Map::from_functions(&part.domain, &counters))
            .coalesce()
            .named(&name);
        let subscript = |subscript: &PwAff| {
            let function = subscript.coefficients()?;
            Some(
                Coefficients {
                    counters: kept.iter().map(|&it| function.counters[it]).collect(),
                    ..function
                }
                .on(&domain),
            )
        };
        let from = read.by(
            &self.scop[read.array],
            &domain,
            read.subscripts()?.iter().map(subscript).collect::<Option<_>>()?,
        );

        let (copy, storage) = (
            ArrayId(self.scop.arrays.len()),
            Storage::Temporary { slot: "pivots".into(), private: false, window: 0 },
        );
        let rank = kept.len() - self.block - 1;
        self.scop.arrays.push(Array {
            name: format!("MemRef_{name}"),
            element: operation.ty,
            rank,
            storage,
        });
        let own = (self.block + 1..kept.len()).map(|it| PwAff::dimension(&domain, it)).collect();
        let to = Access::cell(copy, &self.scop[copy], &domain, own);
        part.operations[at].op = Op::Read(Access::cell(
            copy,
            &self.scop[copy],
            &part.domain,
            counters[self.block + 1..].into(),
        ));

        let mut loops = part.loops[..counter].to_vec();
        loops.resize_with(kept.len(), || self.fresh_loop());
        let operations =
            [Op::Read(from), Op::Write(to, 0)].map(|op| Operation { op, ..operation }).into();
        (!domain.has_divisions()).then(|| Statement {
            name,
            label: part.label.clone(),
            loops,
            domain,
            is_boundary: false,
            operations,
        })
    }

    /// Parts the statements in the loop over the steps, if all of them allow it.
    pub(super) fn delay(&mut self, statements: &[Statement], axis: Axis) -> Option<Delayed> {
        let updates: Vec<_> =
            statements.iter().map(|it| self.update(statements, it, axis)).collect();
        let mut body = Vec::new();
        for (statement, update) in statements.iter().zip(&updates) {
            let mut own = statement.accesses().filter(|(_, it)| self.arrays.contains(&it.array));
            body.push((
                statement.clone(),
                update.is_none() && !own.all(|(_, it)| self.is_in_band(statement, it, axis)),
            ));
        }
        let exchanges =
            (0..body.len()).filter(|&at| body[at].1).map(|at| self.exchange(statements, at, axis));
        let exchanges: Vec<_> = exchanges.collect::<Option<_>>()?;

        let (mut now, mut sides) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut renamed: HashMap<(usize, LoopId), LoopId> = HashMap::new();
        let mut next = 0;
        while next < statements.len() {
            let Some(Update { counter, line }) = &updates[next] else {
                now.push(statements[next].clone());
                next += 1;
                continue;
            };
            let shares_loop = |it: &Statement| it.common_depth(&statements[next]) > *counter;
            let run = statements.iter().position(shares_loop)?
                ..statements.iter().rposition(shares_loop)? + 1;
            let (mut copies, mut in_band) = ([Vec::new(), Vec::new()], Vec::new());
            for position in run.clone() {
                let (statement, own) = (&statements[position], updates[position].as_ref()?);
                let is_alike = own.counter == *counter
                    && own.line.counters[..=*counter] == line.counters[..=*counter];
                (is_alike
                    && (&own.line.parameters, own.line.constant)
                        == (&line.parameters, line.constant))
                    .then_some(())?;
                let (at, [first, last]) =
                    (own.line.on(&statement.domain), self.band(&statement.domain, axis));
                let part = |sweep: &mut Sweep, lines: Set| {
                    let instances = statement.domain.intersect(&lines).coalesce();
                    (!instances.is_empty())
                        .then(|| statement.renamed(&sweep.fresh_name(statement), &instances))
                };
                in_band.extend(part(self, at.within(&first, &last)));
                let is_stale = |&(_, read): &(usize, &Access)| {
                    !read.moves_with(*counter)
                        && Sweep::is_written(statements, read.array)
                        && self.goes_stale(&body, position, read)
                };
                let stale: Vec<usize> =
                    statement.accesses().filter(is_stale).map(|it| it.0).collect();
                for (side, lines) in [at.lt_set(&first), last.lt_set(&at)].into_iter().enumerate() {
                    let Some(mut part) = part(self, lines) else { continue };
                    exchanges
                        .iter()
                        .all(|it| self.commutes(it, &part, position, &stale, axis))
                        .then_some(())?;
                    for &read in &stale {
                        copies[side].push(self.snapshot(&mut part, read, *counter)?);
                    }
                    for id in &mut part.loops[self.block + 1..] {
                        *id = *renamed.entry((side, *id)).or_insert_with(|| self.fresh_loop());
                    }
                    sides[side].push(part);
                }
            }
            let [before, after] = copies;
            now.extend(before.into_iter().chain(in_band).chain(after));
            next = run.end;
        }
        (!renamed.is_empty()).then_some(Delayed { now, sides })
    }
}
