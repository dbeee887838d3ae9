//! Bounds on an index with run-time strides, which isl cannot hold, over the instances of a statement.

use super::footprint::scaled;
use crate::ast::Expr;
use crate::isl::{Coefficients, Dim, PwAff, Set};
use crate::limits::MAX_EXACT_DEPTH;
use crate::lower::extent::{bounds, outer_bounds};
use crate::model::{Index, InputId, Scop};

/// Bounds on a polynomial, from those of its affine parts.
pub fn range(scop: &Scop, domain: &Set, value: &Index) -> (Expr, Expr) {
    let of_sum = |parts: Vec<(Expr, PwAff)>| {
        parts.into_iter().fold(
            (Expr::from(0), Expr::from(0)),
            |(least, greatest), (factor, part)| {
                let bounds = if scop.depth() <= MAX_EXACT_DEPTH { bounds } else { outer_bounds };
                let (low, high) =
                    scaled(bounds(&domain.apply(&part.to_map()), 0, &scop.facts), factor);
                (least + low, greatest + high)
            },
        )
    };
    let by_strides = regrouped(scop, domain, value)
        .into_iter()
        .map(|(factors, it)| (Expr::product(&factors), it));
    let (least, greatest) = of_sum(by_strides.collect());
    match by_counters(domain, value).map(of_sum) {
        Some((low, high)) => (least.max(low), greatest.min(high)),
        None => (least, greatest),
    }
}

/// A polynomial as a sum of counters times invariants, if the parts of a stride such as `width - side`
/// pull one counter both ways. Bounding those parts one by one would be far too wide.
fn by_counters(domain: &Set, value: &Index) -> Option<Vec<(Expr, PwAff)>> {
    let terms = value.terms.iter().map(|(factors, it)| Some((factors, it.coefficients()?)));
    let terms: Vec<_> = terms.collect::<Option<_>>()?;
    let counters = 0..domain.dim(Dim::Out);
    let has = |at: usize, sign: i64| terms.iter().any(|(_, it)| it.counters[at].signum() == sign);
    counters.clone().any(|at| has(at, 1) && has(at, -1)).then_some(())?;
    let sum = |part: &dyn Fn(&Coefficients) -> Expr| -> Expr {
        terms.iter().map(|(factors, it)| Expr::product(factors) * part(it)).sum()
    };
    let rest = sum(&|it| Expr::affine(&Coefficients { counters: Vec::new(), ..it.clone() }));
    let steps = counters.filter(|&at| has(at, 1) || has(at, -1));
    let steps = steps.map(|at| (sum(&|it| it.counters[at].into()), PwAff::dimension(domain, at)));
    Some(steps.chain([(rest, PwAff::constant(domain, 1))]).collect())
}

/// The terms, with `y * width - radius * width` as `(y - radius) * width`. The domain may bound that
/// difference more tightly than its parts.
fn regrouped(scop: &Scop, domain: &Set, value: &Index) -> Vec<(Vec<InputId>, PwAff)> {
    let constant = |it: &PwAff| {
        let plain = it.coefficients().filter(|it| it.parameters.is_empty())?;
        plain.counters.iter().all(|&step| step == 0).then_some(plain.constant)
    };
    let (fixed, mut terms): (Vec<_>, Vec<_>) =
        value.terms.iter().cloned().partition(|(_, function)| constant(function).is_some());
    let varying = terms.len();
    for (factors, function) in fixed {
        let home = (0..factors.len()).filter(|_| factors.len() > 1).find_map(|at| {
            let parameter = scop.parameters.iter().find(|it| it.factors == [factors[at]])?;
            let stride = [&factors[..at], &factors[at + 1..]].concat();
            Some((terms[..varying].iter().position(|(other, _)| *other == stride)?, parameter))
        });
        match home.zip(constant(&function)) {
            Some(((at, parameter), times)) => {
                let more = PwAff::parameter(domain, &parameter.name).scale(times.into());
                terms[at].1 = terms[at].1.add(&more);
            }
            None => terms.push((factors, function)),
        }
    }
    terms
}
