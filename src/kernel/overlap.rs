//! The part of the guard that makes the model's cells real: a written row shares no byte with
//! another, of its own array or of any other.
//!
//! Arrays with one pointer are compared in pairs. Rows from a table are compared with each of those
//! that is written; if the rows are written themselves, all ranges are listed and sorted.

use super::extent::width;
use super::footprint::{Footprint, Range, footprints};
use super::scratch::Layout;
use super::{Rules, Step};
use crate::ast::Expr;
use crate::isl::Dim;
use crate::model::{Origin, Scop};
use crate::report::GiveUp;

const MAX_PAIRS: usize = 160;
/// The bytes of an entry in the list of ranges: its start, its end, and whether it is written.
pub const ENTRY_BYTES: i64 = 24;

/// The tests of overlap.
#[derive(Default)]
pub struct Overlap {
    /// Those that take a fixed time.
    pub guard: Vec<Step>,
    /// Those that visit each row or call the system.
    pub survey: Vec<Step>,
    /// A bound on the rows that they visit.
    pub rows: Option<Expr>,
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

    let mut tests = Overlap::default();
    own.iter().for_each(|footprint| footprint.require_rows_apart(scop, &mut tests.guard));
    let mut ranges = Vec::new();
    for (number, footprint) in whole.iter().enumerate() {
        let is_paired = pairs.iter().any(|&(a, b)| a == number || b == number);
        ranges.push(if is_paired || !scattered.is_empty() || scop.may_stop_early {
            footprint.range(scop, &mut tests.guard)?
        } else {
            footprint.require_rows_apart(scop, &mut tests.guard);
            Range { is_touched: Expr::FALSE, start: 0.into(), end: 0.into() }
        });
    }
    tests.guard.extend(pairs.into_iter().map(|(a, b)| apart(&ranges[a], &ranges[b])));
    let probe = |range: &Range| scop.may_stop_early.then(|| Step::Probe(range.clone()));
    tests.survey.extend(ranges.iter().filter_map(probe));
    if scattered.is_empty() {
        return Ok(tests);
    }

    let rows: Expr =
        scattered.iter().map(|footprint| row_count(scop, footprint)).sum::<Result<_, _>>()?;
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
            probe(&row).into_iter().chain(tests).collect()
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
