//! What each operation of a statement varies with inside a register tile.

use super::{Axis, Op, Statement};
use crate::isl::{Dim, PwAff};

/// Which of a tile's three counters a value depends on.
#[derive(Clone, Copy, Default)]
pub struct Role {
    pub row: bool,
    pub column: bool,
    pub k: bool,
}

impl Role {
    /// Whether every cell of the tile needs its own.
    pub fn is_per_cell(self) -> bool {
        self.row && self.column
    }
}

impl Statement {
    /// Whether a bound of the domain has both counters, and so runs diagonally.
    pub fn ties(&self, a: usize, b: usize) -> bool {
        let bounds = self.domain.hull().inequalities().unwrap_or_default();
        bounds.iter().any(|bound| bound.counters[a] != 0 && bound.counters[b] != 0)
    }

    /// The position of the write whose cell the access at `at` touches, in every instance.
    pub fn cell_of(&self, at: usize) -> Option<usize> {
        let access = self.operations[at].op.access()?;
        let is_it = |&(write, other): &(usize, &super::Access)| {
            self.operations[write].op.is_write()
                && self.operations[write].ty == self.operations[at].ty
                && other.array == access.array
                && other.subscripts().is_some()
                && access.subscripts().is_some()
                && access.relation.is_subset(&other.relation)
        };
        self.accesses().find(is_it).map(|(write, _)| write)
    }

    /// The role of each operation, given the counters that are the row, the column and `k`.
    pub fn roles(&self, counters: [usize; 3]) -> Vec<Role> {
        let mut roles: Vec<Role> = Vec::new();
        for (at, operation) in self.operations.iter().enumerate() {
            let functions: Vec<&PwAff> = match &operation.op {
                Op::Index(index) => index.terms.iter().map(|(_, function)| function).collect(),
                op => op
                    .access()
                    .and_then(|access| access.subscripts())
                    .unwrap_or_default()
                    .iter()
                    .collect(),
            };
            let operands: Vec<Role> = operation
                .op
                .operands()
                .into_iter()
                .filter_map(|operand| roles.get(operand).copied())
                .collect();
            let is_cell = self.cell_of(at).is_some();
            let varies = |axis: usize, of: fn(&Role) -> bool| {
                is_cell
                    || operands.iter().any(of)
                    || functions
                        .iter()
                        .any(|function| function.involves(Dim::In, counters[axis], 1))
            };
            roles.push(Role {
                row: varies(0, |role| role.row),
                column: varies(1, |role| role.column),
                k: varies(2, |role| role.k),
            });
        }
        roles
    }

    /// The operations that are worth packing: those that the cells use and that belong to just a
    /// column, or to just a row and a value of `k`.
    pub fn packed(&self, roles: &[Role], axis: Axis) -> Vec<usize> {
        let users = self.operations.iter().zip(roles).filter(|(_, role)| role.is_per_cell());
        let mut packed: Vec<usize> = users
            .flat_map(|(operation, _)| operation.op.operands())
            .filter(|&at| match axis {
                Axis::Rows => roles[at].row && roles[at].k && !roles[at].column,
                Axis::Columns => roles[at].column && !roles[at].row,
            })
            .collect();
        packed.sort();
        packed.dedup();
        packed
    }
}
