//! Integer division by a value that is the same in all lanes, which no vector instruction does.
//!
//! ```text
//! q = x / d;   =>   m = (2^32 - 1) / d;  q = x * m >> 32;  if (x - q * d >= d) q += 1;
//! ```
//!
//! The one real division is a scalar's, and leaves the loop with `d`. For `x` below 2^32 the first guess is short by
//! at most 1, since `m` falls short of `2^32 / d` by at most 1. Numbers of 64 bits
//! take this way whenever they are that small.

use super::Vectorizer;
use crate::ast::Expr;
use crate::lir::{Type, Value};
use crate::lower::lowering::Lowering;
use crate::model::{Class, Opcode, Order, Relation, Sign};

impl Vectorizer<'_, '_, '_> {
    /// The result of an operation, if it is such a division or its remainder.
    pub(super) fn divide_by_a_scalar(&mut self, at: usize) -> Option<Value> {
        let (scop, id) = (self.lowering.scop, self.lanes.statement);
        let (sign, is_remainder) = scop.word_division(id, at)?;
        let [dividend, divisor] =
            [0, 1].map(|it| self.value(scop[id].operations[at].op.operands()[it]));
        (dividend.ty.is_vector() && !divisor.ty.is_vector()).then_some(())?;
        if dividend.ty.lane_bytes() == 4 {
            return Some(self.lowering.divide_32_bits(dividend, divisor, sign, is_remainder));
        }
        let (code, ty) = (&mut self.lowering.code, dividend.ty);
        let [dividend, divisor] = [dividend, divisor].map(|it| code.freeze(it));
        let divisors = code.splat(divisor, ty.lanes);
        let either = code.apply(Opcode::Or, &[dividend, divisors]);
        let is_large = code.test(
            Opcode::Compare(Relation::AtLeast, Order::Unsigned),
            &[either, ty.constant(1 << 32)],
        );
        let (any_large, result) = (code.any(is_large), code.variable("", ty));
        code.open();
        let operands = self.harmless_divisor(Class::Slow, vec![dividend, divisors]);
        let all =
            self.each_lane(&operands, |this, lane| this.repeat(&scop[id].operations[at], lane));
        self.lowering.code.set(result, all);
        let one_by_one = self.lowering.code.close();
        let at_once = |this: &mut Lowering| {
            let [x, d] = [dividend, divisor]
                .map(|it| this.code.resize(it, Type::integer(32).with_lanes(it.ty.lanes)));
            let narrow = this.divide_32_bits(x, d, Sign::Unsigned, is_remainder);
            let all = this.code.compute(Opcode::ZeroExtend(32), &[narrow], ty);
            this.code.set(result, all);
        };
        let slowly = |this: &mut Lowering| one_by_one.into_iter().for_each(|it| this.code.push(it));
        self.lowering.either(Expr::from(any_large), slowly, at_once);
        Some(self.lowering.code.get(result))
    }
}

impl Lowering<'_> {
    fn divide_32_bits(
        &mut self,
        dividend: Value,
        divisor: Value,
        sign: Sign,
        is_remainder: bool,
    ) -> Value {
        let (code, ty) = (&mut self.code, dividend.ty);
        let wide = Type::INDEX.with_lanes(ty.lanes);

        // An idle lane may hold anything, and so may the divisor if all are idle.
        let [(x, x_is_negative), (d, d_is_negative)] = [dividend, divisor].map(|value| {
            let (value, zero) = (code.freeze(value), value.ty.constant(0));
            let is_negative = match sign {
                Sign::Signed => code.compare(value, Relation::Less, zero),
                Sign::Unsigned => Type::TRUTH.with_lanes(value.ty.lanes).constant(0),
            };
            let negated = code.apply(Opcode::Sub, &[zero, value]);
            (code.select(is_negative, negated, value), is_negative)
        });
        let is_zero = code.compare(d, Relation::Equal, d.ty.constant(0));
        let d = code.select(is_zero, d.ty.constant(1), d);
        let inverse = code.apply(Opcode::Div(Sign::Unsigned), &[d.ty.constant(-1), d]);
        let [d, inverse, d_is_negative] =
            [d, inverse, d_is_negative].map(|it| code.splat(it, ty.lanes));

        let factors = [x, inverse].map(|it| code.compute(Opcode::ZeroExtend(32), &[it], wide));
        let product = code.apply(Opcode::Mul, &factors);
        let guess = code.apply(Opcode::ShiftRight(Sign::Unsigned), &[product, wide.constant(32)]);
        let guess = code.resize(guess, ty);
        let taken = code.apply(Opcode::Mul, &[guess, d]);
        let rest = code.apply(Opcode::Sub, &[x, taken]);
        let is_short = code.test(Opcode::Compare(Relation::AtLeast, Order::Unsigned), &[rest, d]);
        let (guess, better, is_negative) = match is_remainder {
            true => (rest, code.apply(Opcode::Sub, &[rest, d]), x_is_negative),
            false => (
                guess,
                code.apply(Opcode::Add, &[guess, ty.constant(1)]),
                code.apply(Opcode::Xor, &[x_is_negative, d_is_negative]),
            ),
        };
        let size = code.select(is_short, better, guess);
        let negated = code.apply(Opcode::Sub, &[ty.constant(0), size]);
        code.select(is_negative, negated, size)
    }
}
