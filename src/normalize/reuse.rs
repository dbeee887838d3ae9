//! Redundant load elimination: a statement reads a cell once, unless it writes that array in between.
//!
//! ```text
//! B[i] = A[i] + 1; C[i] = A[i] * 2;   =>   t = A[i]; B[i] = t + 1; C[i] = t * 2;
//! ```
//!
//! LLVM reads again after each store that may overlap. The guard rules that out.

use crate::isl::PwAff;
use crate::model::{Control, Op, Scop, Statement};

fn reuse_in(statement: &mut Statement) {
    let formulas = |op: &Op| {
        let Op::Read(read) = op else { return None };
        let all: Option<Vec<_>> = read.subscripts()?.iter().map(PwAff::coefficients).collect();
        Some((read.array, all.filter(|_| !read.is_nominal)?))
    };
    let (control, operations) = (Control::new(statement), &statement.operations);
    let cells: Vec<_> = operations.iter().map(|it| formulas(&it.op)).collect();
    let first_read = |at: usize| {
        let (array, _) = cells[at].as_ref()?;
        let writes = |&other: &usize| {
            let op = &operations[other].op;
            op.is_write() && op.access().is_some_and(|write| write.array == *array)
        };
        let is_same = |&other: &usize| {
            cells[other] == cells[at]
                && operations[other].ty == operations[at].ty
                && control.ancestors(control.homes[at]).any(|it| it == control.homes[other])
        };
        (0..at).rev().take_while(|other| !writes(other)).filter(is_same).last()
    };
    let firsts: Vec<Option<usize>> = (0..cells.len()).map(first_read).collect();
    for operand in statement.operations.iter_mut().flat_map(|it| it.op.operands_mut()) {
        *operand = firsts[*operand].unwrap_or(*operand);
    }
}

/// Leaves the later reads unused.
pub fn reuse_reads(scop: &mut Scop) {
    scop.statements.iter_mut().filter(|it| !it.has_opaque_loop()).for_each(reuse_in)
}
