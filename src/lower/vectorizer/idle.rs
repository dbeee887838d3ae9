//! Gives harmless operands to code that runs though the source's does not: in idle lanes, or in a branch
//! that LLVM may turn into selects. It must raise no floating-point flag there.

use super::Vectorizer;
use crate::lir::{Scalar, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Class, Harmless, Opcode, StatementId};
use std::collections::HashSet;

/// Where the code at hand is idle.
pub struct Idle {
    /// Whether it really runs: one truth value, or one for each lane.
    pub runs: Value,
    /// The values that are zero where it does not.
    zeros: HashSet<Value>,
}

impl Idle {
    pub fn unless(runs: Value) -> Idle {
        Idle { runs, zeros: HashSet::new() }
    }
}

impl Lowering<'_> {
    /// Whether a statement can raise a floating-point flag in its block `first` or a later one.
    pub fn may_raise(&self, id: StatementId, first: usize) -> bool {
        let mut operations = self.scop[id].operations.iter().zip(self.scop[id].blocks());
        operations.any(|(it, block)| block >= first && self.scop.harmless(it) != Harmless::Always)
    }

    /// A floating-point value where `mask` holds, and elsewhere 1 or 0.
    pub fn muted(&mut self, value: Value, mask: Value, to_one: bool) -> Value {
        match value.ty.scalar {
            Scalar::Source(_) => self.code.apply(Opcode::Mute { to_one }, &[value, mask]),
            Scalar::Integer(_) | Scalar::Pointer(_) => value,
        }
    }
}

impl Vectorizer<'_, '_, '_> {
    /// The operands of a computation, made harmless where it is idle. What is the same in all lanes is
    /// needed by those that run.
    pub(super) fn harmless_operands(
        &mut self,
        harmless: Harmless,
        operands: &[Value],
    ) -> Vec<Value> {
        let operand = |(at, &value): (usize, &Value)| {
            let to_one = harmless.wants_one(at);
            let needs_it = |idle: &&Idle| {
                harmless != Harmless::Always
                    && idle.runs.ty.lanes == value.ty.lanes
                    && (to_one || !idle.zeros.contains(&value))
            };
            let runs = self.idle.as_ref().filter(needs_it).map(|idle| idle.runs);
            runs.map_or(value, |runs| self.lowering.muted(value, runs, to_one))
        };
        operands.iter().enumerate().map(operand).collect()
    }

    /// The operands of an integer division, which takes 0 by 1 where it is idle.
    pub(super) fn harmless_divisor(&mut self, class: Class, operands: Vec<Value>) -> Vec<Value> {
        let Some(mask) = self.lanes.mask().filter(|_| class == Class::Slow) else {
            return operands;
        };
        let muted = |(value, idle): (Value, i64)| {
            self.lowering.code.select(mask, value, value.ty.constant(idle))
        };
        operands.into_iter().zip([0, 1]).map(muted).collect()
    }

    /// Notes that a value is zero where the code is idle.
    pub(super) fn zero_if_idle(&mut self, value: Value) -> Value {
        self.idle.iter_mut().for_each(|idle| _ = idle.zeros.insert(value));
        value
    }
}
