//! Finds the computed addresses that grow in even steps from lane to lane, so that a plain load can replace a gather.
//!
//! ```text
//! x[column[k] * n + v]               by one cell along v
//! q[flow[i] > 0 ? i : i + 1]         by one cell along i, among the lanes that agree on the test
//! ```

use super::{Divergence, Index, Op, Opcode, Place, Scop, Site, StatementId, TypeKind};
use crate::isl::{Dim, PwAff};

/// How a value differs from one column to the next.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub size: i64,
    /// The test on which two lanes must agree for that.
    pub test: Option<usize>,
    /// Whether an integer on the way may wrap around between two lanes, so that the step is only likely.
    pub may_wrap: bool,
}

impl Step {
    fn plus(self, other: Step, factor: i64) -> Option<Step> {
        let agree = self.test.zip(other.test).is_none_or(|(one, other)| one == other);
        let size = self.size.checked_add(other.size.checked_mul(factor)?).filter(|_| agree)?;
        Some(Step {
            size,
            test: self.test.or(other.test),
            may_wrap: self.may_wrap || other.may_wrap,
        })
    }
}

pub(super) fn moves(function: &PwAff, shift: &[i64]) -> bool {
    (0..shift.len()).any(|at| shift[at] != 0 && function.involves(Dim::In, at, 1))
}

fn of_index(index: &Index, shift: &[i64]) -> Option<i64> {
    let moving = index.terms.iter().filter(|(_, function)| moves(function, shift));
    let of_term = |(factors, function): &(Vec<_>, PwAff)| -> Option<i64> {
        let counters = (0..shift.len()).filter(|&at| shift[at] != 0);
        counters
            .map(|at| Some(function.slope(at).filter(|_| factors.is_empty())? * shift[at]))
            .sum()
    };
    moving.map(of_term).sum()
}

/// For one operation, given the steps of those before it.
pub(super) fn step(
    known: &Divergence,
    scop: &Scop,
    id: StatementId,
    at: usize,
    shift: &[i64],
) -> Option<Step> {
    let (operations, control, none) = (&scop[id].operations, &known.control, Step::default());
    if !known.is_varying[at] {
        return Some(none);
    }
    let (operands, home) = (operations[at].op.operands(), control.homes[at]);
    let step = |position: usize| {
        let operand = operands[position];
        let is_near = control.left_between(control.homes[operand], home).next().is_none();
        if known.varies_in(operand, home) {
            known.steps[operand].filter(|_| is_near)
        } else {
            Some(none)
        }
    };
    let constant = || match operations[operands[1]].op {
        Op::Input(input) => scop.inputs[input.0].constant.as_ref().map(|it| it.0),
        _ => None,
    };
    let power = || constant().filter(|by| (0..=40).contains(by)).map(|by| 1_i64 << by);
    let chosen = || {
        let (then, otherwise) = (step(1)?, step(2)?);
        let test = Step { test: known.varies_in(operands[0], home).then_some(operands[0]), ..none };
        then.plus(otherwise, 0)?.plus(test, 0).filter(|_| then.size == otherwise.size)
    };
    let likely = |step: Step| Step { may_wrap: true, ..step };
    let found = match &operations[at].op {
        // LLVM makes a sum with the test of a choice between neighbours.
        _ if operations[at].ty.kind == TypeKind::Boolean => {
            return Some(Step { test: Some(at), ..none });
        }
        Op::Index(index) => Step { size: of_index(index, shift)?, ..none },
        Op::Choose(..) => chosen()?,
        Op::Compute { .. } => match &scop.opcodes[operations[at].source?.0] {
            Opcode::Add => step(0)?.plus(step(1)?, 1)?,
            Opcode::Sub => step(0)?.plus(step(1)?, -1)?,
            // A row that a test chooses, times the length of a row.
            Opcode::Mul if step(0)?.size == 0 && step(1)?.size == 0 => {
                step(0)?.plus(step(1)?, 0)?
            }
            Opcode::Mul => none.plus(step(0)?, constant()?)?,
            Opcode::ShiftLeft => none.plus(step(0)?, power()?)?,
            Opcode::Select => chosen()?,
            Opcode::Address(scales) => {
                (1..operands.len()).try_fold(step(0)?, |sum, it| sum.plus(step(it)?, scales[it]))?
            }
            Opcode::Resize | Opcode::ZeroExtend(_) => likely(step(0)?),
            Opcode::And if constant()? >= i32::MAX.into() => likely(step(0)?),
            Opcode::ShiftRight(_) if step(0)?.size % power()? == 0 => {
                likely(Step { size: step(0)?.size / power()?, ..step(0)? })
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(if operations[at].ty.bytes == 8 { found } else { likely(found) })
}

impl Divergence {
    /// The integer that alone makes an address differ between lanes, by so many bytes for each unit, if it is
    /// computed from a counter. Neighbouring lanes are then likely to have nearly the same.
    pub fn smooth_subscript(
        &self,
        scop: &Scop,
        id: StatementId,
        address: usize,
        bytes: u32,
    ) -> Option<usize> {
        let operations = &scop[id].operations;
        let (mut at, mut is_scaled) = (address, false);
        while let (Op::Compute { operands, .. }, Some(source)) =
            (&operations[at].op, operations[at].source)
        {
            let varies = |&position: &usize| self.is_varying[operands[position]];
            let is_near = |&it: &usize| {
                self.control
                    .left_between(self.control.homes[it], self.control.homes[address])
                    .count()
                    == 0
            };
            let [position] = (0..operands.len()).filter(varies).collect::<Vec<_>>()[..] else {
                break;
            };
            let is_wide = operations[at].ty.bytes == 8;
            match &scop.opcodes[source.0] {
                _ if !operands.iter().all(is_near) => break,
                Opcode::Address(_) if position == 0 => {}
                Opcode::Address(scales) if scales[position] == i64::from(bytes) => is_scaled = true,
                Opcode::Add if is_wide => {}
                Opcode::Resize | Opcode::ZeroExtend(_)
                    if is_wide && operations[operands[0]].ty.bytes == 4 => {}
                _ => break,
            }
            at = operands[position];
        }
        (is_scaled && operations[at].ty.bytes >= 4 && self.creeps(scop, id, at)).then_some(at)
    }

    /// Whether an integer is likely to move by little from lane to lane: it comes from a counter, and was last
    /// scaled by a division or as a floating-point number.
    fn creeps(&self, scop: &Scop, id: StatementId, mut at: usize) -> bool {
        let operations = &scop[id].operations;
        let needed = scop[id].needed_by([at]);
        let mut sources =
            (0..=at).filter(|&it| needed[it] && self.is_varying[it]).map(|it| &operations[it].op);
        let is_looked_up = |op: &Op| op.access().is_some_and(|read| read.subscripts().is_none());
        if sources.clone().any(is_looked_up) || !sources.any(|op| matches!(op, Op::Index(_))) {
            return false;
        }
        loop {
            let mut operands = operations[at].op.operands();
            operands
                .retain(|&it| self.is_varying[it] && operations[it].ty.kind != TypeKind::Boolean);
            let ([operand], Op::Compute { .. }, Some(source)) =
                (&operands[..], &operations[at].op, operations[at].source)
            else {
                return false;
            };
            match &scop.opcodes[source.0] {
                _ if operations[*operand].ty.kind == TypeKind::Float => return true,
                Opcode::Div(_) | Opcode::ShiftRight(_) => return true,
                Opcode::Mul | Opcode::ShiftLeft | Opcode::Rem(_) | Opcode::And => return false,
                _ => at = *operand,
            }
        }
    }
}

impl Scop {
    /// For a read through a computed address: whether it goes down, if it is sure to take the next cell in each
    /// iteration of a loop with these statements, which writes none of its array.
    pub fn walks_a_row(
        &self,
        site: Site,
        counter: usize,
        statements: &[StatementId],
    ) -> Option<bool> {
        let (operations, access) = (&self[site.0].operations, self.access(site));
        let is_fixed = |array| {
            !self.sites(array).iter().any(|&it| statements.contains(&it.0) && self.is_write(it))
        };
        let Place::Computed(address) = access.place else { return None };
        let ty = operations[site.1].ty;
        let is_number = matches!(ty.kind, TypeKind::Integer | TypeKind::Float);
        (is_number && !access.is_nominal && !self[site.0].branches() && is_fixed(access.array))
            .then_some(())?;
        let shift: Vec<i64> = (0..self[site.0].depth()).map(|at| (at == counter).into()).collect();
        let mut steps: Vec<Option<i64>> = Vec::new();
        for operation in &operations[..=address] {
            let operands: Option<Vec<i64>> =
                operation.op.operands().iter().map(|&it| steps[it]).collect();
            let found = || match (&operation.op, &operands?[..]) {
                (Op::Index(index), _) => of_index(index, &shift),
                (Op::Read(read), []) => {
                    (!read.moves_with(counter) && is_fixed(read.array)).then_some(0)
                }
                (Op::Input(_) | Op::Compute { .. }, all) if all.iter().all(|&it| it == 0) => {
                    Some(0)
                }
                (Op::Compute { .. }, all) if operation.ty.bytes == 8 => {
                    match &self.opcodes[operation.source?.0] {
                        Opcode::Add => Some(all[0] + all[1]),
                        Opcode::Sub => Some(all[0] - all[1]),
                        Opcode::Address(scales) => Some(
                            all[0] + (1..all.len()).map(|at| all[at] * scales[at]).sum::<i64>(),
                        ),
                        _ => None,
                    }
                }
                _ => None,
            };
            steps.push(found().filter(|step| step.abs() < 1 << 20));
        }
        steps[address].filter(|step| step.abs() == i64::from(ty.bytes)).map(|step| step < 0)
    }
}
