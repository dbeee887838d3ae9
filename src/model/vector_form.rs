//! Whether an operation can run in the lanes of a vector, and how. The vectorizer takes just these forms.

use super::{Class, Harmless, Op, Opcode, Operation, Scop, Sign, StatementId, TypeKind};

#[derive(Clone, Copy, PartialEq)]
pub enum VectorForm {
    /// It is one vector operation, or a vector load or store.
    Native,
    /// It is a branch on data, or an access under one; or else it goes by a pointer for each lane.
    Irregular,
    /// It runs once for each lane, between vector code.
    LaneByLane,
    /// It runs in a loop over the lanes that want it.
    Call,
    /// A vector square root, and a call for the sake of `errno` if a lane is negative.
    SquareRoot,
    None,
}

impl Scop {
    pub fn vector_form(&self, id: StatementId, at: usize) -> VectorForm {
        let operations = &self[id].operations;
        let operation = &operations[at];
        let opcode = || operation.source.map(|it| &self.opcodes[it.0]);
        let types = || operation.op.operands().into_iter().chain([at]).map(|it| operations[it].ty);
        // In memory a truth value takes a byte, and in a vector a bit.
        let has_truths = || types().any(|ty| ty.kind == TypeKind::Boolean);
        let form = match &operation.op {
            Op::Check(..) if self.stop.is_some() => return VectorForm::None,
            Op::Input(_) | Op::Check(..) => return VectorForm::Native,
            Op::Label(_) | Op::Clobber(_) => return VectorForm::Irregular,
            Op::Branch { condition, .. } => {
                let is_plain = condition.is_none_or(|it| operations[it].ty.kind != TypeKind::Other);
                return if is_plain { VectorForm::Irregular } else { VectorForm::None };
            }
            Op::Phi(_) => VectorForm::Irregular,
            Op::Compute { class, .. } if class.is_lanewise() => VectorForm::Native,
            Op::Compute { .. } if matches!(opcode(), Some(Opcode::Address(_))) => {
                VectorForm::Irregular
            }
            Op::Compute { class: Class::Scalar, .. } | Op::Pick(..) => VectorForm::LaneByLane,
            Op::Compute { class: Class::SetsErrno, .. }
                if opcode() == Some(&Opcode::SquareRoot) =>
            {
                VectorForm::SquareRoot
            }
            Op::Compute { operands, .. }
                if matches!(opcode(), Some(Opcode::Div(_) | Opcode::Rem(_))) =>
            {
                let is_safe = matches!(operations[operands[1]].op, Op::Input(by)
                    if self.inputs[by.0].constant.as_ref().is_some_and(|it| it.0 > 0));
                if is_safe { VectorForm::Irregular } else { VectorForm::LaneByLane }
            }
            Op::Compute { class: Class::Slow | Class::SetsErrno, .. } if !has_truths() => {
                VectorForm::Call
            }
            Op::Read(access) | Op::Write(access, _) => {
                let array = &self[access.array];
                match () {
                    () if access.is_nominal || array.memory().is_some() && has_truths() => {
                        VectorForm::None
                    }
                    () if array.rank > 0 && has_truths() => VectorForm::Irregular,
                    () if access.certain && access.subscripts().is_some() => VectorForm::Native,
                    () => VectorForm::Irregular,
                }
            }
            Op::Index(_) | Op::Choose(..) => VectorForm::Native,
            Op::Compute { .. } => VectorForm::None,
        };
        let mut others = types().filter(|ty| ty.kind == TypeKind::Other).peekable();
        match (others.peek().is_some(), form) {
            (false, _) => form,
            _ if !others.all(|ty| {
                self.is_pointer(ty) || self.is_odd_integer(ty) && form != VectorForm::Call
            }) =>
            {
                VectorForm::None
            }
            (true, VectorForm::Native) => VectorForm::Irregular,
            (true, _) => form,
        }
    }
}

impl Scop {
    /// For a division of 32- or 64-bit integers by something other than a constant: its sign, and whether it gives the
    /// remainder. That needs no division for each lane if they all have one divisor.
    pub fn word_division(&self, id: StatementId, at: usize) -> Option<(Sign, bool)> {
        let operation = &self[id].operations[at];
        let is_word =
            [4, 8].contains(&operation.ty.bytes) && operation.ty.kind == TypeKind::Integer;
        match self.opcodes[operation.source?.0] {
            _ if !is_word || self.vector_form(id, at) != VectorForm::LaneByLane => None,
            Opcode::Div(sign) => Some((sign, false)),
            Opcode::Rem(sign) => Some((sign, true)),
            _ => None,
        }
    }

    /// In a model of probes: whether one can try the iterations of its innermost loop at once.
    ///
    /// A lane that fails may stand for an exit, or for a write over what later lanes load. So a probe that loads
    /// anything must do so in any case, and only compute what is harmless on any data. Where the probes test nothing
    /// but reads, each lane does just what the original would.
    pub fn can_probe_in_lanes(&self, id: StatementId) -> bool {
        let (statement, inner) = (&self[id], self[id].depth().saturating_sub(1));
        let may_load_in_vain = !self.probes_only_read
            && statement
                .accesses()
                .any(|(_, it)| !it.is_nominal && self[it.array].memory().is_some());
        let fits = |(at, operation): (usize, &Operation)| match (
            &operation.op,
            self.vector_form(id, at),
        ) {
            (Op::Write(..) | Op::Clobber(_), _) => false,
            (Op::Read(read), _) if read.is_nominal || read.subscripts().is_none() => {
                read.is_nominal && read.subscripts().is_none()
            }
            (_, VectorForm::None | VectorForm::Call) => false,
            (Op::Check(..) | Op::Label(_), _)
            | (_, VectorForm::LaneByLane | VectorForm::SquareRoot) => !may_load_in_vain,
            _ => !may_load_in_vain || self.harmless(operation) == Harmless::Always,
        };
        let is_alone =
            self.ids().all(|other| other == id || self[other].common_depth(statement) <= inner);
        statement.depth() > 0
            && is_alone
            && !statement.has_opaque_loop()
            && statement.operations.iter().enumerate().all(fits)
    }
}
