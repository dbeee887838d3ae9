//! Polynomials with integer coefficients, and conditions on them.

use crate::model::LoopId;
use std::collections::BTreeMap;
use std::ops::{Add, Mul, Neg, Sub};

/// A variable of a polynomial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Atom {
    /// A value that is fixed while the region runs, read as a signed integer.
    Leaf(usize),
    /// A loop's counter. After the loop it keeps its last value.
    Counter(LoopId),
    /// A piecewise affine function.
    Form(usize),
    /// A value that depends on data.
    Data(usize),
    /// The iterations that an opaque loop has finished. To the model that is data too.
    Step(LoopId),
    /// Stands for a PHI while its own increment is being examined.
    Recurrent(usize),
}

impl Atom {
    pub fn is_leaf(self) -> bool {
        matches!(self, Atom::Leaf(_))
    }

    pub fn is_data(self) -> bool {
        matches!(self, Atom::Data(_) | Atom::Step(_))
    }
}

/// A sum of monomials. A monomial's atoms are sorted, so its leaves come first.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Polynomial(BTreeMap<Vec<Atom>, i128>);

impl From<i128> for Polynomial {
    fn from(constant: i128) -> Polynomial {
        [(Vec::new(), constant)].into_iter().collect()
    }
}

impl From<Atom> for Polynomial {
    fn from(atom: Atom) -> Polynomial {
        [(vec![atom], 1)].into_iter().collect()
    }
}

impl FromIterator<(Vec<Atom>, i128)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (Vec<Atom>, i128)>>(terms: I) -> Polynomial {
        let mut sum: BTreeMap<Vec<Atom>, i128> = BTreeMap::new();
        for (mut atoms, coefficient) in terms {
            atoms.sort();
            let total = sum.entry(atoms).or_default();
            *total = total.saturating_add(coefficient);
        }
        sum.retain(|_, coefficient| *coefficient != 0);
        Polynomial(sum)
    }
}

impl Polynomial {
    pub fn terms(&self) -> impl Iterator<Item = (&[Atom], i128)> {
        self.0.iter().map(|(atoms, &coefficient)| (&atoms[..], coefficient))
    }

    pub fn atoms(&self) -> impl Iterator<Item = Atom> {
        self.0.keys().flatten().copied()
    }

    /// The terms that `keep` selects.
    pub fn filter(&self, keep: impl Fn(&[Atom], i128) -> bool) -> Polynomial {
        self.terms()
            .filter(|&(atoms, coefficient)| keep(atoms, coefficient))
            .map(|(atoms, c)| (atoms.to_vec(), c))
            .collect()
    }

    pub fn constant(&self) -> Option<i128> {
        self.atoms().next().is_none().then(|| self.coefficient(&[]))
    }

    pub fn coefficient(&self, atoms: &[Atom]) -> i128 {
        self.0.get(atoms).copied().unwrap_or(0)
    }

    /// The atom, if the polynomial is nothing else.
    pub fn as_atom(&self) -> Option<Atom> {
        self.atoms().next().filter(|&atom| *self == atom.into())
    }

    pub fn is_invariant(&self) -> bool {
        self.atoms().all(Atom::is_leaf)
    }

    pub fn has_data(&self) -> bool {
        self.atoms().any(Atom::is_data)
    }

    /// Whether it has data other than the steps of opaque loops.
    pub fn has_unknowns(&self) -> bool {
        self.atoms().any(|atom| matches!(atom, Atom::Data(_)))
    }

    /// Whether no monomial has more than one atom that is not a leaf.
    pub fn is_strided(&self) -> bool {
        self.0.keys().all(|atoms| atoms.iter().filter(|atom| !atom.is_leaf()).count() <= 1)
    }

    /// Whether the value follows from the counters, with strides that may be symbolic.
    pub fn is_index(&self) -> bool {
        self.is_strided() && !self.has_data()
    }

    /// Whether it is affine, given that a product of leaves counts as one parameter.
    pub fn is_affine(&self) -> bool {
        !self.has_data() && self.is_linear()
    }

    /// Whether it would be affine if its data were counters.
    pub fn is_linear(&self) -> bool {
        self.0.keys().all(|atoms| atoms.len() == 1 || atoms.iter().all(|atom| atom.is_leaf()))
    }

    /// The terms that have a symbolic stride.
    pub fn strided_part(&self) -> Polynomial {
        self.filter(|atoms, _| atoms.len() > 1 && !atoms.iter().all(|atom| atom.is_leaf()))
    }

    /// Whether it is small enough to compute with, which also rules out saturated coefficients.
    pub fn is_tractable(&self) -> bool {
        self.0.len() <= 48
            && self.terms().all(|(atoms, coefficient)| {
                atoms.len() <= 6 && coefficient.unsigned_abs() <= 1 << 63
            })
    }

    /// The quotient, if every coefficient is a multiple of `divisor`.
    pub fn divided(&self, divisor: i128) -> Option<Polynomial> {
        self.terms()
            .map(|(atoms, c)| (c % divisor == 0).then(|| (atoms.to_vec(), c / divisor)))
            .collect()
    }

    /// The quotient by an atom, if every monomial has it.
    pub fn without(&self, atom: Atom) -> Option<Polynomial> {
        let reduce = |(atoms, coefficient): (&[Atom], i128)| {
            let at = atoms.iter().position(|&other| other == atom)?;
            Some(([&atoms[..at], &atoms[at + 1..]].concat(), coefficient))
        };
        self.terms().map(reduce).collect()
    }

    /// The polynomial with the smallest coefficients that is congruent to this one modulo `2^bits`.
    pub fn wrapped(&self, bits: u32) -> Polynomial {
        let wrap = |coefficient: i128| (coefficient << (128 - bits)) >> (128 - bits);
        let is_saturated =
            self.0.values().any(|coefficient| coefficient.unsigned_abs() >= 1 << 126);
        if is_saturated {
            self.clone()
        } else {
            self.terms().map(|(atoms, c)| (atoms.to_vec(), wrap(c))).collect()
        }
    }

    /// The polynomial with `value` in place of `atom`.
    pub fn substitute(&self, atom: Atom, value: &Polynomial) -> Polynomial {
        let term = |(atoms, coefficient): (&[Atom], i128)| {
            let factor = |&other: &Atom| if other == atom { value.clone() } else { other.into() };
            atoms
                .iter()
                .map(factor)
                .fold(Polynomial::from(coefficient), |product, factor| &product * &factor)
        };
        self.terms().map(term).fold(Polynomial::default(), |sum, term| &sum + &term)
    }
}

impl Add for &Polynomial {
    type Output = Polynomial;
    fn add(self, other: &Polynomial) -> Polynomial {
        self.0.clone().into_iter().chain(other.0.clone()).collect()
    }
}

impl Add<i128> for &Polynomial {
    type Output = Polynomial;
    fn add(self, constant: i128) -> Polynomial {
        self + &Polynomial::from(constant)
    }
}

impl Neg for &Polynomial {
    type Output = Polynomial;
    fn neg(self) -> Polynomial {
        self * -1
    }
}

impl Sub for &Polynomial {
    type Output = Polynomial;
    fn sub(self, other: &Polynomial) -> Polynomial {
        self + &-other
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;
    fn mul(self, other: &Polynomial) -> Polynomial {
        let products = self.terms().flat_map(|(a, x)| {
            other.terms().map(move |(b, y)| ([a, b].concat(), x.saturating_mul(y)))
        });
        products.collect()
    }
}

impl Mul<i128> for &Polynomial {
    type Output = Polynomial;
    fn mul(self, factor: i128) -> Polynomial {
        self * &Polynomial::from(factor)
    }
}

/// A statement about polynomials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    AtLeastZero(Polynomial),
    Zero(Polynomial),
    NonZero(Polynomial),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub fn at_most(small: &Polynomial, large: &Polynomial) -> Condition {
        Condition::AtLeastZero(large - small)
    }

    pub fn negated(&self) -> Condition {
        match self {
            Condition::AtLeastZero(value) => Condition::AtLeastZero(&-value + -1),
            Condition::Zero(value) => Condition::NonZero(value.clone()),
            Condition::NonZero(value) => Condition::Zero(value.clone()),
            Condition::All(parts) => Condition::Any(parts.iter().map(Condition::negated).collect()),
            Condition::Any(parts) => Condition::All(parts.iter().map(Condition::negated).collect()),
        }
    }

    pub fn polynomials(&self) -> Vec<&Polynomial> {
        match self {
            Condition::AtLeastZero(value) | Condition::Zero(value) | Condition::NonZero(value) => {
                vec![value]
            }
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().flat_map(Condition::polynomials).collect()
            }
        }
    }

    pub fn is_affine(&self) -> bool {
        self.polynomials().into_iter().all(Polynomial::is_affine)
    }

    /// The parts that must all hold.
    pub fn conjuncts(&self) -> Vec<&Condition> {
        match self {
            Condition::All(parts) => parts.iter().flat_map(Condition::conjuncts).collect(),
            Condition::Any(parts) if parts.len() == 1 => parts[0].conjuncts(),
            _ => vec![self],
        }
    }

    /// Whether the guard can test that it holds for all values of the counters.
    pub fn is_provable(&self) -> bool {
        let is_testable = |part: &Condition| {
            part.is_affine() || matches!(part, Condition::AtLeastZero(value) if value.is_index())
        };
        self.conjuncts().into_iter().all(is_testable)
    }
}
