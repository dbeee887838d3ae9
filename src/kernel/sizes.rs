//! The tests at run time that a nest's sizes suit the new code, and its threads.

use super::extent::{capped_product, width};
use crate::ast::Expr;
use crate::model::{ArrayId, Scop, StatementId, Tick};
use crate::optimize::{Count, Threshold};

/// The instances of the hottest statement that make up for the test of one row.
const INSTANCES_PER_ROW: i64 = 128;
/// Those that make up for asking the system whether a range can be read, and its bytes that take one more.
const INSTANCES_PER_PROBE: i64 = 512;
const PROBED_BYTES_PER_INSTANCE: i64 = 32;
/// The instances that one run of a loop needs for its threads to start, however slow each is.
const MIN_THREADED_INSTANCES: i64 = 32_768;
/// Temporaries may take about what packed panels do, however small the nest's own arrays are.
const MODEST_BYTES: i64 = 1 << 20;
/// Longer loops than this change nothing in whether cycles are saved.
const LONG_LOOP: i64 = 768;
/// Savings are counted in such parts of a cycle.
const PARTS_OF_A_CYCLE: f64 = 64.0;

/// The number of values that each counter of the hottest statement takes.
fn widths(scop: &Scop, threshold: &Threshold) -> Vec<Expr> {
    let statement = &scop[threshold.statement];
    (0..statement.depth()).map(|counter| width(&statement.domain, counter, &scop.facts)).collect()
}

fn is_large(scop: &Scop, threshold: &Threshold) -> Expr {
    let widths = widths(scop, threshold);
    let enough = Expr::from(threshold.instances)
        .at_most(capped_product(widths.iter().cloned(), threshold.instances));
    let spills = threshold.sweep.map_or(Expr::TRUE, |(depth, least)| {
        Expr::from(least).at_most(capped_product(widths[depth..].iter().cloned(), least))
    });
    threshold.trips.iter().fold(spills, |all, &(counter, least)| {
        all & Expr::from(least).at_most(widths[counter].clone())
    }) & enough
}

fn saves_cycles(scop: &Scop, threshold: &Threshold) -> Expr {
    let widths = widths(scop, threshold);
    let values = |counter: usize| widths[counter].clone().min(LONG_LOOP);
    let count = |count: &Count| match *count {
        Count::Blocks(counter, size) => (values(counter) + (size - 1)).quotient(size),
        Count::Rest(counter, size, most) => {
            (values(counter) - values(counter).rounded_down(size)).min(most)
        }
        Count::Beyond(counter, first) => (values(counter) - first).max(0),
    };
    let term = |(cycles, counts): &(f64, Vec<Count>)| {
        let parts = Expr::from((cycles * PARTS_OF_A_CYCLE).round() as i64);
        counts.iter().fold(parts, |product, more| product * count(more))
    };
    Expr::from(0).at_most(threshold.savings.iter().map(term).sum::<Expr>())
}

/// The cheaper test comes first.
pub fn tests(scop: &Scop, threshold: &Threshold) -> Vec<Expr> {
    vec![is_large(scop, threshold), saves_cycles(scop, threshold)]
}

/// A product of widths that stays far from overflow.
fn volume(widths: Vec<Expr>) -> Expr {
    widths.into_iter().fold(Expr::from(1), |all, more| (all * more.min(1 << 20)).min(1 << 40))
}

/// Whether there is enough work to make up for testing so many rows.
pub fn outweighs_rows(scop: &Scop, threshold: &Threshold, rows: Expr) -> Expr {
    (rows * INSTANCES_PER_ROW).at_most(volume(widths(scop, threshold)))
}

/// Whether there is enough work to make up for probing so many ranges, of so many bytes in all.
pub fn outweighs_probes(scop: &Scop, threshold: &Threshold, ranges: Expr, bytes: Expr) -> Expr {
    let statement = &scop[threshold.statement];
    let mut widths = widths(scop, threshold);
    // At the least number of trips, the new code only breaks even.
    for &(counter, least) in &threshold.trips {
        if !matches!(widths[counter], Expr::Constant(_)) {
            widths[counter] = (widths[counter].clone() - least).max(1);
        }
    }
    // A diagonal halves the instances.
    let is_cut = |&counter: &usize| (0..counter).any(|outer| statement.ties(outer, counter));
    let diagonals = (0..statement.depth()).filter(is_cut).count();
    (ranges * INSTANCES_PER_PROBE + bytes.quotient(PROBED_BYTES_PER_INSTANCE))
        .at_most(volume(widths).quotient(1 << diagonals))
}

pub fn enough_work(scop: &Scop, id: StatementId) -> Option<Expr> {
    let ticks =
        scop.commit.iter().chain([&scop.schedule]).find_map(|part| part.ticks().remove(&id))?;
    let (threaded, least) = ticks.iter().enumerate().find_map(|(at, tick)| match tick {
        Tick::Loop(_, _, mode) if mode.parallel => {
            Some((at, MIN_THREADED_INSTANCES.max(mode.least_work.into())))
        }
        _ => None,
    })?;
    let is_fixed = |counter: usize| {
        ticks[..threaded]
            .iter()
            .any(|tick| matches!(tick, Tick::Loop(row, 1, _) if row.counters[counter] != 0))
    };
    let widths = (0..scop[id].depth())
        .filter(|&counter| !is_fixed(counter))
        .map(|counter| width(&scop[id].domain, counter, &scop.facts));
    // With one stage, the threads of a pipeline would only wait for one another.
    let has_stages = match ticks.get(threaded + 1) {
        Some(Tick::Loop(row, size, mode)) if mode.stage.is_some() && *size > 1 => {
            row.counters.iter().rposition(|&step| step != 0).map(|counter| {
                Expr::from(size + size / 2).at_most(width(&scop[id].domain, counter, &scop.facts))
            })
        }
        _ => None,
    };
    Some(
        Expr::from(least).at_most(capped_product(widths, least)) & has_stages.unwrap_or(Expr::TRUE),
    )
}

/// Whether the expanded temporaries, of so many `bytes`, are in proportion to the program's own arrays.
pub fn is_in_proportion(scop: &Scop, bytes: Expr) -> Expr {
    let of_array = |array: ArrayId| {
        scop[array].memory()?;
        // A non-affine subscript says nothing of its array's size.
        let cells = scop.cells(array, |site| scop.access(site).relation.range().is_bounded())?;
        let widths = (0..scop[array].rank).map(|at| width(&cells, at, &scop.facts).max(0));
        Some(widths.fold(Expr::from(i64::from(scop[array].element.bytes)), |all, more| all * more))
    };
    match bytes {
        Expr::Constant(..=MODEST_BYTES) => Expr::TRUE,
        _ => bytes.at_most(scop.array_ids().filter_map(of_array).sum::<Expr>().max(MODEST_BYTES)),
    }
}
