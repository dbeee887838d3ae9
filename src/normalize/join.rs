//! Joins the statements that only a check, a border test or a branch that has become a select had parted.
//!
//! ```text
//! { p = A[k] * B[k]; check p; } { s += p; }   =>   { p = A[k] * B[k]; check p; s += p; }
//! ```
//!
//! This is legal because they have the same instances, and nothing runs between them.

use crate::model::{Op, Operation, Scop, Statement};

fn append(scop: &Scop, first: &mut Statement, second: &Statement) {
    let mut positions: Vec<usize> = Vec::new();
    for mut operation in second.renamed(&first.name, &first.domain).operations {
        operation.op.operands_mut().into_iter().for_each(|operand| *operand = positions[*operand]);
        let written = |earlier: &Operation| match (&earlier.op, &operation.op) {
            (Op::Write(write, value), Op::Read(read))
                if write.array == read.array && scop[read.array].is_temporary() =>
            {
                Some(Some(*value).filter(|_| read.relation.is_subset(&write.relation)))
            }
            _ => None,
        };
        positions.push(
            first
                .operations
                .iter()
                .rev()
                .find_map(written)
                .flatten()
                .unwrap_or(first.operations.len()),
        );
        first.operations.push(operation);
    }
}

pub fn join(scop: &mut Scop) {
    let mut statements: Vec<Statement> = Vec::new();
    for statement in &scop.statements {
        let goes_on = |last: &&mut Statement| {
            let instances = statement.domain.named(&last.name);
            let is_written = |array| {
                last.accesses()
                    .any(|(at, it)| it.array == array && last.operations[at].op.is_write())
            };
            let takes_over = statement
                .accesses()
                .any(|(_, it)| scop[it.array].is_temporary() && is_written(it.array));
            (last.checks() || takes_over)
                && !last.branches()
                && !statement.branches()
                && last.loops == statement.loops
                && instances.is_subset(&last.domain)
                && last.domain.is_subset(&instances)
        };
        match statements.last_mut().filter(goes_on) {
            Some(last) => append(scop, last, statement),
            None => statements.push(statement.clone()),
        }
    }
    scop.set_statements(statements);
}
