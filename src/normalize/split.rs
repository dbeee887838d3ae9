//! Parts a statement into independent ones, so that they can go into different loops.
//!
//! ```text
//! { s += A[i] * B[i]; C[i] += A[i]; }   =>   { s += A[i] * B[i]; } { C[i] += A[i]; }
//! ```
//!
//! Loads are repeated, computations are not. This is legal if no two accesses of one instance that
//! swap places touch the same cell.

use crate::limits::MAX_STATEMENT_PARTS;
use crate::model::{Op, Scop, Statement};

pub fn split(scop: &mut Scop) {
    let mut statements = Vec::new();
    for statement in &scop.statements {
        let parts = parts(statement);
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

/// The effects, grouped so that no two groups share a computation.
fn parts(statement: &Statement) -> Vec<Vec<usize>> {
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
            (0..needed.len()).any(|at| {
                needed[at]
                    && theirs[at]
                    && matches!(statement.operations[at].op, Op::Compute { .. } | Op::Choose(..))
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
