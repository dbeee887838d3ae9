//! The bounds of sets, as expressions in the parameters.

use crate::ast::Expr;
use crate::isl::{Coefficients, Dim, Set};

fn line(set: &Set, at: usize) -> Set {
    set.project_out(Dim::Out, at + 1, set.dim(Dim::Out) - at - 1).project_out(Dim::Out, 0, at)
}

/// Bounds that may lie a little outside a set with gaps in it, for which exact ones are dear.
pub fn outer_bounds(set: &Set, at: usize, context: &Set) -> (Expr, Expr) {
    bounds(&line(set, at).remove_divisions().remove_redundancies(), 0, context)
}

/// The bounds of a convex line, which takes far less work than to solve for them.
fn from_constraints(line: &Set, context: &Set) -> Option<(Expr, Expr)> {
    let all = line.intersect_params(&context.hull()).remove_redundancies().inequalities()?;
    // From `factor * x + rest >= 0`.
    let bound = |row: &Coefficients| {
        let (factor, sign) = (row.counters[0].abs(), -row.counters[0].signum());
        Expr::affine(&Coefficients {
            counters: Vec::new(),
            parameters: row.parameters.iter().map(|(name, by)| (name.clone(), sign * by)).collect(),
            constant: sign * row.constant + if sign < 0 { factor - 1 } else { 0 },
        })
        .quotient(factor)
    };
    let side =
        |sign: i64| all.iter().filter(move |row| row.counters[0].signum() == sign).map(bound);
    side(1).reduce(Expr::max).zip(side(-1).reduce(Expr::min))
}

/// The least and the greatest value of a dimension. They mean nothing where the set is empty.
pub fn bounds(set: &Set, at: usize, context: &Set) -> (Expr, Expr) {
    let line = line(set, at).coalesce();
    if let Some(bounds) = from_constraints(&line, context) {
        return bounds;
    }
    let simplest = |function: crate::isl::PwAff| {
        let domain = function.domain().intersect(context);
        Expr::value(&function.one_formula_on(&domain).unwrap_or(function), context)
    };
    (simplest(line.minimum(0)), simplest(line.maximum(0)))
}

/// The number of values from the least to the greatest of a dimension, or a few more.
pub fn width(set: &Set, at: usize, context: &Set) -> Expr {
    let (low, high) = outer_bounds(set, at, context);
    high - low + 1
}

/// A product that reaches `cap` just when the true one does, and cannot overflow.
pub fn capped_product(factors: impl Iterator<Item = Expr>, cap: i64) -> Expr {
    // So many factors fit 64 bits beside a capped product.
    let together = (62 / (cap.max(2).ilog2() + 1) as usize).clamp(2, 4) - 1;
    let capped = |(at, factor): (usize, Expr)| (at, factor.min(cap));
    factors.enumerate().map(capped).fold(1.into(), |product: Expr, (at, factor)| {
        let product = if at % together == 0 && at > 0 { product.min(cap) } else { product };
        product * factor.max(0)
    })
}
