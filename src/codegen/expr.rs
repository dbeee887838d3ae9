//! Emits integer expressions.

use super::Emitter;
use crate::ast::Expr;
use crate::isl::AstOp::*;
use crate::lir::{self, Arithmetic, Id};
use crate::llvm::{Architecture, Opcode, Opcode::*, Predicate::*, Value};

/// The evaluation of one expression.
struct Evaluation<'e, 'a> {
    emitter: &'e Emitter<'a>,
    /// With checked arithmetic: whether any has overflowed so far.
    overflowed: Option<Value>,
}

impl Emitter<'_> {
    /// A number that is known to fit.
    pub(super) fn number(&self, expr: &Expr) -> Value {
        Evaluation { emitter: self, overflowed: None }.number(expr, Arithmetic::Exact)
    }

    pub(super) fn wrapping(&self, expr: &Expr) -> Value {
        Evaluation { emitter: self, overflowed: None }.number(expr, Arithmetic::Wrapping)
    }

    pub(super) fn truth(&self, expr: &Expr) -> Value {
        Evaluation { emitter: self, overflowed: None }.truth(expr)
    }

    /// The number or the truth value that defines `value`.
    pub(super) fn index(
        &mut self,
        value: lir::Value,
        expr: &Expr,
        arithmetic: Arithmetic,
    ) -> Value {
        let overflowed =
            (arithmetic == Arithmetic::Checked).then(|| self.context.integer(1).zero());
        let mut evaluation = Evaluation { emitter: self, overflowed };
        let result = match value.ty {
            lir::Type::TRUTH => evaluation.truth(expr),
            _ => evaluation.number(expr, arithmetic),
        };
        if let (Id::Local(number), Some(overflowed)) = (value.id, evaluation.overflowed) {
            self.overflows.insert(number, overflowed);
        }
        result
    }

    /// Whether `test` holds, and nothing has overflowed in it or in the values that must `fit`.
    pub(super) fn checked_test(&self, test: &Expr, fit: &[lir::Value]) -> Value {
        let (builder, none) = (&self.builder, self.context.integer(1).zero());
        let mut evaluation = Evaluation { emitter: self, overflowed: Some(none) };
        let holds = evaluation.truth(test);
        let earlier = fit.iter().map(|value| match value.id {
            Id::Local(number) => self.overflows[&number],
            _ => none,
        });
        let all = earlier.chain(evaluation.overflowed).filter(|&flag| flag != none);
        let any = all.reduce(|any, flag| builder.binary(LLVMOr, any, flag));
        any.map_or(holds, |any| builder.binary(LLVMAnd, holds, builder.not(any)))
    }

    fn is_for_web_assembly(&self) -> bool {
        self.original().architecture() == Architecture::WebAssembly
    }

    /// Whether a division of 64 bits would be a call into the compiler's library.
    pub(super) fn divides_by_call(&self) -> bool {
        self.word() != self.long() && !self.is_for_web_assembly()
    }
}

impl Evaluation<'_, '_> {
    fn number(&mut self, expr: &Expr, mode: Arithmetic) -> Value {
        let value = self.evaluate(expr, mode);
        self.emitter.builder.resize(value, self.emitter.long(), false)
    }

    /// Both sides of `&&` and `||` are evaluated, so neither may become poison.
    fn truth(&mut self, expr: &Expr) -> Value {
        let (value, long) = (self.evaluate(expr, Arithmetic::Wrapping), self.emitter.long());
        if value.ty() == long {
            self.emitter.builder.compare(LLVMIntNE, value, long.zero())
        } else {
            value
        }
    }

    fn arithmetic(&mut self, opcode: Opcode, a: Value, b: Value, mode: Arithmetic) -> Value {
        let Some(overflowed) = self.overflowed else {
            return if mode == Arithmetic::Exact {
                self.emitter.builder.exact(opcode, a, b)
            } else {
                self.emitter.builder.binary(opcode, a, b)
            };
        };
        let name = match opcode {
            LLVMAdd => "sadd.with.overflow",
            LLVMSub => "ssub.with.overflow",
            _ => "smul.with.overflow",
        };
        let (builder, long) = (&self.emitter.builder, self.emitter.long());
        let [result, overflows] = if opcode == LLVMMul && self.emitter.is_for_web_assembly() {
            // The exact test would be a call. This one also fails some products of 62 bits.
            let no = self.emitter.context.integer(1).zero();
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

    /// The quotient by a constant above 1, rounded down.
    fn floor_quotient(&self, dividend: Value, divisor: Value) -> Value {
        let (builder, long) = (&self.emitter.builder, self.emitter.long());
        let sign = builder.binary(LLVMAShr, dividend, long.constant(63));
        let size = builder.binary(LLVMXor, dividend, sign);
        let quotient = match divisor.constant().filter(|_| self.emitter.divides_by_call()) {
            Some(divisor) => self.emitter.by_reciprocal(size, divisor),
            None => builder.binary(LLVMUDiv, size, divisor),
        };
        builder.binary(LLVMXor, quotient, sign)
    }

    fn evaluate(&mut self, expr: &Expr, mode: Arithmetic) -> Value {
        let long = self.emitter.long();
        let (op, arguments) = match expr {
            Expr::Constant(value) => return long.constant(*value),
            Expr::Local(number) if self.emitter.local(*number).ty().is_pointer() => {
                return self.emitter.builder.cast(LLVMPtrToInt, self.emitter.local(*number), long);
            }
            Expr::Local(number) => return self.emitter.local(*number),
            Expr::Name(name) => unreachable!("lowering has left the name {name}"),
            Expr::Input(input) => {
                let value = self.emitter.input(*input);
                return if value.ty().is_pointer() {
                    self.emitter.builder.cast(LLVMPtrToInt, value, long)
                } else {
                    self.emitter.builder.resize(value, long, true)
                };
            }
            Expr::Apply(op, arguments) => (*op, arguments),
        };
        if let And | AndThen | Or | OrElse = op {
            let (a, b) = (self.truth(&arguments[0]), self.truth(&arguments[1]));
            return self.emitter.builder.binary(
                if matches!(op, And | AndThen) { LLVMAnd } else { LLVMOr },
                a,
                b,
            );
        }
        if let Cond | Select = op {
            let (condition, a, b) = (
                self.truth(&arguments[0]),
                self.number(&arguments[1], mode),
                self.number(&arguments[2], mode),
            );
            return self.emitter.builder.select(condition, a, b);
        }
        let values: Vec<Value> =
            arguments.iter().map(|argument| self.number(argument, mode)).collect();
        let (a, b) = (values[0], values[values.len() - 1]);
        let builder = &self.emitter.builder;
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
                    None if op == FloorQuotient || self.emitter.divides_by_call() => {
                        self.floor_quotient(a, b)
                    }
                    None => builder.binary(LLVMSDiv, a, b),
                }
            }
            PositiveRemainder | ZeroRemainder
                if self.emitter.divides_by_call()
                    && b.constant().is_some_and(|by| by.count_ones() > 1) =>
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
