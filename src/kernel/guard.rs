//! The run-time guard: every assumption, in an order that loads only what the original would.

use super::extent::{bounds, capped_product, width};
use super::{Rules, overlap};
use crate::ast::Expr;
use crate::isl::Set;
use crate::model::{Claim, Index, InputId, Scop};
use crate::optimize::Threshold;
use crate::report::{GiveUp, Refusal};

/// One step of the guard. Arithmetic that overflows makes the guard fail.
pub enum Step {
    /// Computes an input if the condition holds; otherwise its value does not matter.
    Hoist(InputId, Expr),
    /// Names a value for the later steps and for the new code.
    Define(String, Expr),
    /// Runs the original unless the condition holds.
    Require(Expr),
}

/// The steps that establish a model's assumptions, the cheap test for small sizes first.
pub fn build(
    scop: &Scop,
    threshold: Option<&Threshold>,
    rules: Rules,
) -> Result<Vec<Step>, GiveUp> {
    let claims = scop
        .assumptions
        .iter()
        .map(|assumption| (test(scop, &assumption.claim), Some(&assumption.claim)));
    let mut waiting: Vec<(Expr, Option<&Claim>)> =
        threshold.map(|sizes| (is_large(scop, sizes), None)).into_iter().chain(claims).collect();
    let mut steps = Vec::new();
    for (done, hoist) in scop.hoists.iter().enumerate() {
        let is_late =
            |input: &InputId| scop.hoists[done..].iter().any(|other| other.input == *input);
        let is_late_name = |name: &str| {
            scop.parameters
                .iter()
                .any(|parameter| parameter.name == name && parameter.factors.iter().any(is_late))
        };
        let must_wait = |(test, _): &mut (Expr, _)| {
            test.leaves().into_iter().any(|leaf| {
                matches!(leaf, Expr::Input(input) if is_late(input))
                    || matches!(leaf, Expr::Name(name) if is_late_name(name))
            })
        };
        steps.extend(
            waiting.extract_if(.., |entry| !must_wait(entry)).map(|(test, _)| Step::Require(test)),
        );
        // A failing check may be what keeps the original from this load, whatever is loaded later.
        for (_, claim) in &waiting {
            if let Some(Claim::Avoid(violated)) = claim.filter(|_| !hoist.when.is_empty()) {
                let can_hold = scop.facts.subtract(violated).without_parameters(is_late_name);
                let test = Expr::test(&can_hold, &Set::always());
                if !steps
                    .iter()
                    .any(|step| matches!(step, Step::Require(earlier) if *earlier == test))
                {
                    steps.push(Step::Require(test));
                }
            }
        }
        let when = hoist.when.without_parameters(is_late_name);
        if hoist.needs.iter().any(is_late) || !when.intersect(&scop.facts).is_subset(&hoist.when) {
            return Err(Refusal::UnsafeHoist.into());
        }
        // The early part of the facts is established by now.
        let known = scop.facts.without_parameters(is_late_name);
        steps.push(Step::Require(Expr::test(&known, &Set::always())));
        steps.push(Step::Hoist(hoist.input, Expr::test(&when, &known)));
    }
    steps.extend(waiting.into_iter().map(|(test, _)| Step::Require(test)));
    steps.extend(overlap::steps(scop, rules.ignore_aliasing)?);
    let mut seen = vec![Expr::TRUE];
    steps.retain(|step| match step {
        Step::Require(test) if seen.contains(test) => false,
        Step::Require(test) => (seen.push(test.clone()), true).1,
        _ => true,
    });
    if seen.contains(&Expr::FALSE) {
        Err(GiveUp::NeverHolds("the arrays' rows are apart and the nest is large"))
    } else {
        Ok(steps)
    }
}

fn test(scop: &Scop, claim: &Claim) -> Expr {
    match claim {
        Claim::Avoid(violated) => Expr::test(violated, &Set::always()).equals_zero(),
        Claim::Range { domain, value, low, high } => {
            let (least, greatest) = range(scop, domain, value);
            Expr::test(&domain.params(), &scop.facts).equals_zero()
                | (Expr::from(*low).at_most(least) & greatest.at_most(*high))
        }
    }
}

/// Bounds on a polynomial, from those of its affine parts.
fn range(scop: &Scop, domain: &Set, value: &Index) -> (Expr, Expr) {
    value.terms.iter().fold(
        (0.into(), 0.into()),
        |(least, greatest): (Expr, Expr), (factors, function)| {
            let (low, high) = bounds(&domain.apply(&function.to_map()), 0, &scop.facts);
            let (low, high) = overlap::scaled((low, high), Expr::product(factors));
            (least + low, greatest + high)
        },
    )
}

fn is_large(scop: &Scop, threshold: &Threshold) -> Expr {
    let statement = &scop[threshold.statement];
    let widths: Vec<Expr> = (0..statement.depth())
        .map(|counter| width(&statement.domain, counter, &scop.facts))
        .collect();
    let enough = Expr::from(threshold.instances)
        .at_most(capped_product(widths.iter().cloned(), threshold.instances));
    threshold.trips.iter().fold(Expr::TRUE, |all, &(counter, least)| {
        all & Expr::from(least).at_most(widths[counter].clone())
    }) & enough
}
