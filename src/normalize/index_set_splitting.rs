//! Index-set splitting: parts a statement where a subscript changes its formula, or where its loop
//! passes the one cell that all its iterations read.
//!
//! ```text
//! for x: for k: S += A[max(x + k, 0)];   =>   for x: for k: if (x + k < 0) S += A[0]; else S += A[x + k];
//! for j: D[j] += D[k];   =>   for j < k: D[j] += D[k]; D[k] += D[k]; for j > k: D[j] += D[k];
//! ```
//!
//! The parts have the statement's instances between them, and each has a loop that vectors can follow.

use crate::isl::Set;
use crate::limits::MAX_INDEX_SETS;
use crate::model::{Scop, Statement};

/// The instances of each part, and whether it has only the ends of a loop.
type Cases = Vec<(Set, bool)>;

fn around_a_pivot(statement: &Statement) -> Option<Cases> {
    let inner = statement.depth().checked_sub(1).filter(|_| statement.domain.pieces() == 1)?;
    let is_write = |at: usize| statement.operations[at].op.is_write();
    let (_, write) = statement
        .accesses()
        .find(|&(at, write)| is_write(at) && write.is_exact() && write.moves_with(inner))?;
    let mut pivots = statement.accesses().filter(|&(at, read)| {
        !is_write(at) && read.array == write.array && !read.moves_with(inner)
    });
    let (_, pivot) =
        pivots.find(|(_, read)| !read.relation.intersect(&write.relation).is_empty())?;
    let (moving, fixed) = (write.subscripts()?.last()?, pivot.subscripts()?.last()?);
    let parts = [
        (moving.lt_set(fixed), false),
        (moving.eq_set(fixed), true),
        (fixed.lt_set(moving), false),
    ];
    let parts = parts
        .map(|(part, is_boundary)| (statement.domain.intersect(&part).coalesce(), is_boundary));
    parts.iter().all(|(part, _)| !part.is_empty() && !part.has_divisions()).then(|| parts.into())
}

fn by_formula(statement: &Statement) -> Option<Cases> {
    let subscripts =
        statement.accesses().flat_map(|(_, access)| access.subscripts().unwrap_or_default());
    let mut cases = vec![statement.domain.clone()];
    for subscript in subscripts.filter(|subscript| subscript.pieces() > 1) {
        let mut parts = Vec::new();
        for mut rest in cases {
            let mut formulas = subscript.formulas();
            // The formula that follows the most counters is the interior's, and gets the shared edges.
            formulas.sort_by_cached_key(|formula| {
                formula
                    .coefficients()
                    .map(|known| known.counters.iter().filter(|&&step| step == 0).count())
            });
            for formula in formulas {
                let part = rest.intersect(&formula.eq_set(subscript)).coalesce();
                rest = rest.subtract(&part).coalesce();
                parts.extend((!part.is_empty()).then_some(part));
            }
            rest.is_empty().then_some(())?;
        }
        cases = Some(parts).filter(|parts| {
            parts.len() <= MAX_INDEX_SETS && !parts.iter().any(Set::has_divisions)
        })?;
    }
    (cases.len() > 1)
        .then(|| cases.into_iter().enumerate().map(|(number, case)| (case, number > 0)).collect())
}

pub fn split_index_sets(mut scop: Scop) -> Scop {
    let (mut statements, depth) = (Vec::new(), scop.depth());
    for statement in &scop.statements {
        match (statement.depth() == depth && !statement.is_boundary)
            .then(|| by_formula(statement).or_else(|| around_a_pivot(statement)))
            .flatten()
        {
            None => statements.push(statement.clone()),
            Some(cases) => {
                statements.extend(cases.iter().enumerate().map(|(number, (case, is_boundary))| {
                    let name = scop.fresh_name(&format!("{}_case{number}", statement.name));
                    Statement { is_boundary: *is_boundary, ..statement.renamed(&name, case) }
                }))
            }
        }
    }
    scop.set_statements(statements);
    scop
}
