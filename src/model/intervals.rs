//! Interval analysis: the least and the greatest value of each integer that a statement computes, taken with its sign.

use super::{ArrayId, Op, Opcode, Operation, Order, Scop, Sign, StatementId, Storage, TypeKind};
use crate::limits::MAX_INTERVAL_WORK;

/// Both ends are included.
#[derive(Clone, Copy, PartialEq)]
pub struct Interval(pub i128, pub i128);

/// How many temporaries in a row a value is followed through.
const MAX_TEMPORARIES: usize = 3;

impl Interval {
    pub fn of_bits(bits: u32, sign: Sign) -> Interval {
        let low = if sign == Sign::Signed { -1 << (bits - 1) } else { 0 };
        Interval(low, low + (1 << bits) - 1)
    }

    pub fn is_within(self, other: Interval) -> bool {
        other.0 <= self.0 && self.1 <= other.1
    }

    fn join(self, other: Interval) -> Interval {
        Interval(self.0.min(other.0), self.1.max(other.1))
    }

    fn times(self, other: Interval) -> Interval {
        let by = |factor: i128| {
            Interval((self.0 * factor).min(self.1 * factor), (self.0 * factor).max(self.1 * factor))
        };
        by(other.0).join(by(other.1))
    }
}

/// What an operation gives if nothing wraps around.
fn result(opcode: &Opcode, operands: &[Interval]) -> Option<Interval> {
    let (a, b) = (*operands.first()?, *operands.last()?);
    let are_natural = a.0 >= 0 && b.0 >= 0;
    let distance = (b.0 == b.1 && (0..32).contains(&b.0)).then_some(b.0);
    Some(match opcode {
        Opcode::Add => Interval(a.0 + b.0, a.1 + b.1),
        Opcode::Sub => Interval(a.0 - b.1, a.1 - b.0),
        Opcode::Mul => a.times(b),
        Opcode::ShiftLeft => Interval(a.0 << distance?, a.1 << distance?),
        Opcode::ShiftRight(sign) if *sign == Sign::Signed || a.0 >= 0 => {
            Interval(a.0 >> distance?, a.1 >> distance?)
        }
        Opcode::And => Interval(0, [a, b].into_iter().filter(|it| it.0 >= 0).map(|it| it.1).min()?),
        Opcode::Or | Opcode::Xor if are_natural => Interval(0, (2 << (a.1 | b.1 | 1).ilog2()) - 1),
        Opcode::Min(order) if *order == Order::Signed || are_natural => {
            Interval(a.0.min(b.0), a.1.min(b.1))
        }
        Opcode::Max(order) if *order == Order::Signed || are_natural => {
            Interval(a.0.max(b.0), a.1.max(b.1))
        }
        Opcode::Absolute => Interval(0, a.1.max(-a.0)),
        Opcode::Select => operands[1].join(b),
        Opcode::ZeroExtend(bits) if a.0 < 0 => Interval::of_bits(*bits, Sign::Unsigned),
        Opcode::Resize | Opcode::ZeroExtend(_) => a,
        _ => return None,
    })
}

fn of_type(operation: &Operation) -> Interval {
    let bits =
        if operation.ty.kind == TypeKind::Boolean { 1 } else { 8 * operation.ty.bytes.clamp(1, 8) };
    Interval::of_bits(bits, Sign::Signed)
}

/// What some temporaries are taken to hold.
type Given<'g> = &'g [(ArrayId, Interval)];

/// One question to the analysis.
struct Analysis<'a> {
    scop: &'a Scop,
    /// The operations that it may still visit on behalf of temporaries.
    fuel: usize,
}

impl Analysis<'_> {
    /// One for each operation of a statement. Those that are not wanted may hold anything.
    fn of_operations(
        &mut self,
        id: StatementId,
        is_wanted: &[bool],
        given: Given,
    ) -> Vec<Interval> {
        let (scop, mut all) = (self.scop, Vec::<Interval>::new());
        for (operation, &is_wanted) in scop[id].operations.iter().zip(is_wanted) {
            let operands = || -> Option<Vec<_>> {
                operation.op.operands().into_iter().map(|at| all.get(at).copied()).collect()
            };
            let found = || match &operation.op {
                Op::Input(input) => scop.inputs[input.0]
                    .constant
                    .as_ref()
                    .map(|it| Interval(it.0.into(), it.0.into())),
                Op::Read(read)
                    if matches!(
                        scop[read.array].storage,
                        Storage::Temporary { .. } | Storage::Lanes
                    ) =>
                {
                    self.of_temporary(read.array, given)
                }
                Op::Choose(..) => result(&Opcode::Select, &operands()?),
                Op::Compute { .. } => result(&scop.opcodes[operation.source?.0], &operands()?),
                _ => None,
            };
            let found = (is_wanted && operation.ty.kind == TypeKind::Integer).then(found).flatten();
            all.push(
                found.filter(|it| it.is_within(of_type(operation))).unwrap_or(of_type(operation)),
            );
        }
        all
    }

    /// What a temporary holds, if its writes keep within the bounds that they give when it holds zero.
    fn of_temporary(&mut self, array: ArrayId, given: Given) -> Option<Interval> {
        if let Some(known) = given.iter().find(|it| it.0 == array) {
            return Some(known.1);
        }
        (given.len() < MAX_TEMPORARIES).then_some(())?;
        let scop = self.scop;
        let mut written = |holds: Interval| {
            let (given, mut all) = ([given, &[(array, holds)]].concat(), holds);
            for (id, at) in scop.sites(array) {
                let operations = &scop[id].operations;
                let Op::Write(_, value) = operations[at].op else { continue };
                self.fuel = self.fuel.checked_sub(operations.len())?;
                all = all.join(self.of_operations(id, &scop[id].needed_by([value]), &given)[value]);
                (all != of_type(&operations[value])).then_some(())?;
            }
            Some(all)
        };
        let guess = written(Interval(0, 0))?;
        (written(guess)? == guess).then_some(guess)
    }
}

impl Scop {
    /// One for each operation. It says nothing of one whose result is no integer.
    pub fn intervals(&self, id: StatementId) -> Vec<Interval> {
        let all = vec![true; self[id].operations.len()];
        Analysis { scop: self, fuel: MAX_INTERVAL_WORK }.of_operations(id, &all, &[])
    }

    pub(super) fn interval_of(&self, temporary: ArrayId) -> Option<Interval> {
        Analysis { scop: self, fuel: MAX_INTERVAL_WORK }.of_temporary(temporary, &[])
    }
}
