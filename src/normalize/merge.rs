//! Merges two statements that do the same on two parts of one range.
//!
//! ```text
//! for j < i: for k < j: U(i, j, k);
//! for j >= i: for k < i: U(i, j, k);      =>   for j: for k < min(i, j): U(i, j, k);
//! ```
//!
//! This is legal if the second loop follows at once and goes on where the first ends: as one loop
//! they then run every instance in the same order.

use crate::model::{Access, Op, Operation, Scop, Statement, StatementId};

fn is_same_operation(scop: &Scop, a: &Operation, b: &Operation) -> bool {
    let formulas = |access: &Access| -> Option<Vec<_>> {
        access
            .subscripts()
            .filter(|_| access.is_exact())?
            .iter()
            .map(|subscript| subscript.coefficients())
            .collect()
    };
    let kind = |operation: &Operation| operation.source.map(|id| scop.kinds[id.0]);
    a.ty == b.ty
        && a.op.operands() == b.op.operands()
        && match (&a.op, &b.op) {
            (Op::Input(one), Op::Input(other)) => one == other,
            (Op::Compute { .. }, Op::Compute { .. }) => kind(a) == kind(b),
            (Op::Read(one), Op::Read(other)) | (Op::Write(one, _), Op::Write(other, _)) => {
                (one.array, one.only_if_changed) == (other.array, other.only_if_changed)
                    && formulas(one).is_some()
                    && formulas(one) == formulas(other)
            }
            _ => false,
        }
}

pub fn is_alike(scop: &Scop, a: &Statement, b: &Statement) -> bool {
    a.operations.len() == b.operations.len()
        && a.operations.iter().zip(&b.operations).all(|(a, b)| is_same_operation(scop, a, b))
}

/// The statements with `second` merged into `first`.
fn merged(scop: &Scop, first: StatementId, second: StatementId) -> Option<Vec<Statement>> {
    let (a, b, all) = (&scop[first], &scop[second], &scop.statements);
    let depth = a.common_depth(b);
    if a.depth() != b.depth() || depth == a.depth() || a.depth() < 3 || !is_alike(scop, a, b) {
        return None;
    }
    let loop_of = |one: &Statement| {
        let is_inside = |other: &Statement| other.common_depth(one) > depth;
        Some(all.iter().position(is_inside)?..all.iter().rposition(is_inside)? + 1)
    };
    let (early, late) = (loop_of(a)?, loop_of(b)?);
    let is_alone = all.iter().filter(|other| other.common_depth(b) > depth + 1).count() <= 1;
    let goes_on = |x: &Statement, y: &Statement| {
        let pairs = x.domain.times(&y.domain).same_prefix(depth);
        pairs.is_subset(&pairs.rising_at(depth))
    };
    let domain = a.domain.union(&b.domain.named(&a.name)).coalesce();
    let is_in_order =
        || all[early.clone()].iter().all(|x| all[late.clone()].iter().all(|y| goes_on(x, y)));
    if early.end != late.start || !is_alone || domain.pieces() > 1 || !is_in_order() {
        return None;
    }

    let mut whole = a.clone();
    for (operation, other) in whole.operations.iter_mut().zip(&b.operations) {
        if let Some((access, other)) = operation.op.access_mut().zip(other.op.access()) {
            let subscripts = access
                .subscripts()?
                .iter()
                .map(|subscript| Some(subscript.coefficients()?.on(&domain)))
                .collect::<Option<_>>()?;
            *access = Access {
                alignment: access.alignment.min(other.alignment),
                ..access.by(&scop[access.array], &domain, subscripts)
            };
        }
    }
    whole.domain = domain;
    let mut statements = all.clone();
    statements[late.clone()].iter_mut().for_each(|other| other.loops[depth] = a.loops[depth]);
    statements[first.0] = whole;
    // No iteration holds statements of both loops, so what came before the second may go in front.
    statements[early.start..=second.0].rotate_right(second.0 + 1 - late.start);
    statements.remove(early.start + second.0 - late.start);
    Some(statements)
}

pub fn merge(scop: &mut Scop) {
    let pairs = |scop: &Scop| {
        scop.ids()
            .flat_map(|second| (0..second.0).map(move |first| (StatementId(first), second)))
            .collect::<Vec<_>>()
    };
    while let Some(statements) =
        pairs(scop).into_iter().find_map(|(first, second)| merged(scop, first, second))
    {
        scop.set_statements(statements);
    }
}
