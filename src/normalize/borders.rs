//! Parts a statement where a subscript changes its formula.
//!
//! ```text
//! for x: for k: S += A[max(x + k, 0)];   =>   for x: for k: if (x + k < 0) S += A[0]; else S += A[x + k];
//! ```
//!
//! The parts have the statement's instances between them, and plain subscripts that vectors can follow.

use crate::isl::Set;
use crate::model::{Scop, Statement};

/// A statement with more cases stays whole.
const MAX_CASES: usize = 3;

fn cases(statement: &Statement) -> Option<Vec<Set>> {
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
        cases = Some(parts)
            .filter(|parts| parts.len() <= MAX_CASES && !parts.iter().any(Set::has_divisions))?;
    }
    (cases.len() > 1).then_some(cases)
}

pub fn part_borders(scop: &mut Scop) {
    let (mut statements, mut borders, depth) = (Vec::new(), Vec::new(), scop.depth());
    for statement in &scop.statements {
        match (statement.depth() == depth).then(|| cases(statement)).flatten() {
            None => statements.push(statement.clone()),
            Some(cases) => statements.extend(cases.iter().enumerate().map(|(number, case)| {
                let name = scop.fresh_name(&format!("{}_case{number}", statement.name));
                borders.extend((number > 0).then(|| name.clone()));
                statement.renamed(&name, case)
            })),
        }
    }
    scop.borders = borders;
    scop.set_statements(statements);
}
