//! The tests at run time that a nest's sizes suit the new code, and its threads.

use crate::ast::Expr;
use crate::heuristics::{INSTANCES_PER_ROW, MIN_THREADED_INSTANCES, SAVING_PER_ROW};
use crate::isl::{Dim, Set};
use crate::limits::{MAX_TESTED_WORK, MODEST_BYTES, SPARE_BYTES, UNSURE_BYTES};
use crate::lir::{NotedSize, Shares};
use crate::lower::extent::{capped_product, outer_bounds, width};
use crate::model::{Access, ArrayId, Dimension, Scop, StatementId};
use crate::schedule::{Decision, Gains, Size};
use std::ops::RangeInclusive;

/// The most values that a counter takes while the others stay. In a band that is far fewer than it takes in all.
fn run_length(scop: &Scop, id: StatementId, counter: usize) -> Expr {
    let (band, depth) = (scop[id].domain.hull(), scop[id].depth());
    let pairs = (0..depth)
        .filter(|&other| other != counter)
        .fold(band.times(&band), |pairs, at| pairs.same_at(at));
    outer_bounds(&pairs.deltas(), counter, &scop.facts).1 + 1
}

/// The sizes that decide whether the new code gains.
pub fn values(scop: &Scop, gains: &Gains) -> Vec<Expr> {
    let value = |size: &Size| match size.is_across_a_band {
        true => run_length(scop, size.statement, size.counter),
        false => width(&scop[size.statement].domain, size.counter, &scop.facts),
    };
    gains.sizes.iter().map(value).collect()
}

/// What a profile is to say of those.
pub fn noted_sizes(scop: &Scop, gains: &Gains) -> Vec<NotedSize> {
    let noted = |(at, size): (usize, &Size)| NotedSize {
        id: scop[size.statement].loops[size.counter],
        depth: size.counter,
        needed: gains.needed(at),
    };
    gains.sizes.iter().enumerate().map(noted).collect()
}

/// The tests that the sizes are those at which the new code gains. Most small calls fail the first.
pub fn tests(scop: &Scop, gains: &Gains) -> Vec<Expr> {
    let values = values(scop, gains);
    let is_not_tiny = Expr::from(gains.least_sum).at_most(values.iter().cloned().sum::<Expr>());
    let (mut tests, mut rest) =
        (Vec::from_iter((values.len() > 1).then_some(is_not_tiny)), &gains.decision);
    while let Decision::Split(sizes, least, sides) = rest
        && sides[0] == Decision::Always(false)
    {
        tests.push(reaches(&values, sizes, *least));
        rest = &sides[1];
    }
    tests.push(decided(rest, &values));
    tests.extend(conditions(scop, gains.hottest));
    tests
}

/// The tests that the new code gains at these sizes even if the strides of its views are short.
pub fn stride_tests(scop: &Scop, gains: &Gains) -> Vec<Expr> {
    if gains.at_short_strides.is_empty() {
        return Vec::new();
    }
    let values = values(scop, gains);
    let test = |(strides, decision): &(RangeInclusive<i64>, Decision)| {
        let is_another = |&array: &ArrayId| {
            let memory = scop[array].memory().expect("a view is in memory");
            let stride = Expr::from(memory.row_stride().expect("a view has rows"));
            let [least, most] = [strides.start(), strides.end()].map(|it| it * memory.unit());
            stride.clone().at_most(least - 1) | Expr::from(most + 1).at_most(stride)
        };
        gains.views.iter().map(is_another).fold(decided(decision, &values), |any, more| more | any)
    };
    gains.at_short_strides.iter().map(test).collect()
}

/// The tests that the deepest statements run at all, beyond those that large sizes pass.
fn conditions(scop: &Scop, hottest: StatementId) -> Vec<Expr> {
    let deepest = scop.statements.iter().filter(|it| it.depth() >= scop[hottest].depth());
    let runs = deepest.map(|it| it.domain.params().remove_divisions()).reduce(|a, b| a.union(&b));
    let rows = runs.and_then(|it| it.hull().gist(&scop.facts).inequalities()).unwrap_or_default();
    let limits = rows.iter().filter(|row| row.parameters.iter().all(|it| it.1 < 0));
    limits.map(|row| Expr::from(0).at_most(Expr::affine(row))).collect()
}

fn reaches(values: &[Expr], sizes: &[usize], least: i64) -> Expr {
    Expr::from(least).at_most(match sizes {
        &[size] => values[size].clone(),
        _ => capped_product(sizes.iter().map(|&at| values[at].clone()), MAX_TESTED_WORK),
    })
}

fn decided(decision: &Decision, values: &[Expr]) -> Expr {
    let Decision::Split(sizes, least, sides) = decision else {
        return if *decision == Decision::Always(true) { Expr::TRUE } else { Expr::FALSE };
    };
    let test = reaches(values, sizes, *least);
    match sides.each_ref().map(|side| decided(side, values)) {
        [Expr::Constant(0), above] => test & above,
        [below, Expr::Constant(1)] => test | below,
        [below, above] => test.clone() & above | test.equals_zero() & below,
    }
}

/// A product of widths that stays far from overflow.
fn volume(widths: Vec<Expr>) -> Expr {
    widths.into_iter().fold(Expr::from(1), |all, more| (all * more.min(1 << 20)).min(1 << 40))
}

/// Whether there is enough work to make up for testing so many rows.
pub fn outweighs_rows(scop: &Scop, gains: &Gains, rows: Expr, are_sorted: bool) -> Expr {
    let (id, [least, most]) = (gains.hottest, INSTANCES_PER_ROW);
    let each = (SAVING_PER_ROW[usize::from(are_sorted)] / gains.saved).clamp(least, most);
    let widths = (0..scop[id].depth()).map(|at| width(&scop[id].domain, at, &scop.facts));
    (rows * each as i64).at_most(volume(widths.collect()))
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
