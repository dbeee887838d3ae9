//! What opcodes and expressions mean to both interpreters.
//!
//! Every value is a *fingerprint*: an integer of its type's width, sign-extended to 64 bits. Integer
//! operations, comparisons and selects are carried out. Any other operation hashes its operands, so a
//! floating-point sum in another order gets another fingerprint, whatever the rounding would do.

use crate::ast::Expr;
use crate::isl::AstOp;
use crate::lir::{Scalar, Type};
use crate::model::{FloatOp, Op, Opcode, Order, Relation, Scop, Sign, SourceId, Statement};

/// The value of what was never written. Whatever is computed from it is poison too.
pub const POISON: i64 = 0x5015_0ED0_DEAD_CE11;

/// A hash of two numbers, in this order.
pub fn mix(state: i64, next: i64) -> i64 {
    let product = u128::from(state as u64 ^ 0x9E37_79B9_7F4A_7C15)
        * u128::from((next as u64).wrapping_add(0xD1B5_4A32_D192_ED03));
    ((product >> 64) as i64 ^ product as i64).wrapping_add(state.rotate_left(23) ^ next)
}

/// The lowest `bits` of a value, sign-extended.
pub fn narrowed(value: i64, bits: u32) -> i64 {
    let spare = 64 - bits.clamp(1, 64);
    if value == POISON { value } else { value << spare >> spare }
}

fn unsigned(value: i64, bits: u32) -> u64 {
    let spare = 64 - bits.clamp(1, 64);
    (value as u64) << spare >> spare
}

/// The value of an expression, given those of its leaves.
pub fn evaluate(expr: &Expr, leaf: &impl Fn(&Expr) -> i64) -> i64 {
    let Expr::Apply(op, arguments) = expr else {
        return if let Expr::Constant(value) = expr { *value } else { leaf(expr) };
    };
    let part = |at: usize| evaluate(&arguments[at], leaf);
    let binary = |a: i64, b: i64| match op {
        _ if a == POISON || b == POISON => POISON,
        AstOp::Add => a.wrapping_add(b),
        AstOp::Sub => a.wrapping_sub(b),
        AstOp::Mul => a.wrapping_mul(b),
        AstOp::Min => a.min(b),
        AstOp::Max => a.max(b),
        AstOp::ExactQuotient | AstOp::PositiveQuotient | AstOp::FloorQuotient => a.div_euclid(b),
        AstOp::PositiveRemainder | AstOp::ZeroRemainder => a.rem_euclid(b),
        AstOp::And | AstOp::AndThen => (a != 0 && b != 0).into(),
        AstOp::Or | AstOp::OrElse => (a != 0 || b != 0).into(),
        AstOp::Eq => (a == b).into(),
        AstOp::Le => (a <= b).into(),
        AstOp::Lt => (a < b).into(),
        AstOp::Ge => (a >= b).into(),
        AstOp::Gt => (a > b).into(),
        AstOp::Minus | AstOp::Cond | AstOp::Select | AstOp::Call => {
            unreachable!("{op:?} is not binary")
        }
    };
    match (op, part(0)) {
        (_, POISON) => POISON,
        (AstOp::Minus, only) => only.wrapping_neg(),
        (AstOp::Cond | AstOp::Select, test) => part(if test != 0 { 1 } else { 2 }),
        (_, first) => (1..arguments.len()).map(part).fold(first, binary),
    }
}

/// The meaning of one model's computations.
///
/// Random data would take a speculated exit at once. So each test that leads to one gives the answer
/// that goes on, except on the operands with one chosen hash. That is still one function of its
/// operands, and the same in both runs.
pub struct Meanings<'a> {
    scop: &'a Scop,
    /// By [`SourceId`].
    usual_answers: Vec<Option<bool>>,
    /// The hashes of the operands that those tests have had, until one is chosen.
    tested: Vec<i64>,
    failing: Option<i64>,
}

impl<'a> Meanings<'a> {
    pub fn new(scop: &'a Scop) -> Meanings<'a> {
        let usual_answers = vec![None; scop.opcodes.len()];
        let mut meanings = Meanings { scop, usual_answers, tested: Vec::new(), failing: None };
        for statement in &scop.statements {
            for operation in &statement.operations {
                if let Op::Check(test, answer) = operation.op {
                    meanings.expect(statement, test, answer);
                }
            }
        }
        meanings
    }

    /// Makes the truth value at `at` usually be `answer`.
    fn expect(&mut self, statement: &Statement, at: usize, answer: bool) {
        let operation = &statement.operations[at];
        let (Op::Compute { operands, .. }, Some(source)) = (&operation.op, operation.source) else {
            return;
        };
        let is_true = |at: usize| matches!(statement.operations[at].op, Op::Input(input) if matches!(self.scop.inputs[input.0].constant, Some((-1, _))));
        match self.scop.opcodes[source.0] {
            Opcode::Xor if is_true(operands[1]) => self.expect(statement, operands[0], !answer),
            Opcode::And | Opcode::Or | Opcode::Select | Opcode::Freeze => {
                operands.iter().for_each(|&operand| self.expect(statement, operand, answer))
            }
            _ => self.usual_answers[source.0] = Some(answer),
        }
    }

    /// Makes one of the tests so far fail from now on. Returns whether there was one.
    pub fn fail_one(&mut self, salt: i64) -> bool {
        let at = (salt as usize).checked_rem(self.tested.len());
        self.failing = at.map(|at| self.tested[at]);
        at.is_some()
    }

    /// The bytes that a load or a store of one lane touches.
    pub fn stored_bytes(&self, ty: Type) -> u32 {
        match ty.scalar {
            Scalar::Source(ty) => self.scop.stored_bytes[ty.id],
            _ => ty.lane_bytes(),
        }
    }

    pub fn bits(&self, ty: Type) -> u32 {
        match ty.scalar {
            Scalar::Integer(bits) => bits,
            _ => 8 * self.stored_bytes(ty),
        }
    }

    /// One lane of a computation whose result has so many bits.
    pub fn compute(
        &mut self,
        opcode: &Opcode,
        source: Option<SourceId>,
        operands: &[i64],
        bits: u32,
    ) -> i64 {
        let hash = |seed: i64| operands.iter().fold(seed, |state, &next| mix(state, next));
        let result = match (opcode, operands) {
            (Opcode::Select, &[test, then, otherwise]) if test != POISON => {
                if test != 0 {
                    then
                } else {
                    otherwise
                }
            }
            (Opcode::Mute { to_one }, &[_, 0]) => mix(POISON, (*to_one).into()),
            (Opcode::Freeze, &[POISON]) => mix(POISON, 2),
            _ if operands.contains(&POISON) => POISON,
            _ => match source.and_then(|source| self.usual_answers.get(source.0).copied()?) {
                Some(answer) => {
                    let hash = hash(source.map_or(0, |source| source.0 as i64));
                    self.tested.extend(self.failing.is_none().then_some(hash));
                    (answer != (self.failing == Some(hash))).into()
                }
                None => computed(opcode, operands, bits).unwrap_or_else(|| {
                    hash(if let Opcode::Opaque(name) = opcode { name.hash } else { 1 })
                }),
            },
        };
        narrowed(result, bits)
    }
}

fn is_less(order: Order, a: i64, b: i64) -> bool {
    // Sign extension keeps the order of unsigned numbers.
    if order == Order::Unsigned { (a as u64) < b as u64 } else { a < b }
}

/// The result of an operation that is carried out, where it has one.
fn computed(opcode: &Opcode, operands: &[i64], bits: u32) -> Option<i64> {
    let (a, b) = (*operands.first()?, operands.get(1).copied().unwrap_or(0));
    let distance = || u32::try_from(b).ok().filter(|&by| by < bits.min(64));
    // A drawn divisor may be 0, which the source never divides by. Any result will do, if both ends agree.
    let divisor = if b == 0 { 1 } else { b };
    // Odd factors keep a long product from wearing down to zero.
    let product = || (a | 1).wrapping_mul(b | 1);
    Some(match opcode {
        Opcode::Add | Opcode::Reassociable(FloatOp::Add) => a.wrapping_add(b),
        Opcode::Sub | Opcode::Reassociable(FloatOp::Sub) => a.wrapping_sub(b),
        Opcode::Mul => a.wrapping_mul(b),
        Opcode::Reassociable(FloatOp::Mul) => product(),
        Opcode::Reassociable(FloatOp::MulAdd) => product().wrapping_add(operands[2]),
        Opcode::Div(Sign::Signed) => a.wrapping_div(divisor),
        Opcode::Rem(Sign::Signed) => a.wrapping_rem(divisor),
        Opcode::Div(Sign::Unsigned) => (unsigned(a, bits) / unsigned(divisor, bits)) as i64,
        Opcode::Rem(Sign::Unsigned) => (unsigned(a, bits) % unsigned(divisor, bits)) as i64,
        Opcode::ShiftLeft => a << distance()?,
        Opcode::ShiftRight(Sign::Signed) => a >> distance()?,
        Opcode::ShiftRight(Sign::Unsigned) => (unsigned(a, bits) >> distance()?) as i64,
        Opcode::Absolute => a.wrapping_abs(),
        Opcode::And => a & b,
        Opcode::Or => a | b,
        Opcode::Xor => a ^ b,
        Opcode::Min(order) => [a, b][usize::from(is_less(*order, b, a))],
        Opcode::Max(order) => [a, b][usize::from(is_less(*order, a, b))],
        Opcode::Compare(relation, order) => i64::from(match relation {
            Relation::Equal => a == b,
            Relation::NotEqual => a != b,
            Relation::Less => is_less(*order, a, b),
            Relation::AtMost => !is_less(*order, b, a),
            Relation::Greater => is_less(*order, b, a),
            Relation::AtLeast => !is_less(*order, a, b),
        }),
        Opcode::ZeroExtend(from) => unsigned(a, *from) as i64,
        Opcode::Resize | Opcode::Freeze | Opcode::Hide | Opcode::Mute { .. } => a,
        Opcode::Address(scales) => (operands.iter().zip(&scales[..]).skip(1))
            .fold(a.wrapping_add(scales[0]), |sum, (index, &scale)| {
                sum.wrapping_add(index.wrapping_mul(scale))
            }),
        Opcode::Differs => (a != b).into(),
        Opcode::IsNan => 0,
        Opcode::TrailingZeros => a.trailing_zeros().into(),
        Opcode::SquareRoot | Opcode::ToFloat | Opcode::Opaque(_) => return None,
        Opcode::Select | Opcode::Switch(_) => unreachable!("{opcode} computes nothing"),
    })
}
