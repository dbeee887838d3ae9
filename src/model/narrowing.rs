//! Narrowing: computes in 16 bits what the source computes in more, so that a vector holds twice the lanes.
//!
//! ```text
//! uint8_t *a;  int g = abs(a[i + 1] - a[i - 1]) >> 2;   =>   int16_t g = …;
//! ```
//!
//! C promotes pixels and samples to `int`. An operation can do without if its interval fits, if only the low bits of
//! its result are used, or if its result goes only into a minimum that fits. A statement is narrowed as a whole or not.

use super::intervals::Interval;
use super::{Access, ArrayId, Op, Opcode, Order, Scop, Sign, StatementId, Storage, TypeKind};
use crate::isl::Dim;

pub const NARROW_BITS: u32 = 16;

/// How an operation runs in 16 bits.
#[derive(Clone, PartialEq)]
pub enum Narrow {
    /// As this opcode, on the low bits of its operands. Its result is extended with that sign.
    As(Opcode, Sign),
    /// As a sum without a sign that stops at the greatest number.
    Saturated,
    /// As a minimum without a sign. The operand at this position is brought down to the greatest number first.
    Least(usize),
    /// It keeps low bits of a value whose others may be wrong.
    Cut,
}

impl Narrow {
    /// Whether it takes no interval to see that the low bits suffice, so that LLVM sees it too.
    pub fn is_plain(&self) -> bool {
        match self {
            Narrow::As(opcode, _) => is_modular(opcode) || matches!(opcode, Opcode::ShiftRight(_)),
            Narrow::Cut => true,
            Narrow::Saturated | Narrow::Least(_) => false,
        }
    }
}

fn fits(interval: Interval, sign: Sign) -> bool {
    interval.is_within(Interval::of_bits(NARROW_BITS, sign))
}

/// The sign with which all of some intervals fit.
fn common_sign(all: &[Interval]) -> Option<Sign> {
    [Sign::Signed, Sign::Unsigned].into_iter().find(|&sign| all.iter().all(|&it| fits(it, sign)))
}

/// What the users of a result need of it.
#[derive(Clone, Copy)]
struct Demand {
    only_low_bits: bool,
    /// Whether they take any number from the greatest narrow one on for that.
    is_capped: bool,
}

/// Whether the low bits of its result follow from those of its operands alone.
fn is_modular(opcode: &Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, Add | Sub | Mul | ShiftLeft | And | Or | Xor | Select)
}

impl Scop {
    fn opcode_at(&self, id: StatementId, at: usize) -> Option<Opcode> {
        let operation = &self[id].operations[at];
        match &operation.op {
            Op::Choose(..) => Some(Opcode::Select),
            Op::Compute { class, .. } if class.is_lanewise() => {
                Some(self.opcodes[operation.source?.0].clone())
            }
            _ => None,
        }
    }

    /// The sign with which all that a wider temporary ever holds fits 16 bits.
    pub fn narrow_sign(&self, array: ArrayId) -> Option<Sign> {
        let ty = self[array].element;
        let is_wide = ty.kind == TypeKind::Integer && ty.bytes > NARROW_BITS / 8;
        let is_kept = self[array].is_temporary() || matches!(self[array].storage, Storage::Lanes);
        common_sign(&[(is_wide && is_kept).then(|| self.interval_of(array))??])
    }

    fn demands(&self, id: StatementId, intervals: &[Interval]) -> Vec<Demand> {
        let operations = &self[id].operations;
        let mut all = vec![Demand { only_low_bits: true, is_capped: true }; operations.len()];
        for (at, operation) in operations.iter().enumerate().rev() {
            let (own, opcode, operands) =
                (all[at], self.opcode_at(id, at), operation.op.operands());
            let is_cut = opcode == Some(Opcode::Resize) && operation.ty.bytes <= NARROW_BITS / 8;
            let is_minimum = matches!(opcode, Some(Opcode::Min(_)))
                && operands.iter().all(|&it| intervals[it].0 >= 0);
            for operand in operands {
                all[operand].only_low_bits &=
                    is_cut || own.only_low_bits && opcode.as_ref().is_some_and(is_modular);
                all[operand].is_capped &=
                    is_minimum && (own.is_capped || fits(intervals[at], Sign::Unsigned));
            }
        }
        all
    }

    /// The narrow form of each operation that has one, if that leaves no wider value that differs from one
    /// iteration of the innermost loop to the next.
    pub fn narrowing(&self, id: StatementId) -> Option<Vec<Option<Narrow>>> {
        let (operations, inner) = (&self[id].operations, self[id].depth().checked_sub(1)?);
        (!self[id].branches()).then_some(())?;
        let is_wide = |at: usize| operations[at].ty.bytes > NARROW_BITS / 8;
        let is_carried = |access: &Access| {
            let is_written = |(at, it): (usize, &Access)| {
                it.array == access.array && operations[at].op.is_write()
            };
            !access.moves_with(inner)
                && self[id].accesses().any(is_written)
                && self.narrow_sign(access.array).is_some()
        };
        let mut moves: Vec<bool> = Vec::new();
        for (at, operation) in operations.iter().enumerate() {
            moves.push(match &operation.op {
                Op::Input(_) => false,
                Op::Index(index) => index.terms.iter().any(|it| it.1.involves(Dim::In, inner, 1)),
                Op::Read(access) | Op::Write(access, _) if is_wide(at) && is_carried(access) => {
                    true
                }
                Op::Read(access) | Op::Write(access, _) => {
                    let moves = operation.op.is_write()
                        || access.subscripts().is_none()
                        || access.moves_with(inner);
                    (!moves || !is_wide(at) && access.subscripts().is_some()).then_some(moves)?
                }
                Op::Compute { operands, .. } => operands.iter().any(|&it| moves[it]),
                Op::Choose(..) => operation.op.operands().into_iter().any(|it| moves[it]),
                _ => return None,
            });
        }
        let is_extension = |at: usize| {
            matches!(self.opcode_at(id, at), Some(Opcode::Resize | Opcode::ZeroExtend(_)))
        };
        let computes = |at: usize| operations[at].op.access().is_none() && !is_extension(at);
        (0..operations.len()).find(|&at| moves[at] && is_wide(at) && computes(at))?;
        let mut intervals = self.intervals(id);
        let (demands, mut forms) = (self.demands(id, &intervals), Vec::new());
        for (at, operation) in operations.iter().enumerate() {
            let operands = operation.op.operands();
            let has_wide = is_wide(at) || operands.iter().any(|&it| is_wide(it));
            if !has_wide || !moves[at] || operation.op.access().is_some() {
                forms.push(None);
                continue;
            }
            let is_integer = |it: &usize| {
                matches!(operations[*it].ty.kind, TypeKind::Integer | TypeKind::Boolean)
            };
            (operands.iter().chain([&at]).all(is_integer)).then_some(())?;
            let (opcode, given) =
                (self.opcode_at(id, at)?, Vec::from_iter(operands.iter().map(|&it| intervals[it])));
            forms.push(match opcode {
                Opcode::Resize if !is_wide(at) => Some(Narrow::Cut),
                Opcode::Resize | Opcode::ZeroExtend(_) => {
                    (!is_wide(operands[0])).then_some(None)?
                }
                Opcode::Min(_)
                    if let Some(large) = (0..2)
                        .find(|&it| !moves[operands[it]] && !fits(given[it], Sign::Unsigned))
                        && given[large].0 >= 0
                        && fits(given[1 - large], Sign::Unsigned) =>
                {
                    Some(Narrow::Least(large))
                }
                _ => Some(narrow_form(opcode, &given, intervals[at], demands[at])?),
            });
            if demands[at].is_capped && !demands[at].only_low_bits {
                let most = Interval::of_bits(NARROW_BITS, Sign::Unsigned).1;
                intervals[at] = Interval(intervals[at].0.min(most), intervals[at].1.min(most));
            }
        }
        Some(forms)
    }
}

fn narrow_form(
    opcode: Opcode,
    operands: &[Interval],
    result: Interval,
    demand: Demand,
) -> Option<Narrow> {
    let is_short_shift =
        || operands[1].0 == operands[1].1 && (0..NARROW_BITS.into()).contains(&operands[1].0);
    // A negative number is huge to an operation without a sign.
    let ordered = |order: Order| {
        let sign = common_sign(operands)
            .filter(|_| order == Order::Signed || operands.iter().all(|it| it.0 >= 0))?;
        Some((if sign == Sign::Signed { Order::Signed } else { Order::Unsigned }, sign))
    };
    Some(match opcode {
        Opcode::ShiftLeft | Opcode::ShiftRight(_) if !is_short_shift() => return None,
        Opcode::ShiftRight(sign) if sign == Sign::Signed || operands[0].0 >= 0 => {
            common_sign(&operands[..1]).map(|sign| Narrow::As(Opcode::ShiftRight(sign), sign))?
        }
        Opcode::Min(order) => {
            ordered(order).map(|(order, sign)| Narrow::As(Opcode::Min(order), sign))?
        }
        Opcode::Max(order) => {
            ordered(order).map(|(order, sign)| Narrow::As(Opcode::Max(order), sign))?
        }
        Opcode::Compare(relation, order) => ordered(order)
            .map(|(order, sign)| Narrow::As(Opcode::Compare(relation, order), sign))?,
        Opcode::Absolute if fits(operands[0], Sign::Signed) => Narrow::As(opcode, Sign::Unsigned),
        _ if !is_modular(&opcode) => return None,
        _ if let Some(sign) = common_sign(&[result]) => Narrow::As(opcode, sign),
        _ if demand.only_low_bits => Narrow::As(opcode, Sign::Unsigned),
        Opcode::Add if demand.is_capped && operands.iter().all(|&it| fits(it, Sign::Unsigned)) => {
            Narrow::Saturated
        }
        _ => return None,
    })
}
