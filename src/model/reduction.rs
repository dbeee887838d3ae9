//! Statements that fold values into one cell, in a way that does not depend on their order.

use super::{Access, ArrayId, Op, Opcode, Order, Scop, Sign, StatementId};

/// What the middle layers know of a computation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// An associative and commutative operation. With an operand's position, just that one can be the
    /// running result, as in `sum - x`.
    Fold(Operator, Option<usize>),
    /// Whether the operand at `small` is less than the other.
    Less {
        small: usize,
        order: Order,
    },
    Select,
    /// A branch with two ways to go, the first for true.
    Fork,
}

/// The operator of a reduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Multiply,
    And,
    Or,
    Xor,
    Min(Order),
    Max(Order),
}

impl Operator {
    /// Its sign or name in the model's text.
    pub fn symbol(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Multiply => "*",
            Operator::And => "&",
            Operator::Or => "|",
            Operator::Xor => "^",
            Operator::Min(Order::Signed) => "smin",
            Operator::Max(Order::Signed) => "smax",
            Operator::Min(Order::Unsigned) => "umin",
            Operator::Max(Order::Unsigned) => "umax",
            Operator::Min(Order::Float) => "minnum",
            Operator::Max(Order::Float) => "maxnum",
        }
    }
}

/// A cell that a statement reads, folds values into, and writes back.
#[derive(Clone)]
pub struct Reduction {
    pub operator: Operator,
    /// The positions of the read, of each fold, and of the write.
    pub chain: Vec<usize>,
}

impl Scop {
    pub fn meaning(&self, id: StatementId, at: usize) -> Option<Meaning> {
        let operation = &self[id].operations[at];
        if let Op::Choose(..) = operation.op {
            return Some(Meaning::Select);
        }
        self.meanings[operation.source.filter(|_| matches!(operation.op, Op::Compute { .. }))?.0]
    }

    /// The read of the one cell that the write at `at` sets, if the statement touches its array in
    /// no other way.
    pub fn updated_read(&self, id: StatementId, at: usize) -> Option<usize> {
        let statement = &self[id];
        let Op::Write(write, _) = &statement.operations[at].op else { return None };
        let same: Vec<_> =
            statement.accesses().filter(|(_, other)| other.array == write.array).collect();
        let [(read, access), _] = same[..] else { return None };
        let is_update = read < at
            && !statement.branches()
            && !statement.operations[read].op.is_write()
            && statement.operations[read].ty == statement.operations[at].ty
            && access.is_exact()
            && write.is_exact()
            && access.relation.is_subset(&write.relation);
        is_update.then_some(read)
    }

    /// The reduction that ends in the write at `at`. Nothing else sees its running result.
    pub fn reduction(&self, id: StatementId, at: usize) -> Option<Reduction> {
        let &last = self[id].operations[at].op.operands().last()?;
        matches!(self.meaning(id, last)?, Meaning::Fold(..)).then_some(())?;
        self.fold_between(id, self.updated_read(id, at)?, at)
    }

    /// The folds that lead from a read to the write at `at`, if nothing else uses what they make.
    pub fn fold_between(&self, id: StatementId, read: usize, at: usize) -> Option<Reduction> {
        let statement = &self[id];
        let &last = statement.operations[at].op.operands().last()?;
        let Meaning::Fold(operator, _) = self.meaning(id, last)? else { return None };
        let mut chain = vec![read];
        loop {
            let [(user, position)] = statement.uses(chain[chain.len() - 1])[..] else {
                return None;
            };
            chain.push(user);
            match self.meaning(id, user) {
                _ if user == at => return Some(Reduction { operator, chain }),
                Some(Meaning::Fold(own, only))
                    if own == operator && only.is_none_or(|only| only == position) => {}
                _ => return None,
            }
        }
    }

    /// The writes of a statement's reductions over two or more loops, whose instances are free to
    /// take any order.
    pub fn reorderable(&self, id: StatementId) -> Vec<&Access> {
        let spans_loops = |access: &Access| {
            (0..self[id].depth()).filter(|&counter| !access.moves_with(counter)).count() > 1
        };
        let writes = self[id]
            .accesses()
            .filter(|&(at, access)| spans_loops(access) && self.reduction(id, at).is_some());
        writes.map(|(_, access)| access).collect()
    }
}

impl Scop {
    /// If some statements are one that does nothing but fold integers into a temporary, and a value may as well be
    /// folded in twice: that temporary, and the operation.
    pub fn idempotent_fold(&self, statements: &[StatementId]) -> Option<(ArrayId, Opcode)> {
        let &[id] = statements else { return None };
        let [at] = self[id].effects()[..] else { return None };
        let array = self[id].operations[at]
            .op
            .access()
            .map(|it| it.array)
            .filter(|&it| self[it].is_temporary())?;
        // In a scalar that may be narrowed, the order is that of its extension.
        let order = |order: Order| match self.narrow_sign(array) {
            Some(Sign::Unsigned) => Order::Unsigned,
            _ => order,
        };
        let opcode = match self.reduction(id, at)?.operator {
            Operator::Min(Order::Float) | Operator::Max(Order::Float) => return None,
            Operator::Min(own) => Opcode::Min(order(own)),
            Operator::Max(own) => Opcode::Max(order(own)),
            Operator::And => Opcode::And,
            Operator::Or => Opcode::Or,
            Operator::Add | Operator::Multiply | Operator::Xor => return None,
        };
        Some((array, opcode))
    }
}
