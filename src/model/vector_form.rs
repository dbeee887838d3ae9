//! Whether an operation can run in the lanes of a vector, and how. The vectorizer takes just these forms.

use super::{Class, Op, Opcode, Scop, StatementId, TypeKind};

#[derive(Clone, Copy, PartialEq)]
pub enum VectorForm {
    /// It is one vector operation, or a vector load or store.
    Native,
    /// It runs once for each lane, between vector code.
    LaneByLane,
    /// A vector square root, and a call for the sake of `errno` if a lane is negative.
    SquareRoot,
    None,
}

impl Scop {
    pub fn vector_form(&self, id: StatementId, at: usize) -> VectorForm {
        let operations = &self[id].operations;
        let operation = &operations[at];
        let has_lanes = |at: usize| operations[at].ty.kind != TypeKind::Other;
        let form = match &operation.op {
            Op::Input(_) | Op::Check(..) => return VectorForm::Native,
            Op::Compute { class, .. } if class.is_lanewise() => VectorForm::Native,
            Op::Compute { class: Class::Scalar, .. } | Op::Pick(..) => VectorForm::LaneByLane,
            Op::Compute { class: Class::SetsErrno, .. }
                if operation.source.is_some_and(|it| self.opcodes[it.0] == Opcode::SquareRoot) =>
            {
                VectorForm::SquareRoot
            }
            // In memory a truth value takes a byte, and in a vector a bit.
            Op::Read(access) | Op::Write(access, _)
                if access.certain
                    && access.subscripts().is_some()
                    && (self[access.array].rank == 0 || operation.ty.kind != TypeKind::Boolean) =>
            {
                VectorForm::Native
            }
            Op::Index(_) | Op::Choose(..) => VectorForm::Native,
            _ => VectorForm::None,
        };
        let fits = has_lanes(at) && operation.op.operands().into_iter().all(has_lanes);
        if fits { form } else { VectorForm::None }
    }
}
