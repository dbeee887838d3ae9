//! Emits integer expressions.

use super::Emitter;
use crate::ast::Expr;
use crate::isl::AstOp::*;
use crate::llvm::{Architecture, Opcode, Opcode::*, Predicate::*, Value};

/// What is known of sums and products.
#[derive(Clone, Copy, PartialEq)]
pub enum Arithmetic {
    /// They do not overflow.
    Exact,
    /// They may, and then wrap around.
    Wrapping,
}

impl Emitter<'_> {
    /// A number that is known to fit.
    pub(super) fn number(&mut self, expr: &Expr) -> Value {
        self.number_in(expr, Arithmetic::Exact)
    }

    pub(super) fn number_in(&mut self, expr: &Expr, mode: Arithmetic) -> Value {
        let value = self.evaluate(expr, mode);
        self.builder.resize(value, self.long(), false)
    }

    /// A truth value. Both sides of `&&` and `||` are evaluated, so neither may become poison.
    pub(super) fn truth(&mut self, expr: &Expr) -> Value {
        let value = self.evaluate(expr, Arithmetic::Wrapping);
        if value.ty() == self.long() {
            self.builder.compare(LLVMIntNE, value, self.long().zero())
        } else {
            value
        }
    }

    fn arithmetic(&mut self, opcode: Opcode, a: Value, b: Value, mode: Arithmetic) -> Value {
        let Some(overflowed) = self.overflowed else {
            return if mode == Arithmetic::Exact {
                self.builder.exact(opcode, a, b)
            } else {
                self.builder.binary(opcode, a, b)
            };
        };
        let name = match opcode {
            LLVMAdd => "sadd.with.overflow",
            LLVMSub => "ssub.with.overflow",
            _ => "smul.with.overflow",
        };
        let (builder, long) = (&self.builder, self.long());
        let [result, overflows] = if opcode == LLVMMul && self.is_for_web_assembly() {
            // The exact test would be a call. This one also fails some products of 62 bits.
            let no = self.context.integer(1).zero();
            let [spare, more] = [a, b].map(|factor| {
                let size = builder.intrinsic("abs", &[long], &[factor, no]);
                builder.intrinsic("ctlz", &[long], &[size, no])
            });
            let spare = builder.binary(LLVMAdd, spare, more);
            [builder.binary(LLVMMul, a, b), builder.compare(LLVMIntULE, spare, long.constant(64))]
        } else {
            let both = builder.intrinsic(name, &[long], &[a, b]);
            [0, 1].map(|at| builder.extract(both, at))
        };
        self.overflowed = Some(builder.binary(LLVMOr, overflows, overflowed));
        result
    }

    fn is_for_web_assembly(&self) -> bool {
        self.original().architecture() == Architecture::WebAssembly
    }

    /// Whether a division of 64 bits would be a call into the compiler's library.
    pub(super) fn divides_by_call(&self) -> bool {
        self.word() != self.long() && !self.is_for_web_assembly()
    }

    /// The quotient by a constant above 1, rounded down.
    fn floor_quotient(&self, dividend: Value, divisor: Value) -> Value {
        let (builder, long) = (&self.builder, self.long());
        let sign = builder.binary(LLVMAShr, dividend, long.constant(63));
        let size = builder.binary(LLVMXor, dividend, sign);
        let quotient = match divisor.constant().filter(|_| self.divides_by_call()) {
            Some(divisor) => {
                // The reciprocal, rounded up, is exact for dividends of 63 bits.
                let shift = 63 + (divisor as u64).next_power_of_two().ilog2();
                let reciprocal = long.constant(((1_u128 << shift) / divisor as u128 + 1) as i64);
                let wide = self.context.integer(128);
                let [a, b] = [size, reciprocal].map(|factor| builder.resize(factor, wide, false));
                let product = builder.binary(LLVMMul, a, b);
                builder.resize(
                    builder.binary(LLVMLShr, product, wide.constant(shift.into())),
                    long,
                    false,
                )
            }
            None => builder.binary(LLVMUDiv, size, divisor),
        };
        builder.binary(LLVMXor, quotient, sign)
    }

    fn name(&mut self, name: &str, mode: Arithmetic) -> Value {
        if let Some(&value) = self.names.get(name) {
            return value;
        }
        if let Some(&slot) = self.frame().variables.get(name) {
            return self.builder.load(self.long(), slot);
        }
        let parameter = self.scop.parameters.iter().find(|parameter| parameter.name == name);
        self.evaluate(
            &Expr::product(&parameter.unwrap_or_else(|| panic!("{name} has no value")).factors),
            mode,
        )
    }

    fn evaluate(&mut self, expr: &Expr, mode: Arithmetic) -> Value {
        let long = self.long();
        let (op, arguments) = match expr {
            Expr::Constant(value) => return long.constant(*value),
            Expr::Name(name) => return self.name(name, mode),
            Expr::Input(input) => {
                let value = self.input(*input);
                return if value.ty().is_pointer() {
                    self.builder.cast(LLVMPtrToInt, value, long)
                } else {
                    self.builder.resize(value, long, true)
                };
            }
            Expr::Apply(op, arguments) => (*op, arguments),
        };
        if let And | AndThen | Or | OrElse = op {
            let (a, b) = (self.truth(&arguments[0]), self.truth(&arguments[1]));
            return self.builder.binary(
                if matches!(op, And | AndThen) { LLVMAnd } else { LLVMOr },
                a,
                b,
            );
        }
        if let Cond | Select = op {
            let (condition, a, b) = (
                self.truth(&arguments[0]),
                self.number_in(&arguments[1], mode),
                self.number_in(&arguments[2], mode),
            );
            return self.builder.select(condition, a, b);
        }
        let values: Vec<Value> =
            arguments.iter().map(|argument| self.number_in(argument, mode)).collect();
        let (a, b) = (values[0], values[values.len() - 1]);
        let builder = &self.builder;
        let fold = |name| {
            values[1..].iter().fold(a, |all, &next| builder.intrinsic(name, &[long], &[all, next]))
        };
        match op {
            Max => fold("smax"),
            Min => fold("smin"),
            Minus => self.arithmetic(LLVMSub, long.zero(), a, mode),
            Add => self.arithmetic(LLVMAdd, a, b, mode),
            Sub => self.arithmetic(LLVMSub, a, b, mode),
            Mul => self.arithmetic(LLVMMul, a, b, mode),
            // Every divisor is a positive constant.
            ExactQuotient | PositiveQuotient | FloorQuotient => {
                match b.constant().filter(|divisor| divisor.count_ones() == 1) {
                    Some(divisor) => {
                        builder.binary(LLVMAShr, a, long.constant(divisor.trailing_zeros().into()))
                    }
                    None if op == FloorQuotient || self.divides_by_call() => {
                        self.floor_quotient(a, b)
                    }
                    None => builder.binary(LLVMSDiv, a, b),
                }
            }
            PositiveRemainder | ZeroRemainder
                if self.divides_by_call() && b.constant().is_some_and(|by| by.count_ones() > 1) =>
            {
                builder.binary(LLVMSub, a, builder.binary(LLVMMul, self.floor_quotient(a, b), b))
            }
            PositiveRemainder => builder.binary(LLVMURem, a, b),
            ZeroRemainder => builder.binary(LLVMSRem, a, b),
            Eq => builder.compare(LLVMIntEQ, a, b),
            Le => builder.compare(LLVMIntSLE, a, b),
            Lt => builder.compare(LLVMIntSLT, a, b),
            Ge => builder.compare(LLVMIntSGE, a, b),
            Gt => builder.compare(LLVMIntSGT, a, b),
            And | AndThen | Or | OrElse | Cond | Select | Call => {
                unreachable!("{op:?} is no arithmetic")
            }
        }
    }
}
