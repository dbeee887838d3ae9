//! The tests at run time that a nest's sizes suit the new code, and its threads.

use crate::ast::Expr;
use crate::heuristics::{INSTANCES_PER_ROW, LONG_LOOP, MIN_THREADED_INSTANCES};
use crate::isl::{Dim, Set};
use crate::limits::{MODEST_BYTES, SPARE_BYTES, UNSURE_BYTES};
use crate::lir::Shares;
use crate::lower::extent::{capped_product, outer_bounds, width};
use crate::model::{Access, ArrayId, Dimension, Scop, StatementId};
use crate::schedule::{Count, Threshold};

/// Savings are counted in such parts of a cycle.
const PARTS_OF_A_CYCLE: f64 = 64.0;

/// The number of values that each counter of the hottest statement takes.
fn widths(scop: &Scop, threshold: &Threshold) -> Vec<Expr> {
    let statement = &scop[threshold.statement];
    (0..statement.depth()).map(|counter| width(&statement.domain, counter, &scop.facts)).collect()
}

/// The most values that a counter takes while the others stay. In a band that is far fewer than it takes in all.
fn run_length(scop: &Scop, id: StatementId, counter: usize) -> Expr {
    let (band, depth) = (scop[id].domain.hull(), scop[id].depth());
    let pairs = (0..depth)
        .filter(|&other| other != counter)
        .fold(band.times(&band), |pairs, at| pairs.same_at(at));
    outer_bounds(&pairs.deltas(), counter, &scop.facts).1 + 1
}

fn is_large(scop: &Scop, threshold: &Threshold) -> Expr {
    let widths = widths(scop, threshold);
    let enough = Expr::from(threshold.instances)
        .at_most(capped_product(widths.iter().cloned(), threshold.instances));
    let spills = threshold.sweep.map_or(Expr::TRUE, |(depth, least)| {
        Expr::from(least).at_most(capped_product(widths[depth..].iter().cloned(), least))
    });
    let is_wide = threshold.band.map_or(Expr::TRUE, |(counter, least)| {
        Expr::from(least).at_most(run_length(scop, threshold.statement, counter))
    });
    threshold.trips.iter().fold(spills & is_wide, |all, &(counter, least)| {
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
        Count::Exceeds(counters, pairs) => Expr::from(pairs)
            .below(volume(counters.map(|it| widths[it].clone()).into()))
            .select(1, 0),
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

pub fn enough_work(scop: &Scop, id: StatementId) -> Option<Expr> {
    let dimensions = scop
        .commit
        .iter()
        .chain([&scop.schedule])
        .find_map(|part| part.dimensions().remove(&id))?;
    let (threaded, least) =
        dimensions.iter().enumerate().find_map(|(at, dimension)| match dimension {
            Dimension::Loop(_, _, mode) => {
                Some((at, MIN_THREADED_INSTANCES.max(mode.least_work()?.into())))
            }
            _ => None,
        })?;
    let is_fixed = |counter: usize| {
        dimensions[..threaded]
            .iter()
            .any(|dimension| matches!(dimension, Dimension::Loop(row, 1, _) if row.counters[counter] != 0))
    };
    let widths = (0..scop[id].depth())
        .filter(|&counter| !is_fixed(counter))
        .map(|counter| width(&scop[id].domain, counter, &scop.facts));
    // With one stage, the threads of a doacross loop would only wait for one another.
    let has_stages = match dimensions.get(threaded + 1) {
        Some(Dimension::Loop(row, size, mode)) if mode.wait().is_some() && *size > 1 => {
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

/// About how many cells a set has. Each dimension counts with the most values that it takes for one
/// value of those before it, so a band or a diagonal counts as that, and not as the square around it.
fn cell_count(cells: &Set, context: &Set) -> Expr {
    let of_piece = |piece: Set| {
        let (hull, rank) = (piece.remove_divisions(), piece.dim(Dim::Out));
        let values = |at: usize| {
            let outer = hull.project_out(Dim::Out, at + 1, rank - at - 1).remove_divisions();
            let (_, distance) =
                outer_bounds(&outer.times(&outer).same_prefix(at).deltas(), at, context);
            distance.quotient(piece.stride(at)) + 1
        };
        let count = (0..rank).map(values).fold(Expr::from(1), |all, more| all * more);
        Expr::test(&hull.params().remove_divisions(), context).select(count, 0)
    };
    cells.convex_pieces().into_iter().map(of_piece).fold(0.into(), Expr::max)
}

/// The bytes that temporaries may take: little more than the nest touches of the program's arrays. There
/// is none to work out if their `bytes` are sure to be few.
pub fn allowance(scop: &Scop, bytes: &Expr) -> Option<Expr> {
    let of_array = |array: ArrayId| {
        let unit = scop[array].memory()?.unit();
        // A non-affine subscript, or a condition on data, says nothing of how much it touches.
        let is_sure = |access: &Access| access.certain && access.subscripts().is_some();
        let cells = scop.cells(array, |site| is_sure(scop.access(site)))?;
        Some(cell_count(&cells, &scop.facts) * unit)
    };
    if matches!(bytes, Expr::Constant(..=MODEST_BYTES)) {
        return None;
    }
    let [sure, unsure] = [false, true].map(|is_unsure| {
        let arrays = scop.array_ids().filter(|array| scop.unsure.contains(array) == is_unsure);
        arrays.filter_map(of_array).sum::<Expr>()
    });
    Some(sure + unsure.min(UNSURE_BYTES) + SPARE_BYTES)
}

/// What the threads may take for their own temporaries, where those can exceed a core's caches.
pub fn shares(allowance: Expr, [shared, private]: [Expr; 2]) -> Option<Shares> {
    let each = (private - MODEST_BYTES).max(1);
    (each != Expr::from(1)).then(|| Shares { all: (allowance - shared).max(MODEST_BYTES), each })
}
