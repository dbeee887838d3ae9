//! The part of the guard that makes the model's cells real: a written row shares no byte with
//! another, of its own array or of any other.
//!
//! Arrays with one pointer are compared in pairs. Rows from a table are compared with each of those
//! that is written; if the rows are written themselves, all ranges are listed and sorted.
//!
//! Math functions and the OpenMP runtime write `errno`, which then counts as one more written array.

use super::extent::width;
use super::footprint::{Footprint, Range, footprints};
use super::guard::define;
use super::scratch::Layout;
use super::{Rules, Step};
use crate::ast::Expr;
use crate::isl::Dim;
use crate::model::{Class, Op, Origin, Scop};
use crate::report::GiveUp;

const MAX_PAIRS: usize = 160;
/// The bytes of an entry in the list of ranges: its start, its end, and whether it is written.
pub const ENTRY_BYTES: i64 = 24;

const ERRNO: &str = "errno.address";
const ERRNO_BYTES: i64 = 4;

/// The tests of overlap.
#[derive(Default)]
pub struct Overlap {
    /// Those that take a fixed time, and those that must come before any table is read.
    pub guard: Vec<Step>,
    /// Those that visit each row or call the system.
    pub survey: Vec<Step>,
    /// A bound on the rows that they visit.
    pub rows: Option<Expr>,
    /// If they probe the arrays: how many ranges, and the bytes of those that are no rows from a table.
    pub probes: Option<(Expr, Expr)>,
}

fn apart(a: &Range, b: &Range) -> Step {
    let (a, b) = (a.clone(), b.clone());
    Step::Require(
        (a.is_touched & b.is_touched).equals_zero()
            | a.end.at_most(b.start)
            | b.end.at_most(a.start),
    )
}

fn row_count(scop: &Scop, footprint: &Footprint) -> Result<Expr, GiveUp> {
    let rows = footprint.rows()?;
    let widths = (0..rows.dim(Dim::Out)).map(|at| width(&rows, at, &scop.facts));
    Ok(Expr::test(&rows.params(), &scop.facts)
        .select(widths.fold(Expr::from(1), |all, more| all * more), 0))
}

/// The test that a range is not `errno`.
fn spares_errno(range: &Range) -> Step {
    apart(
        range,
        &Range {
            is_touched: Expr::TRUE,
            start: ERRNO.into(),
            end: Expr::from(ERRNO) + ERRNO_BYTES,
        },
    )
}

/// Where pointers are narrower than the guard's numbers, the test that a range does not wrap around.
fn is_addressable(range: &Range, rules: Rules) -> Option<Step> {
    let Range { is_touched, start, end } = range.clone();
    (rules.pointer_bits < 64).then(|| {
        Step::Require(
            is_touched.equals_zero()
                | (Expr::from(0).at_most(start) & end.at_most(1_i64 << rules.pointer_bits)),
        )
    })
}

/// The least range that holds two.
fn hull(a: Range, b: Range) -> Range {
    let either = |both: Expr, first: Expr, second: Expr| {
        a.is_touched.clone().select(b.is_touched.clone().select(both, first), second)
    };
    Range {
        start: either(a.start.clone().min(b.start.clone()), a.start, b.start),
        end: either(a.end.clone().max(b.end.clone()), a.end, b.end),
        is_touched: a.is_touched | b.is_touched,
    }
}

/// The tests that the tables can be read, each before those that it points to.
fn probe_tables(
    scop: &Scop,
    whole: &[Footprint],
    ranges: &[Range],
    scattered: &[Footprint],
    steps: &mut Vec<Step>,
) -> Result<(), GiveUp> {
    // The fields of one table share a system call.
    let mut tables: Vec<(&Origin, Range)> = Vec::new();
    for (table, range) in whole.iter().zip(ranges).filter(|(footprint, _)| footprint.is_table) {
        match tables.iter_mut().find(|(origin, _)| **origin == table.memory.origin) {
            Some((_, all)) => {
                let Range { is_touched, start, end } = hull(all.clone(), range.clone());
                let [is_touched, start, end] =
                    [("touched", is_touched), ("start", start), ("end", end)].map(
                        |(part, value)| define(steps, format!("{}.hull.{part}", table.name), value),
                    );
                *all = Range { is_touched, start, end };
            }
            None => tables.push((&table.memory.origin, range.clone())),
        }
    }
    steps.extend(tables.into_iter().map(|(_, range)| Step::Probe(range)));
    for table in scattered.iter().filter(|footprint| footprint.is_table) {
        steps.push(table.for_each_row(scop, |row| vec![Step::Probe(row)])?);
    }
    Ok(())
}

pub fn tests(scop: &Scop, rules: Rules, layout: &mut Layout) -> Result<Overlap, GiveUp> {
    let is_own = |footprint: &Footprint| matches!(footprint.memory.origin, Origin::Scratch(_));
    let (own, others): (Vec<_>, Vec<_>) =
        footprints(scop, (rules.pointer_bits / 8).into()).into_iter().partition(is_own);
    let (scattered, whole): (Vec<_>, Vec<_>) =
        others.into_iter().partition(Footprint::is_scattered);
    let may_clash = |&(a, b): &(usize, usize)| {
        let (a, b) = (&whole[a], &whole[b]);
        (!rules.ignore_aliasing || a.memory.origin == b.memory.origin)
            && (a.is_written || b.is_written)
            && !(a.memory.identified && b.memory.identified)
    };
    let pairs: Vec<(usize, usize)> =
        (0..whole.len()).flat_map(|a| (0..a).map(move |b| (b, a))).filter(may_clash).collect();
    if pairs.len() > MAX_PAIRS {
        return Err(GiveUp::Limit("more than 160 pairs of arrays may overlap"));
    }

    let mut operations = scop.statements.iter().flat_map(|statement| &statement.operations);
    let calls_math = operations
        .any(|operation| matches!(operation.op, Op::Compute { class: Class::SetsErrno, .. }));
    let starts_threads = scop.schedule.loops().any(|this| this.mode.parallel);
    let may_be_errno = |footprint: &Footprint| {
        (starts_threads || calls_math && !footprint.memory.identified)
            && footprint.cell_bytes <= ERRNO_BYTES
            && !rules.ignore_aliasing
    };

    let mut tests = Overlap::default();
    if whole.iter().chain(&scattered).any(may_be_errno) {
        tests.guard.push(Step::Errno(ERRNO.into()));
    }
    own.iter().for_each(|footprint| footprint.require_rows_apart(scop, &mut tests.guard));
    let mut ranges = Vec::new();
    for (number, footprint) in whole.iter().enumerate() {
        let is_paired = pairs.iter().any(|&(a, b)| a == number || b == number);
        let is_probed = scop.may_stop_early || scop.tables_in_doubt && footprint.is_table;
        let range = if is_paired || !scattered.is_empty() || is_probed {
            footprint.range(scop, &mut tests.guard)?
        } else if may_be_errno(footprint) {
            // Without bounds, its pointer must do.
            footprint.range(scop, &mut tests.guard).or_else(|why| {
                match footprint.memory.origin {
                    Origin::Pointer(base, _) => Ok(Range {
                        is_touched: Expr::TRUE,
                        start: Expr::Input(base),
                        end: Expr::Input(base) + 1,
                    }),
                    _ => Err(why),
                }
            })?
        } else {
            footprint.require_rows_apart(scop, &mut tests.guard);
            Range { is_touched: Expr::FALSE, start: 0.into(), end: 0.into() }
        };
        tests.guard.extend(is_addressable(&range, rules));
        tests.guard.extend(may_be_errno(footprint).then(|| spares_errno(&range)));
        ranges.push(range);
    }
    for (a, b) in pairs {
        let [one, other] = [a, b].map(|at| whole[at].subject());
        tests.guard.push(Step::Need(format!("{one} and {other} do not overlap")));
        tests.guard.push(apart(&ranges[a], &ranges[b]));
    }
    tests.guard.push(Step::need("the tables of rows can be read"));
    if scop.tables_in_doubt && !scop.may_stop_early {
        probe_tables(scop, &whole, &ranges, &scattered, &mut tests.guard)?;
    }
    let probe = |range: &Range| scop.may_stop_early.then(|| Step::Probe(range.clone()));
    tests.survey.extend(ranges.iter().filter_map(probe));
    let rows: Expr =
        scattered.iter().map(|footprint| row_count(scop, footprint)).sum::<Result<_, _>>()?;
    tests.probes = scop.may_stop_early.then(|| {
        let bytes = |Range { is_touched, start, end }| is_touched.select(end - start, 0);
        (rows.clone() + ranges.len() as i64, ranges.iter().cloned().map(bytes).sum())
    });
    if scattered.is_empty() {
        return Ok(tests);
    }

    let is_sorted =
        scattered.iter().any(|footprint| footprint.is_written) && !rules.ignore_aliasing;
    let list = is_sorted
        .then(|| layout.add_buffer((rows.clone() + whole.len() as i64) * ENTRY_BYTES, false));
    for footprint in &scattered {
        tests.survey.push(footprint.for_each_row(scop, |row| {
            let written = ranges
                .iter()
                .zip(&whole)
                .filter(|(_, other)| other.is_written && !rules.ignore_aliasing);
            let tests: Vec<Step> = match list {
                Some(list) => vec![Step::List(list, row.clone(), footprint.is_written)],
                None => written.map(|(range, _)| apart(&row, range)).collect(),
            };
            let is_not_errno = may_be_errno(footprint).then(|| spares_errno(&row));
            let first = [is_addressable(&row, rules), probe(&row), is_not_errno];
            first.into_iter().flatten().chain(tests).collect()
        })?);
    }
    if let Some(list) = list {
        tests.survey.extend(
            ranges
                .into_iter()
                .zip(&whole)
                .map(|(range, footprint)| Step::List(list, range, footprint.is_written)),
        );
        tests.survey.push(Step::RequireApart(list));
    }
    tests.rows = Some(rows);
    Ok(tests)
}
