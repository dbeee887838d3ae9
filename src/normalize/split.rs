//! Parts a statement into independent ones, so that they can go into different loops.
//!
//! ```text
//! { s += A[i] * B[i]; C[i] += A[i]; }   =>   { s += A[i] * B[i]; } { C[i] += A[i]; }
//! ```
//!
//! Loads are repeated, computations are not. This is legal if no two accesses of one instance that
//! swap places touch the same cell.

use crate::heuristics::MAX_LOADED_STRIDE;
use crate::isl::{Coefficients, PwAff};
use crate::limits::MAX_STATEMENT_PARTS;
use crate::model::{Access, Op, Scop, Statement};

pub fn split(scop: &mut Scop) {
    let mut statements = Vec::new();
    for statement in &scop.statements {
        let parts = parts(scop, statement);
        if !(2..=MAX_STATEMENT_PARTS).contains(&parts.len()) || !can_part(statement, &parts) {
            statements.push(statement.clone());
            continue;
        }
        for (roots, letter) in parts.into_iter().zip('a'..) {
            let mut part = statement.renamed(
                &scop.fresh_name(&format!("{}_{letter}", statement.name)),
                &statement.domain,
            );
            part.keep_only(roots);
            statements.push(part);
        }
    }
    scop.set_statements(statements);
}

/// Whether two accesses are to fields of the same small structs, which vector code moves as a whole.
fn are_fields(scop: &Scop, a: &Access, b: &Access) -> bool {
    let formulas = |access: &Access| -> Option<Vec<Coefficients>> {
        access.subscripts()?.iter().map(PwAff::coefficients).collect()
    };
    let are_beside = |(mut one, other): (Vec<Coefficients>, Vec<Coefficients>)| {
        let (last, theirs) = one.last_mut().zip(other.last())?;
        let distance = std::mem::replace(&mut last.constant, theirs.constant) - theirs.constant;
        let step = last.counters.iter().map(|step| step.abs()).filter(|&step| step > 0).min()?;
        Some(one == other && distance != 0 && distance.abs() < step && step <= MAX_LOADED_STRIDE)
    };
    a.array == b.array
        && scop[a.array].memory().is_some()
        && formulas(a).zip(formulas(b)).and_then(are_beside) == Some(true)
}

/// The effects, grouped so that no two groups share a computation, a struct or a running value.
fn parts(scop: &Scop, statement: &Statement) -> Vec<Vec<usize>> {
    if statement.branches()
        || statement.operations.iter().any(|operation| matches!(operation.op, Op::Clobber(_)))
    {
        return Vec::new();
    }
    let mut parts: Vec<Vec<usize>> = Vec::new();
    for effect in statement.effects() {
        let needed = statement.needed_by([effect]);
        let shares = |part: &Vec<usize>| {
            let theirs = statement.needed_by(part.iter().copied());
            let mut own = statement.accesses().filter(|&(at, _)| needed[at]);
            let has_sibling =
                |a| statement.accesses().any(|(at, b)| theirs[at] && are_fields(scop, a, b));
            // Two parts that go by one running value stay in one loop anyway.
            let is_running = |(at, a): (usize, &Access)| {
                let stays = statement.depth().checked_sub(1).is_some_and(|it| !a.moves_with(it));
                let is_written = |at: usize| statement.operations[at].op.is_write();
                let mut others =
                    statement.accesses().filter(|it| theirs[it.0] && it.1.array == a.array);
                stays && others.any(|it| is_written(at) != is_written(it.0))
            };
            own.any(|it| has_sibling(it.1) || is_running(it))
                || (0..needed.len()).any(|at| {
                    needed[at]
                        && theirs[at]
                        && matches!(
                            statement.operations[at].op,
                            Op::Compute { .. } | Op::Choose(..)
                        )
                })
        };
        let (joined, others): (Vec<_>, Vec<_>) = parts.into_iter().partition(shares);
        parts = others;
        parts.push([joined.concat(), vec![effect]].concat());
    }
    parts
}

fn can_part(statement: &Statement, parts: &[Vec<usize>]) -> bool {
    let members: Vec<Vec<bool>> =
        parts.iter().map(|part| statement.needed_by(part.iter().copied())).collect();
    let swap = |early: usize, late: usize| {
        (0..parts.len())
            .any(|part| members[part][late] && members[part + 1..].iter().any(|other| other[early]))
    };
    statement.accesses().all(|(early, a)| {
        statement
            .accesses()
            .filter(|&(late, b)| early < late && a.array == b.array && swap(early, late))
            .all(|(late, b)| {
                let only_reads = !statement.operations[early].op.is_write()
                    && !statement.operations[late].op.is_write();
                only_reads || a.relation.intersect(&b.relation).is_empty()
            })
    })
}
