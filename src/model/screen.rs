//! Screening: finds, for many iterations of a serial loop at once, those that would change nothing.
//!
//! ```text
//! for j: if (A[j] < best) best = A[j], at = j;   =>   for j, 16 at a time:
//!                                                       if (any(A[j ..] < best)) run them as they were;
//! ```
//!
//! The *screen* is the part of the body that decides, run in lanes on what memory holds before the first. An
//! iteration that would write is a *hit*. Up to the first hit nothing changes, so those lanes are right. The later
//! ones may see *stale* values, and must do nothing with them that could fault or raise a flag.
//!
//! A write to a cell that is one iteration's *own* changes nothing for the others, and need not be a hit. The
//! iterations that are no hits then make such writes in lanes.

use super::search::{Findings, Search};
use super::{
    Access, ArrayId, Class, Control, Divergence, Harmless, Meaning, Op, Opcode, Order, Scop, Site,
    StatementId, VectorForm,
};
use std::collections::BTreeSet;

/// When a write changes its cell.
#[derive(Clone, Copy)]
pub enum Hit {
    /// The test at a position has this outcome.
    If(usize, bool),
    /// The values at two positions differ.
    IfDifferent(usize, usize),
}

/// The screen of one loop.
pub struct Screen {
    pub statement: StatementId,
    /// By the operation: whether the screen runs it.
    pub runs: Vec<bool>,
    /// By the operation: whether the lanes that are no hits then run it, for the sake of their own cells.
    pub commits: Vec<bool>,
    /// By the block: whether a lane that gets there is a hit, and goes no further.
    pub stops: Vec<bool>,
    /// The other hits, each with its block.
    pub hits: Vec<(usize, Hit)>,
    /// Whether a hit may change what the screen says of later iterations.
    pub goes_stale: bool,
    /// If only the last hit need run.
    pub search: Option<Search>,
}

/// A loop's body: a statement, and then others that only copy the temporaries that it sets.
pub(super) struct Body<'a> {
    pub scop: &'a Scop,
    pub id: StatementId,
    /// For each copy, what it reads and what it writes.
    copies: Vec<[&'a Access; 2]>,
    all: &'a [StatementId],
    /// The arrays in which each iteration has cells of its own, and writes them in lanes.
    own: Vec<ArrayId>,
}

pub(super) fn is_same_cell(a: &Access, b: &Access) -> bool {
    let formulas = |it: &Access| -> Option<Vec<_>> {
        it.subscripts()?.iter().map(|it| it.coefficients()).collect()
    };
    a.array == b.array && formulas(a).is_some() && formulas(a) == formulas(b)
}

fn is_lanewise(scop: &Scop, (id, at): Site) -> bool {
    let form = scop.vector_form(id, at);
    !matches!(form, VectorForm::None | VectorForm::Call | VectorForm::SquareRoot)
}

impl<'a> Body<'a> {
    fn new(scop: &'a Scop, all: &'a [StatementId]) -> Option<Body<'a>> {
        let (&id, others) = all.split_first()?;
        let mut copies = Vec::new();
        for &other in others {
            let operations = &scop[other].operations;
            for at in scop[other].effects() {
                let Op::Write(write, value) = &operations[at].op else { return None };
                let Op::Read(read) = &operations[*value].op else { return None };
                let sites = scop.sites(read.array);
                let is_own = |&site: &(StatementId, usize)| {
                    if scop.is_write(site) { site.0 == id } else { others.contains(&site.0) }
                };
                let is_private = scop[read.array].is_temporary() && sites.iter().all(is_own);
                (is_private && sites.iter().all(|&it| is_same_cell(scop.access(it), read)))
                    .then_some(())?;
                copies.push([read, write]);
            }
            let instances = scop[other].domain.named(&scop[id].name);
            (scop[other].loops == scop[id].loops && instances.is_subset(&scop[id].domain))
                .then_some(())?;
        }
        Some(Body { scop, id, copies, all, own: Vec::new() })
    }

    /// Whether no iteration touches a cell of an array that another writes, or reads one that it has written.
    fn has_own_cells(&self, array: ArrayId, counter: usize) -> bool {
        let mut sites = self.scop.sites(array);
        sites.retain(|site| self.all.contains(&site.0));
        let is_plain = |&site: &Site| {
            let access = self.scop.access(site);
            site.0 == self.id && access.subscripts().is_some() && access.moves_with(counter)
        };
        let keep_apart = |write: Site, other: Site| {
            let pairs =
                self.scop.access(write).relation.then(&self.scop.access(other).relation.reverse());
            let others = (0..self.scop[self.id].depth()).filter(|&at| at != counter);
            let pairs = others.fold(pairs, |all, at| all.intersect(&all.same_at(at)));
            match other > write && !self.scop.is_write(other) {
                true => pairs.is_empty(),
                false => pairs.is_subset(&pairs.same_at(counter)),
            }
        };
        let mut writes = sites.iter().filter(|&&site| self.scop.is_write(site));
        sites.iter().all(is_plain)
            && writes.all(|&write| sites.iter().all(|&other| keep_apart(write, other)))
    }

    fn is_own_write(&self, at: usize) -> bool {
        let op = &self.scop[self.id].operations[at].op;
        matches!(op, Op::Write(write, _) if self.own.contains(&write.array))
    }

    /// The cells that a write ends up in.
    pub(super) fn targets(&self, write: &'a Access) -> Vec<&'a Access> {
        let copied: Vec<_> =
            self.copies.iter().filter(|it| it[0].array == write.array).map(|it| it[1]).collect();
        if copied.is_empty() { vec![write] } else { copied }
    }

    /// What makes the write at a position a hit: `Some(None)` for nothing, and `None` if it always may be one.
    fn hit(&self, at: usize) -> Option<Option<Hit>> {
        let operations = &self.scop[self.id].operations;
        let Op::Write(write, value) = &operations[at].op else { return None };
        let is_old = |it: usize| {
            let is_target =
                |read: &Access| self.targets(write).iter().all(|it| is_same_cell(read, it));
            operations[it].ty == operations[at].ty
                && matches!(&operations[it].op, Op::Read(read) if is_target(read))
        };
        let opcode = operations[*value].source.map(|it| &self.scop.opcodes[it.0]);
        match (self.scop.meaning(self.id, *value), opcode, &operations[*value].op.operands()[..]) {
            _ if is_old(*value) => Some(None),
            (Some(Meaning::Select), _, &[test, _, old]) if is_old(old) => {
                Some(Some(Hit::If(test, true)))
            }
            (Some(Meaning::Select), _, &[test, old, _]) if is_old(old) => {
                Some(Some(Hit::If(test, false)))
            }
            (_, Some(Opcode::Min(_) | Opcode::Max(_)), &[a, b]) if is_old(a) || is_old(b) => {
                Some(Some(Hit::IfDifferent(*value, if is_old(a) { a } else { b })))
            }
            _ => None,
        }
    }

    /// For each operation, whether it may depend on what the loop writes.
    fn staleness(&self) -> Vec<bool> {
        let is_written = |read: &Access| {
            let mut sites = self.scop.sites(read.array).into_iter();
            sites.any(|site| {
                self.all.contains(&site.0)
                    && self.scop.is_write(site)
                    && !self
                        .scop
                        .access(site)
                        .relation
                        .range()
                        .intersect(&read.relation.range())
                        .is_empty()
            })
        };
        let mut is_stale: Vec<bool> = Vec::new();
        for operation in &self.scop[self.id].operations {
            is_stale.push(match &operation.op {
                Op::Phi(_) => true,
                Op::Read(read) if !self.own.contains(&read.array) && is_written(read) => true,
                op => op.operands().into_iter().any(|at| is_stale[at]),
            });
        }
        is_stale
    }

    /// Whether an operation does no harm on any operands, but for a comparison's flag on a NaN.
    fn takes_anything(&self, at: usize) -> bool {
        let operation = &self.scop[self.id].operations[at];
        let compares = |opcode: &Opcode| {
            matches!(opcode, Opcode::Compare(_, Order::Float) | Opcode::Min(_) | Opcode::Max(_))
                || operation.ty.kind == super::TypeKind::Boolean
        };
        match &operation.op {
            Op::Read(read) => read.subscripts().is_some(),
            Op::Compute { class, .. } => {
                class.is_lanewise()
                    && (self.scop.harmless(operation) == Harmless::Always
                        || operation.source.is_some_and(|it| compares(&self.scop.opcodes[it.0])))
            }
            _ => true,
        }
    }
}

impl Screen {
    /// Whether an operation runs in the lanes that are no hits.
    pub fn always_runs(&self, at: usize) -> bool {
        self.runs[at] || self.commits[at]
    }

    /// For a loop along a counter that runs these statements, if most of its iterations may change nothing
    /// for the others. Writes in lanes need stores under masks.
    pub fn new(
        scop: &Scop,
        statements: &[StatementId],
        counter: usize,
        may_write: bool,
    ) -> Option<Screen> {
        let mut body = Body::new(scop, statements)?;
        let statement = &scop[body.id];
        let is_vector_code = |write: usize| {
            let needed = statement.needed_by([write]);
            (0..needed.len()).all(|at| !needed[at] || is_lanewise(scop, (body.id, at)))
        };
        let writes = || statement.accesses().filter(|it| scop.is_write((body.id, it.0)));
        let is_own = |&array: &ArrayId| {
            may_write
                && writes().all(|(at, it)| it.array != array || is_vector_code(at))
                && body.has_own_cells(array, counter)
        };
        let arrays = BTreeSet::from_iter(writes().map(|it| it.1.array));
        body.own = arrays.into_iter().filter(is_own).collect();
        let has_own = !body.own.is_empty();
        Screen::of(&body, counter)
            .or_else(|| has_own.then(|| Screen::of(&Body { own: Vec::new(), ..body }, counter))?)
    }

    fn of(body: &Body, counter: usize) -> Option<Screen> {
        let (scop, id, statement) = (body.scop, body.id, &body.scop[body.id]);
        let (operations, control) = (&statement.operations, Control::new(statement));
        let hits: Vec<Option<Option<Hit>>> = (0..operations.len())
            .map(|at| match &operations[at].op {
                Op::Write(..) if body.is_own_write(at) => Some(None),
                Op::Write(..) => body.hit(at),
                Op::Check(..)
                | Op::Clobber(_)
                | Op::Compute { class: Class::SetsErrno | Class::Touches, .. } => None,
                _ => Some(None),
            })
            .collect();
        (control.is_reducible
            && hits[control.blocks[0].operations.clone()].iter().all(Option::is_some))
        .then_some(())?;

        let is_stale = body.staleness();
        let shift: Vec<i64> = (0..statement.depth()).map(|at| (at == counter).into()).collect();
        let is_varying = Divergence::new(scop, id, &shift).is_varying;
        let can_run = |at: usize| {
            let is_the_first_lanes = control.homes[at] == 0 && !is_varying[at];
            is_lanewise(scop, (id, at))
                && (!is_stale[at] || is_the_first_lanes || body.takes_anything(at))
        };
        let (mut stops, mut roots, mut found) = (Vec::<bool>::new(), Vec::new(), Vec::new());
        // By the block: whether a lane may get there only because it has seen a stale value.
        let mut is_unsure: Vec<bool> = Vec::new();
        for (number, block) in control.blocks.iter().enumerate() {
            let own: Vec<Hit> =
                hits[block.operations.clone()].iter().flatten().flatten().copied().collect();
            let tested = |hit: &Hit| match *hit {
                Hit::If(at, _) | Hit::IfDifferent(at, _) => at,
            };
            let wanted: Vec<usize> = own.iter().map(tested).chain(block.test).collect();
            let needed = statement.needed_by(wanted.iter().copied());
            let is_led_by_stale = |&from: &usize| {
                control
                    .ancestors(from)
                    .filter_map(|it| control.blocks[it].test)
                    .any(|test| is_stale[test])
            };
            is_unsure.push(
                number > 0 && is_unsure[block.parent]
                    || !block.rejoins && block.sources.iter().any(is_led_by_stale),
            );
            let is_barred = |at: usize| {
                let (home, is_read) = (control.homes[at], operations[at].op.access().is_some());
                !can_run(at)
                    || stops.get(home) == Some(&true)
                    || is_unsure.get(home) != Some(&false) && (is_read || !body.takes_anything(at))
            };
            let stop = number > 0 && stops[block.parent]
                || control.is_header(number)
                || hits[block.operations.clone()].iter().any(Option::is_none)
                || (0..needed.len()).any(|at| needed[at] && is_barred(at));
            (!stop || control.ancestors(number).any(|it| !control.blocks[it].rejoins))
                .then_some(())?;
            stops.push(stop);
            roots.extend(wanted.into_iter().filter(|_| !stop));
            found.extend(own.into_iter().filter(|_| !stop).map(|hit| (number, hit)));
        }
        // Some way through the body must be without a stop.
        let mut is_passed: Vec<bool> = Vec::new();
        for (block, stop) in control.blocks.iter().zip(&stops) {
            let is_reached = block.sources.iter().any(|&it| is_passed.get(it) == Some(&true));
            is_passed.push(!stop && (is_passed.is_empty() || is_reached));
        }
        let mut ends = control.blocks.iter().zip(is_passed);
        ends.any(|(block, is_passed)| is_passed && block.targets.contains(&None)).then_some(())?;
        let runs = statement.needed_by(roots);
        let is_committed = |&at: &usize| body.is_own_write(at) && !stops[control.homes[at]];
        let mut roots = Vec::from_iter((0..runs.len()).filter(is_committed));
        if !roots.is_empty() {
            let passed = control.blocks.iter().zip(&stops).filter(|it| !it.1);
            roots.extend(passed.filter_map(|it| it.0.test));
        }
        let commits = statement.needed_by(roots);
        // A PHI may have a way from a block that stops.
        (0..runs.len()).all(|at| !commits[at] || !stops[control.homes[at]]).then_some(())?;
        let goes_stale = (0..runs.len()).any(|at| (runs[at] || commits[at]) && is_stale[at]);
        let findings =
            Findings { body, control: &control, hits: &hits, is_stale: &is_stale, stops: &stops };
        let is_test =
            |&at: &usize| body.own.is_empty() && runs[at] && is_stale[at] && is_varying[at];
        let search =
            (0..runs.len()).filter(is_test).find_map(|test| findings.search(test, counter));
        Some(Screen { statement: id, runs, commits, stops, hits: found, goes_stale, search })
    }
}
