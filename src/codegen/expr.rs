//! Emits integer expressions.

use super::Emitter;
use crate::ast::Expr;
use crate::isl::AstOp::*;
use crate::llvm::{Opcode, Opcode::*, Predicate::*, Value};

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
        let both = self.builder.intrinsic(name, &[self.long()], &[a, b]);
        self.overflowed =
            Some(self.builder.binary(LLVMOr, self.builder.extract(both, 1), overflowed));
        self.builder.extract(both, 0)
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
                    None if op == FloorQuotient => {
                        let sign = builder.binary(LLVMAShr, a, long.constant(63));
                        builder.binary(
                            LLVMXor,
                            builder.binary(LLVMUDiv, builder.binary(LLVMXor, a, sign), b),
                            sign,
                        )
                    }
                    None => builder.binary(LLVMSDiv, a, b),
                }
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
