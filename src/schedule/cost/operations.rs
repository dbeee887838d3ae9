//! What single operations cost.

use super::model::Model;
use super::tuning::Timing;
use crate::model::{Class, Op, Opcode, Scop, StatementId, Type, TypeKind, VectorForm};

/// The kinds of operation that differ in cost.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// No computation, or one that the next absorbs.
    None,
    Simple,
    Arithmetic,
    /// A floating-point division or square root.
    Divide,
    /// An integer division that becomes a multiplication and some shifts.
    DivideByConstant,
    DivideIntegers,
    Call,
}

impl Work {
    pub fn of(scop: &Scop, id: StatementId, at: usize) -> Work {
        let operation = &scop[id].operations[at];
        let Op::Compute { class, .. } = operation.op else { return Work::None };
        match (class, operation.source.map(|it| &scop.opcodes[it.0])) {
            (Class::Negate, _) => Work::None,
            (Class::Simple | Class::Scalar | Class::Mute { .. } | Class::Case(_), _) => {
                Work::Simple
            }
            (Class::Arithmetic, _) => Work::Arithmetic,
            // The call for the sake of `errno` is rare.
            (Class::Divide, _) | (_, Some(Opcode::SquareRoot)) => Work::Divide,
            (_, Some(Opcode::Div(_) | Opcode::Rem(_))) => match scop.vector_form(id, at) {
                VectorForm::Irregular => Work::DivideByConstant,
                _ => Work::DivideIntegers,
            },
            _ => Work::Call,
        }
    }
}

/// The cycles for an operation whose lanes are taken out of the vector, and put back, one at a time.
pub fn lane_by_lane(lanes: f64, (pace, _): Timing) -> f64 {
    lanes * (pace + 1.0)
}

impl Model<'_> {
    fn timing_of(&self, work: Work, ty: Type) -> Timing {
        let tuning = self.tuning();
        match work {
            Work::None => (0.0, 0.0),
            Work::Simple if ty.kind == TypeKind::Float => tuning.simple_float,
            Work::Simple => tuning.simple_integer,
            // A sum has its result a little sooner than a product.
            Work::Arithmetic => (1.0 / self.machine.ports, self.machine.latency - 0.5),
            Work::Divide if ty.bytes < 8 => tuning.divide_singles,
            Work::Divide => tuning.divide,
            Work::DivideByConstant => tuning.divide_by_constant,
            Work::DivideIntegers => tuning.divide_integers,
            Work::Call if ty.kind == TypeKind::Float && ty.bytes < 8 => tuning.call_for_singles,
            Work::Call => tuning.call,
        }
    }

    /// The timing of one of a statement's operations in scalar code.
    pub(super) fn timing(&self, id: StatementId, at: usize) -> Timing {
        self.timing_of(self.profile(id).works[at], self.scop[id].operations[at].ty)
    }

    /// The cycles between the starts of two operations on so many lanes.
    pub(super) fn pace(&self, work: Work, ty: Type, lanes: f64) -> f64 {
        let (bytes, timing) = (lanes * f64::from(ty.bytes), self.timing_of(work, ty));
        let one = timing.0;
        let registers =
            (bytes / f64::from(self.machine.vector_bytes.max(ty.bytes).max(1))).max(1.0);
        match work {
            _ if lanes <= 1.0 => one,
            Work::Divide => one.max(bytes / self.tuning().divided_bytes),
            // No vector instruction gives the upper half of a product of 64 bits.
            Work::DivideByConstant if ty.bytes > 4 => lane_by_lane(lanes, timing),
            Work::DivideByConstant => 2.0 * one * registers,
            Work::DivideIntegers => lane_by_lane(lanes, timing),
            _ => one * registers,
        }
    }
}
