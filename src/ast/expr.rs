//! Integer expressions that the emitted code evaluates.

use crate::isl::{AstBuild, AstExpr, AstOp, Coefficients, Dim, Map, PwAff, Set};
use crate::model::{InputId, Invariant};
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

/// A 64-bit signed integer, or a truth value.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(i64),
    /// A parameter, a loop's counter or something that the guard defines.
    Name(String),
    /// An integer input, sign-extended, or a pointer's address.
    Input(InputId),
    /// The value with this number in a low-level program, which has no names left.
    Local(usize),
    Apply(AstOp, Vec<Expr>),
}

impl From<AstExpr> for Expr {
    fn from(expr: AstExpr) -> Expr {
        match expr {
            AstExpr::Integer(value) => Expr::Constant(value),
            AstExpr::Name(name) => Expr::Name(name),
            AstExpr::Apply(op, arguments) => {
                Expr::Apply(op, arguments.into_iter().map(Expr::from).collect())
            }
        }
    }
}

impl From<i64> for Expr {
    fn from(value: i64) -> Expr {
        Expr::Constant(value)
    }
}

impl From<&str> for Expr {
    fn from(name: &str) -> Expr {
        Expr::Name(name.into())
    }
}

impl From<&Invariant> for Expr {
    fn from(polynomial: &Invariant) -> Expr {
        polynomial.iter().map(|(coefficient, factors)| Expr::product(factors) * *coefficient).sum()
    }
}

/// The name of a statement's counter in the expressions that belong to the statement.
pub fn counter_name(at: usize) -> String {
    format!("counter.{at}")
}

/// The counter that [`counter_name`] has named so, if it is such a name.
pub fn counter_number(name: &str) -> Option<usize> {
    name.strip_prefix("counter.")?.parse().ok()
}

impl Expr {
    pub const TRUE: Expr = Expr::Constant(1);
    pub const FALSE: Expr = Expr::Constant(0);

    pub fn product(factors: &[InputId]) -> Expr {
        factors.iter().fold(Expr::Constant(1), |product, &factor| product * Expr::Input(factor))
    }

    /// Whether the parameters lie in `set`, given that they lie in `context`.
    pub fn test(set: &Set, context: &Set) -> Expr {
        let set = set.coalesce().gist(context).coalesce();
        match () {
            () if set.is_empty() => Expr::FALSE,
            () if set.is_plainly_universe() => Expr::TRUE,
            () => AstBuild::test(&set, context).into(),
        }
    }

    /// A function of the parameters, wherever it has a value.
    pub fn value(function: &PwAff, context: &Set) -> Expr {
        let function = function.coalesce().gist_params(context).coalesce();
        if function.domain().is_empty() {
            return Expr::Constant(0);
        }
        function.coefficients().map_or_else(
            || AstBuild::value(&function, context).into(),
            |plain| Expr::affine(&plain),
        )
    }

    /// A function of a statement's counters.
    pub fn of_counters(function: &PwAff) -> Expr {
        if let Some(plain) = function.coefficients() {
            return Expr::affine(&plain);
        }
        let (domain, point) = (function.domain(), Set::universe(0));
        // What all pieces share stays outside the choice, where LLVM sees that it moves in even steps.
        let counters =
            (0..domain.dim(Dim::Out)).map(|at| function.slope(at).unwrap_or(0)).collect();
        let shared = Coefficients { counters, ..Coefficients::default() };
        if shared.counters.iter().any(|&step| step != 0) && function.pieces() > 1 {
            return Expr::affine(&shared)
                + Expr::of_counters(&function.add(&shared.on(&domain).scale(-1)));
        }
        let counters: Vec<PwAff> = (0..domain.dim(Dim::Out))
            .map(|at| PwAff::parameter(&point, &counter_name(at)))
            .collect();
        Expr::value(
            &function
                .after(&Map::from_functions(&point, &counters).named(Dim::Out, &domain.name()))
                .on_params(),
            &Set::always(),
        )
    }

    pub fn affine(function: &Coefficients) -> Expr {
        let parameters = function
            .parameters
            .iter()
            .map(|(name, coefficient)| Expr::Name(name.clone()) * *coefficient);
        let counters = function
            .counters
            .iter()
            .enumerate()
            .map(|(at, &coefficient)| Expr::Name(counter_name(at)) * coefficient);
        parameters.chain(counters).sum::<Expr>() + function.constant
    }

    fn binary(self, op: AstOp, other: impl Into<Expr>) -> Expr {
        Expr::Apply(op, vec![self, other.into()])
    }

    pub fn min(self, other: impl Into<Expr>) -> Expr {
        match (self, other.into()) {
            (Expr::Constant(a), Expr::Constant(b)) => Expr::Constant(a.min(b)),
            (a, b) => a.binary(AstOp::Min, b),
        }
    }

    pub fn max(self, other: impl Into<Expr>) -> Expr {
        match (self, other.into()) {
            (Expr::Constant(a), Expr::Constant(b)) => Expr::Constant(a.max(b)),
            (a, b) => a.binary(AstOp::Max, b),
        }
    }

    pub fn at_most(self, other: impl Into<Expr>) -> Expr {
        match (self, other.into()) {
            (Expr::Constant(a), Expr::Constant(b)) => Expr::Constant((a <= b).into()),
            (a, b) => a.binary(AstOp::Le, b),
        }
    }

    pub fn below(self, other: impl Into<Expr>) -> Expr {
        self.binary(AstOp::Lt, other)
    }

    pub fn equals(self, other: impl Into<Expr>) -> Expr {
        self.binary(AstOp::Eq, other)
    }

    pub fn equals_zero(self) -> Expr {
        match self {
            Expr::Constant(value) => Expr::Constant((value == 0).into()),
            other => other.binary(AstOp::Eq, 0),
        }
    }

    pub fn absolute(self) -> Expr {
        match self {
            Expr::Constant(value) => Expr::Constant(value.saturating_abs()),
            other => other.clone().max(other * -1),
        }
    }

    /// The quotient by a positive constant, rounded down.
    pub fn quotient(self, divisor: i64) -> Expr {
        match self {
            Expr::Constant(value) => Expr::Constant(value.div_euclid(divisor)),
            other if divisor == 1 => other,
            other => other.binary(AstOp::FloorQuotient, divisor),
        }
    }

    /// The largest multiple of `size` that is not above the value.
    pub fn rounded_down(self, size: i64) -> Expr {
        self.quotient(size) * size
    }

    pub fn select(self, then: impl Into<Expr>, otherwise: impl Into<Expr>) -> Expr {
        match self {
            Expr::Constant(0) => otherwise.into(),
            Expr::Constant(_) => then.into(),
            condition => Expr::Apply(AstOp::Select, vec![condition, then.into(), otherwise.into()]),
        }
    }

    /// The same with an expression in place of each name.
    pub fn with_names(&self, value_of: &impl Fn(&str) -> Expr) -> Expr {
        match self {
            Expr::Name(name) => value_of(name),
            Expr::Apply(op, parts) => {
                Expr::Apply(*op, parts.iter().map(|part| part.with_names(value_of)).collect())
            }
            other => other.clone(),
        }
    }

    /// The names and inputs in the expression.
    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Expr::Constant(_) => Vec::new(),
            Expr::Apply(_, arguments) => arguments.iter().flat_map(Expr::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    /// What the expression grows by with the name, if that is a constant.
    pub fn slope(&self, name: &str) -> Option<i64> {
        let Expr::Apply(op, parts) = self else { return Some((*self == name.into()).into()) };
        let slopes: Vec<i64> = parts.iter().map(|part| part.slope(name)).collect::<Option<_>>()?;
        match (op, &parts[..]) {
            _ if slopes.iter().all(|&slope| slope == 0) => Some(0),
            (AstOp::Add, _) => Some(slopes[0] + slopes[1]),
            (AstOp::Sub, _) => Some(slopes[0] - slopes[1]),
            (AstOp::Minus, _) => Some(-slopes[0]),
            (AstOp::Mul, [Expr::Constant(factor), _] | [_, Expr::Constant(factor)]) => {
                Some(factor * (slopes[0] + slopes[1]))
            }
            _ => None,
        }
    }

    /// A sum of multiples of names, as a function of the parameters.
    fn function(&self) -> Option<PwAff> {
        let point = Set::universe(0);
        Some(match self {
            Expr::Constant(value) => PwAff::constant(&point, (*value).into()),
            Expr::Name(name) => PwAff::parameter(&point, name),
            Expr::Input(_) | Expr::Local(_) => return None,
            Expr::Apply(op, parts) => match (op, &parts[..]) {
                (AstOp::Add, [a, b]) => a.function()?.add(&b.function()?),
                (AstOp::Sub, [a, b]) => a.function()?.add(&b.function()?.scale(-1)),
                (AstOp::Minus, [a]) => a.function()?.scale(-1),
                (AstOp::Mul, [Expr::Constant(factor), a] | [a, Expr::Constant(factor)]) => {
                    a.function()?.scale((*factor).into())
                }
                _ => return None,
            },
        })
    }

    /// Whether it is known to exceed `other` by no more than `most` in the context.
    pub fn is_at_most_above(&self, other: &Expr, most: i64, context: &Set) -> bool {
        match (self, other) {
            (Expr::Apply(AstOp::Min, parts), _) => {
                parts.iter().any(|part| part.is_at_most_above(other, most, context))
            }
            (_, Expr::Apply(AstOp::Max, parts)) => {
                parts.iter().any(|part| self.is_at_most_above(part, most, context))
            }
            _ => self.function().zip(other.function()).is_some_and(|(high, low)| {
                low.plus(most.into()).lt_set(&high).intersect_params(context).is_empty()
            }),
        }
    }

    /// Bounds on the absolute value of the expression and on those of all its parts, given one for each name.
    pub fn magnitudes(&self, of_name: &impl Fn(&str) -> f64) -> [f64; 2] {
        let (op, arguments) = match self {
            Expr::Constant(value) => return [value.unsigned_abs() as f64; 2],
            Expr::Name(name) => return [of_name(name); 2],
            Expr::Input(_) | Expr::Local(_) => return [f64::INFINITY; 2],
            Expr::Apply(op, arguments) => (op, arguments),
        };
        let all = Vec::from_iter(arguments.iter().map(|argument| argument.magnitudes(of_name)));
        let parts = all.iter().map(|it| it[0]);
        let own = match (op, arguments.last()) {
            (AstOp::Add | AstOp::Sub, _) => parts.sum(),
            (AstOp::Mul, _) => parts.map(|part| part.max(1.0)).product(),
            (
                AstOp::FloorQuotient | AstOp::PositiveQuotient | AstOp::ExactQuotient,
                Some(&Expr::Constant(by @ 1..)),
            ) => all[0][0] / by as f64 + 1.0,
            _ => parts.fold(0.0, f64::max),
        };
        [own, all.iter().map(|it| it[1]).fold(own, f64::max)]
    }
}

impl<T: Into<Expr>> Add<T> for Expr {
    type Output = Expr;
    fn add(self, other: T) -> Expr {
        match (self, other.into()) {
            (Expr::Constant(0), other) | (other, Expr::Constant(0)) => other,
            (Expr::Constant(a), Expr::Constant(b)) if a.checked_add(b).is_some() => {
                Expr::Constant(a + b)
            }
            (a, b) => a.binary(AstOp::Add, b),
        }
    }
}

impl<T: Into<Expr>> Sub<T> for Expr {
    type Output = Expr;
    fn sub(self, other: T) -> Expr {
        match other.into() {
            Expr::Constant(value) if value != i64::MIN => self + -value,
            other => self.binary(AstOp::Sub, other),
        }
    }
}

impl<T: Into<Expr>> Mul<T> for Expr {
    type Output = Expr;
    fn mul(self, other: T) -> Expr {
        match (self, other.into()) {
            (Expr::Constant(0), _) | (_, Expr::Constant(0)) => Expr::Constant(0),
            (Expr::Constant(1), other) | (other, Expr::Constant(1)) => other,
            (Expr::Constant(a), Expr::Constant(b)) if a.checked_mul(b).is_some() => {
                Expr::Constant(a * b)
            }
            (a, b) => a.binary(AstOp::Mul, b),
        }
    }
}

impl BitAnd for Expr {
    type Output = Expr;
    fn bitand(self, other: Expr) -> Expr {
        match (self, other) {
            (Expr::Constant(0), _) | (_, Expr::Constant(0)) => Expr::FALSE,
            (Expr::Constant(_), other) | (other, Expr::Constant(_)) => other,
            (a, b) => a.binary(AstOp::And, b),
        }
    }
}

impl BitOr for Expr {
    type Output = Expr;
    fn bitor(self, other: Expr) -> Expr {
        match (self, other) {
            (Expr::Constant(0), other) | (other, Expr::Constant(0)) => other,
            (Expr::Constant(_), _) | (_, Expr::Constant(_)) => Expr::TRUE,
            (a, b) => a.binary(AstOp::Or, b),
        }
    }
}

impl std::iter::Sum for Expr {
    fn sum<I: Iterator<Item = Expr>>(terms: I) -> Expr {
        terms.fold(Expr::Constant(0), |sum, term| sum + term)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remainder_keeps_the_parameters_that_the_context_lacks() {
        let set = Set::parse("[a, b, c] -> { : exists x : a - b <= 2x <= c }");
        let test = Expr::test(&set, &Set::parse("[a] -> { : a >= 0 }"));
        let text = crate::ast::expression_text(&test, &|leaf| match leaf {
            Expr::Name(name) => name.to_string(),
            _ => unreachable!(),
        });
        assert!(text.contains("a + b") && !text.contains("a % 2"), "{text}");
    }

    #[test]
    fn a_context_bounds_the_length_of_a_loop() {
        let [n, block] = ["n", "block"].map(Expr::from);
        let (start, bound) = (n.clone() * 2, (block * 64 + 61).min(n * 3));
        assert!(!bound.is_at_most_above(&start, 64, &Set::always()));

        let point = Set::universe(0);
        let [n, block] = ["n", "block"].map(|name| PwAff::parameter(&point, name));
        let has_rows = block.scale(32).lt_set(&n).params();
        assert!(bound.is_at_most_above(&start, 59, &has_rows));
        assert!(!bound.is_at_most_above(&start, 58, &has_rows));
    }
}
