//! The part of the guard that makes the model's cells real: a written row shares no byte with
//! another, of its own array or of any other.
//!
//! A few arrays with one pointer are compared in pairs. Rows from a table are compared with each of those
//! that is written. If the rows are written themselves, or the pairs are many, all ranges are listed and sorted.
//!
//! Math functions and the OpenMP runtime write `errno`, which then counts as one more written array.
//! What is longer than `errno`, or holds floating-point numbers, is some other object.

use super::Step;
use super::footprint::{Footprint, Range, footprints};
use super::ranges::{ENTRY_BYTES, Entry};
use super::readable::{footprint_within, inspector};
use crate::ast::Expr;
use crate::isl::Dim;
use crate::limits::MAX_OVERLAP_TESTS;
use crate::lower::Rules;
use crate::lower::extent::width;
use crate::lower::scratch::Layout;
use crate::model::{Origin, Scop, Statement, Test, TypeKind};
use crate::report::GiveUp;

const ERRNO: &str = "errno.address";
const ERRNO_BYTES: i64 = 4;

/// The tests of overlap.
#[derive(Default)]
pub struct Overlap {
    /// Those that take a fixed time, and those that must come before any table is read.
    pub guard: Vec<Step>,
    /// Those that visit each row.
    pub late: Vec<Step>,
    /// A bound on the rows that they visit.
    pub rows: Option<Expr>,
}

pub fn apart(a: &Range, b: &Range) -> Step {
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

/// The test that a range is not `errno`, by its length or else by its address.
fn spares_errno(range: &Range, by_length: bool) -> Step {
    let errno =
        Range { is_touched: Expr::TRUE, start: ERRNO.into(), end: Expr::from(ERRNO) + ERRNO_BYTES };
    let Range { is_touched, start, end } = range.clone();
    match by_length {
        true => Step::Require(is_touched.equals_zero() | (start + ERRNO_BYTES).below(end)),
        false => apart(range, &errno),
    }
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

pub fn tests(scop: &Scop, rules: Rules, layout: &mut Layout) -> Result<Overlap, GiveUp> {
    let is_own = |footprint: &Footprint| matches!(footprint.memory.origin, Origin::Scratch(_));
    let (own, others): (Vec<_>, Vec<_>) =
        footprints(scop, rules.word()).into_iter().partition(is_own);
    let (scattered, whole): (Vec<_>, Vec<_>) =
        others.into_iter().partition(Footprint::is_scattered);
    let may_clash = |&(a, b): &(usize, usize)| {
        let (a, b) = (&whole[a], &whole[b]);
        (!rules.ignore_aliasing || a.memory.origin == b.memory.origin)
            && (a.is_written || b.is_written)
            && !(a.memory.identified && b.memory.identified)
            && !(a.memory.origin == b.memory.origin
                && (a.is_swapped && b.is_table || a.is_table && b.is_swapped))
    };
    let pairs: Vec<(usize, usize)> =
        (0..whole.len()).flat_map(|a| (0..a).map(move |b| (b, a))).filter(may_clash).collect();
    let has_many_pairs = pairs.len() > MAX_OVERLAP_TESTS && !rules.ignore_aliasing;
    let calls_math = scop.statements.iter().any(Statement::sets_errno);
    let starts_threads = scop.schedule.loops().any(|this| this.mode.is_threaded());
    let holds_floats = |footprint: &Footprint| {
        let is_it = |array: &&crate::model::Array| array.name == footprint.name;
        scop.arrays.iter().find(is_it).is_some_and(|array| array.element.kind == TypeKind::Float)
    };
    let by_length = |footprint: &Footprint| !starts_threads && footprint.may_exceed(ERRNO_BYTES);
    let may_be_errno = |footprint: &Footprint| {
        (starts_threads || calls_math && !footprint.memory.identified)
            && !holds_floats(footprint)
            && footprint.cell_bytes <= ERRNO_BYTES
            && !rules.ignore_aliasing
    };

    let mut tests = Overlap::default();
    if whole.iter().chain(&scattered).any(|it| may_be_errno(it) && !by_length(it)) {
        tests.guard.push(Step::Errno(ERRNO.into()));
    }
    own.iter().for_each(|footprint| footprint.require_rows_apart(scop, &mut tests.guard));
    let mut ranges = Vec::new();
    for (number, footprint) in whole.iter().enumerate() {
        let is_paired = pairs.iter().any(|&(a, b)| a == number || b == number);
        let has_extent = scop.extent(&footprint.memory.origin).is_some();
        let is_wanted = is_paired || has_extent || may_be_errno(footprint);
        let range = if is_wanted || !scattered.is_empty() || !scop.probes.is_empty() {
            footprint.range(scop, &mut tests.guard)?
        } else {
            footprint.require_rows_apart(scop, &mut tests.guard);
            Range { is_touched: Expr::FALSE, start: 0.into(), end: 0.into() }
        };
        tests.guard.extend(is_addressable(&range, rules));
        tests
            .guard
            .extend(may_be_errno(footprint).then(|| spares_errno(&range, by_length(footprint))));
        // Without bounds, its pointer must do.
        if let (Origin::Pointer(base, _), false) = (&footprint.memory.origin, footprint.is_bounded)
        {
            let (start, end) = (Expr::Input(*base), Expr::Input(*base) + 1);
            let first = Range { is_touched: Expr::TRUE, start, end };
            tests.guard.extend(may_be_errno(footprint).then(|| spares_errno(&first, false)));
        }
        ranges.push(range);
    }
    // The list cannot tell a swapped table from itself, so it has that as only read.
    let is_unlisted =
        |&(a, b): &(usize, usize)| !has_many_pairs || whole[a].is_swapped || whole[b].is_swapped;
    for (a, b) in pairs.into_iter().filter(is_unlisted) {
        let [one, other] = [a, b].map(|at| whole[at].subject());
        tests.guard.push(Step::Need(format!("{one} and {other} do not overlap")));
        tests.guard.push(apart(&ranges[a], &ranges[b]));
    }
    tests.guard.push(Step::need("the loops' bounds keep within the arrays"));
    let whole_ranges: Vec<(&Footprint, &Range)> = whole.iter().zip(&ranges).collect();
    for (footprint, range) in &whole_ranges {
        tests.guard.extend(footprint_within(scop, footprint, range, rules.word()));
    }
    for footprint in scattered.iter().filter(|it| scop.extent(&it.memory.origin).is_some()) {
        let within = |row: Range| footprint_within(scop, footprint, &row, rules.word());
        tests.guard.push(footprint.for_each_row(scop, within)?);
    }
    if !scop.inspector.is_empty() {
        let checks = scop.inspector.iter().any(|it| matches!(it.test, Test::Check));
        tests.guard.push(Step::need(match checks {
            true => "the input does not take a rare path",
            false => "the rows have one size, and overwrite no size or pointer",
        }));
        tests.guard.push(Step::Inspect(Box::new(inspector(scop, &whole_ranges, &scattered)?)));
    }
    let rows: Expr =
        scattered.iter().map(|footprint| row_count(scop, footprint)).sum::<Result<_, _>>()?;
    let is_sorted =
        has_many_pairs || scattered.iter().any(|it| it.is_written) && !rules.ignore_aliasing;
    let list = is_sorted.then(|| {
        layout.add_buffer("ranges", (rows.clone() + whole.len() as i64) * ENTRY_BYTES, false)
    });
    for footprint in &scattered {
        tests.late.push(footprint.for_each_row(scop, |row| {
            let written = ranges
                .iter()
                .zip(&whole)
                .filter(|(_, other)| other.is_written && !rules.ignore_aliasing)
                .filter(|(_, other)| list.is_none() || other.is_swapped);
            let listed = list.map(|list| {
                let is_written = footprint.is_written;
                Step::List(Entry { list, range: row.clone(), is_written, is_row: true })
            });
            let tests = listed.into_iter().chain(written.map(|(range, _)| apart(&row, range)));
            let is_not_errno =
                may_be_errno(footprint).then(|| spares_errno(&row, by_length(footprint)));
            let first = [is_addressable(&row, rules), is_not_errno];
            first.into_iter().flatten().chain(tests).collect()
        })?);
    }
    if let Some(list) = list {
        let entry = |&(footprint, range): &(&Footprint, &Range)| {
            let is_written = footprint.is_written && !footprint.is_swapped;
            Step::List(Entry { list, range: range.clone(), is_written, is_row: false })
        };
        tests.late.extend(whole_ranges.iter().map(entry));
        tests.late.push(Step::RequireApart(list));
    }
    tests.late.extend(super::rooms::probing(scop, &whole_ranges, &scattered)?);
    tests.rows = (!scattered.is_empty()).then_some(rows);
    Ok(tests)
}
