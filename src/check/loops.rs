//! Checks generated loops against the instances that they are to run, by reading them back as sets.
//!
//! isl's loop generator has been seen to lose instances of a tiled domain that has remainders in it.

use crate::ast::{Expr, Node};
use crate::isl::{AstOp::*, PwAff, Set};
use crate::model::StatementId;
use crate::report::GiveUp;

/// An expression on a statement's space, in which the loops' counters are parameters.
fn value(expr: &Expr, space: &Set) -> PwAff {
    let (op, arguments) = match expr {
        Expr::Constant(constant) => return PwAff::constant(space, (*constant).into()),
        Expr::Name(name) => return PwAff::parameter(space, name),
        Expr::Apply(op, arguments) => (*op, arguments),
        Expr::Input(_) | Expr::Local(_) => unreachable!("isl knows only names"),
    };
    let part = |at: usize| value(&arguments[at], space);
    let constant = |at: usize| {
        if let Expr::Constant(constant) = arguments[at] { Some(i128::from(constant)) } else { None }
    };
    let divisor = || constant(1).expect("isl divides by constants");
    let either = |holds: Set, a: PwAff, b: PwAff| {
        a.restrict(&holds).union(&b.restrict(&holds.complement())).coalesce()
    };
    let parts = || (0..arguments.len()).map(part);
    match op {
        Min => parts().reduce(|a, b| either(a.le_set(&b), a, b)).expect("it has arguments"),
        Max => parts().reduce(|a, b| either(b.le_set(&a), a, b)).expect("it has arguments"),
        Minus => part(0).scale(-1),
        Add => part(0).add(&part(1)),
        Sub => part(0).add(&part(1).scale(-1)),
        Mul => constant(0).map_or_else(|| part(0).scale(divisor()), |factor| part(1).scale(factor)),
        ExactQuotient | FloorQuotient | PositiveQuotient => part(0).floor_div(divisor()),
        PositiveRemainder | ZeroRemainder => {
            part(0).add(&part(0).floor_div(divisor()).scale(-divisor()))
        }
        Cond | Select => either(truth(&arguments[0], space), part(1), part(2)),
        _ => either(truth(expr, space), PwAff::constant(space, 1), PwAff::constant(space, 0)),
    }
}

/// Where `small + gap <= large`. A bound's `min` or `max` becomes several constraints, not pieces.
fn ordered(small: &Expr, gap: i128, large: &Expr, space: &Set) -> Set {
    let all = |parts: Vec<Set>| parts.iter().fold(space.clone(), |all, part| all.intersect(part));
    match (small, large) {
        (Expr::Apply(Max, parts), _) => {
            all(parts.iter().map(|part| ordered(part, gap, large, space)).collect())
        }
        (_, Expr::Apply(Min, parts)) => {
            all(parts.iter().map(|part| ordered(small, gap, part, space)).collect())
        }
        _ => value(small, space).plus(gap).le_set(&value(large, space)),
    }
}

fn truth(expr: &Expr, space: &Set) -> Set {
    match expr {
        Expr::Apply(And | AndThen, parts) => {
            truth(&parts[0], space).intersect(&truth(&parts[1], space))
        }
        Expr::Apply(Or | OrElse, parts) => truth(&parts[0], space).union(&truth(&parts[1], space)),
        Expr::Apply(Eq, sides) => value(&sides[0], space).eq_set(&value(&sides[1], space)),
        Expr::Apply(op @ (Le | Lt), sides) => {
            ordered(&sides[0], (*op == Lt).into(), &sides[1], space)
        }
        Expr::Apply(op @ (Ge | Gt), sides) => {
            ordered(&sides[1], (*op == Gt).into(), &sides[0], space)
        }
        _ => value(expr, space).ne_set(&PwAff::constant(space, 0)),
    }
}

/// The instances of a statement that `node` runs where `reached` holds, one set for each call.
fn runs(node: &Node, id: StatementId, reached: &Set) -> Vec<Set> {
    let space = reached.everything();
    if !node.nodes().iter().any(|inner| matches!(inner, Node::Run(other, _) if *other == id)) {
        return Vec::new();
    }
    match node {
        Node::Run(_, counters) => {
            let is_at = |set: Set, (at, counter)| {
                set.intersect(&PwAff::dimension(&space, at).eq_set(&value(counter, &space)))
            };
            vec![counters.iter().enumerate().fold(reached.clone(), is_at)]
        }
        Node::If(condition, then, otherwise) => {
            let holds = truth(condition, &space);
            let otherwise =
                otherwise.iter().flat_map(|branch| runs(branch, id, &reached.subtract(&holds)));
            runs(then, id, &reached.intersect(&holds)).into_iter().chain(otherwise).collect()
        }
        Node::For(this) => {
            let counter = Expr::Name(this.counter.clone());
            let mut inside = reached
                .intersect(&ordered(&this.start, 0, &counter, &space))
                .intersect(&ordered(&counter, this.excludes_bound.into(), &this.bound, &space));
            if this.step > 1 {
                let done = value(&(counter - this.start.clone()), &space);
                inside = inside.intersect(
                    &done.eq_set(&done.floor_div(this.step.into()).scale(this.step.into())),
                );
            }
            runs(&this.body, id, &inside)
                .iter()
                .map(|set| set.without_parameters(|name| name == this.counter))
                .collect()
        }
        _ => node.children().into_iter().flat_map(|child| runs(child, id, reached)).collect(),
    }
}

/// Checks that `loops` run just the given instances of each statement whose domain has divisions.
pub fn check_instances(
    loops: &Node,
    instances: impl Iterator<Item = (StatementId, Set)>,
    context: &Set,
) -> Result<(), GiveUp> {
    for (id, wanted) in instances.filter(|(_, wanted)| wanted.has_divisions()) {
        let found = runs(loops, id, &wanted.everything().intersect_params(context));
        let all = found.iter().fold(wanted.nothing(), |all, set| all.union(set));
        if !all.is_subset(&wanted) || !wanted.intersect_params(context).is_subset(&all) {
            return Err(GiveUp::Rejected(format!(
                "the loops do not run just the instances of {}",
                wanted.name()
            )));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::model;

    #[test]
    fn loops_that_miss_an_instance_are_refused() {
        let scop = model(&[("[n] -> { S[i] : 0 <= i < n and i mod 3 = 1 }", &[0], &[], "A[i]")]);
        let (loops, _) = crate::ast::generate(&scop);
        let check = |wanted: &str| {
            check_instances(&loops, [(StatementId(0), Set::parse(wanted))].into_iter(), &scop.facts)
        };
        assert!(check("[n] -> { S[i] : 0 <= i < n and i mod 3 = 1 }").is_ok());
        assert!(check("[n] -> { S[i] : 0 <= i <= n and i mod 3 = 1 }").is_err());
    }
}
