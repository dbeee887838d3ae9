//! The terms of arithmetic, casts and address computations.

use super::likely::is_a_distance;
use super::polynomial::{Atom, Condition, Polynomial};
use super::symbols::{Form, Need, Symbols, Term};
use crate::heuristics::{SMALL_SIZE, WIDE_MASK};
use crate::llvm::{Opcode::*, Value};

/// The range of `bits`-bit signed integers.
pub fn signed_range(bits: u32) -> (i128, i128) {
    (-(1 << (bits - 1)), (1 << (bits - 1)) - 1)
}

impl Term {
    pub(super) fn constant(value: i128) -> Term {
        Term { value: value.into(), exact: true, ..Term::default() }
    }

    /// A term computed from this one and `others`, which needs what they need.
    pub(super) fn derive(&self, others: &[&Term], value: Polynomial, exact: bool) -> Term {
        let needs =
            others.iter().flat_map(|other| &other.needs).chain(&self.needs).cloned().collect();
        Term { base: None, value, exact, needs }
    }

    /// The term, known to lie in `low..=high`. Only what follows from counters can be made to.
    pub fn confined(mut self, low: i128, high: i128) -> Option<Term> {
        if let Some(constant) = self.value.constant() {
            return (low..=high).contains(&constant).then_some(self);
        }
        self.needs.insert(Need { value: self.value.clone(), low, high });
        (self.value.is_strided() && !self.value.has_unknowns()).then_some(self)
    }
}

/// The smaller of a piece's size and what is `left` after earlier pieces of such a run-time size, as
/// in Rust's `chunks`. Pieces are taken to be whole.
pub(super) fn whole_piece(size: &Term, left: &Term) -> Option<Term> {
    let steps = left.value.strided_part();
    let dwindles = !left.value.is_affine() && steps.terms().all(|(_, factor)| factor < 0);
    (dwindles && size.value.is_affine()).then_some(())?;
    let room = size.derive(&[left], &left.value - &size.value, true).confined(0, i128::MAX)?;
    Some(room.derive(&[], size.value.clone(), size.exact))
}

/// The larger of a length and a position that goes up in run-time steps, which is taken to stay within it.
fn unreached_limit(length: &Term, position: &Term) -> Option<Term> {
    whole_piece(
        &Term::default(),
        &length.derive(&[position], &length.value - &position.value, true),
    )
    .filter(|_| length.value.is_invariant())
    // A small constant is no length, but where a position starts.
    .filter(|_| length.value.constant().is_none_or(|it| it > SMALL_SIZE.into()))
    .map(|room| room.derive(&[], length.value.clone(), length.exact))
}

impl Symbols<'_> {
    /// The term as one number: a pointer's base is added to its offset.
    pub fn numeric(&mut self, value: Value) -> Option<Term> {
        let term = self.term(value);
        if !value.ty().is_pointer() {
            return Some(term);
        }
        let base = term.base?;
        if self.rows.contains_key(&base) {
            return Some(term.derive(&[], &term.value + &self.row_address(base).into(), false));
        }
        let is_null = self.leaves[base].value() == value.ty().zero();
        let address =
            if is_null { term.value.clone() } else { &term.value + &Atom::Leaf(base).into() };
        Some(term.derive(&[], address, false))
    }

    /// The term, equal to the value's bits read as a signed number.
    pub fn signed(&mut self, value: Value) -> Option<Term> {
        let (low, high) = signed_range(self.bits(value)?);
        let term = self.numeric(value)?;
        if term.exact {
            return Some(term);
        }
        let wrapped =
            term.value.constant().map(|constant| (constant - low).rem_euclid(high - low + 1) + low);
        let term =
            Term { value: wrapped.map_or(term.value, Polynomial::from), exact: true, ..term };
        self.bounded(term, low, high)
    }

    /// The term, equal to the value's bits read as an unsigned number.
    pub fn unsigned(&mut self, value: Value) -> Option<Term> {
        let modulus = 1 << self.bits(value)?;
        let term = Term { exact: false, ..self.numeric(value)? };
        if let Some(constant) = term.value.constant() {
            return Some(Term { value: constant.rem_euclid(modulus).into(), ..term });
        }
        if self.data_bounds(&term.value).is_some_and(|(low, high)| low >= 0 && high < modulus) {
            return Some(term);
        }
        if let Some(atom @ Atom::Data(data)) = term.value.as_atom()
            && !self.shares.contains_key(&atom)
        {
            let is_natural =
                self.data[data].as_ref().is_some_and(|(low, _)| low.constant() == Some(0));
            return (is_natural && self.numeric(value)?.exact).then_some(term);
        }
        self.bounded(term, 0, modulus - 1)
    }

    /// Constant bounds of a sum of data with constant bounds.
    fn data_bounds(&self, value: &Polynomial) -> Option<(i128, i128)> {
        value.terms().try_fold((0, 0), |(low, high), (atoms, coefficient)| {
            let (a, b) = match atoms {
                [] => (1, 1),
                [Atom::Data(data)] => {
                    let (low, high) = self.data[*data].as_ref()?;
                    (low.constant()?, high.constant()?)
                }
                _ => return None,
            };
            let (a, b) = (a.checked_mul(coefficient)?, b.checked_mul(coefficient)?);
            Some((a.min(b).checked_add(low)?, a.max(b).checked_add(high)?))
        })
    }

    /// A fresh unknown for a value that depends on data, with what bounds its last operation gives.
    pub(super) fn data_term(&mut self, value: Value) -> Term {
        let constants = |(low, high): (i128, i128)| Some((low.into(), high.into()));
        let operand_bits = || value.operand(0).ty().integer_bits().filter(|&bits| bits <= 16);
        let mask = || value.operand(1).constant().filter(|&mask| mask >= 0).map(i128::from);
        let bounds = match value.opcode().filter(|_| self.bits(value).is_some()) {
            Some(LLVMZExt) => operand_bits().and_then(|bits| constants((0, (1 << bits) - 1))),
            Some(LLVMSExt) => operand_bits().and_then(|bits| constants(signed_range(bits))),
            // What the widest masks allow is far more than any array has.
            Some(LLVMAnd) => {
                mask().filter(|&mask| mask < WIDE_MASK).and_then(|mask| constants((0, mask)))
            }
            Some(LLVMLShr) => {
                let left =
                    self.bits(value).zip(mask()).map(|(bits, shift)| i128::from(bits) - shift);
                left.filter(|left| (1..=16).contains(left) && mask() > Some(0))
                    .and_then(|left| constants((0, (1 << left) - 1)))
            }
            Some(opcode @ (LLVMURem | LLVMSRem)) => {
                let (_, largest) = signed_range(self.bits(value).unwrap_or(64));
                let divisor = self.term(value.operand(1));
                if let Some(divisor) =
                    divisor.confined(1, largest).filter(|divisor| divisor.value.is_invariant())
                {
                    let high = &divisor.value + -1;
                    let is_natural = opcode == LLVMURem || value.operand(0).is(LLVMZExt);
                    let low = if is_natural { Polynomial::default() } else { -&high };
                    return Term { needs: divisor.needs, ..self.unknown(Some((low, high))) };
                }
                None
            }
            Some(LLVMCall) => self.clamp_bounds(value),
            _ => None,
        };
        self.unknown(bounds)
    }

    /// The bounds of `min(max(x, a), b)` and its relatives, for constant `a` and `b`.
    fn clamp_bounds(&self, value: Value) -> Option<(Polynomial, Polynomial)> {
        let limit = |call: Value| {
            Some((
                call.intrinsic().filter(|_| call.operands().len() == 2)?,
                i128::from(call.operand(1).constant()?),
            ))
        };
        let (outer, a) = limit(value)?;
        let inner = limit(value.operand(0));
        let (low, high) = match (&outer[..], inner.as_ref().map(|(name, b)| (&name[..], *b))) {
            ("umin", _) if a >= 0 => (0, a),
            ("smin", Some(("smax", b))) => (b.min(a), a),
            ("smax", Some(("smin", b))) => (a, b.max(a)),
            _ => return None,
        };
        Some((low.into(), high.into()))
    }

    /// The term that follows from the value's own operation, if one does.
    pub(super) fn evaluate(&mut self, value: Value) -> Option<Term> {
        let bits = self.bits(value)?;
        if let Some(constant) = value.constant() {
            return Some(Term::constant(constant.into()));
        }
        let opcode = value.opcode()?;
        let first = || value.operand(0);
        let second = || value.operand(1).constant().map(i128::from);
        match opcode {
            LLVMCall | LLVMSelect | LLVMZExt if let Some(term) = self.unclamped(value) => {
                Some(term)
            }
            LLVMCall if value.ty().is_pointer() => self.temporary(value),
            // The length of a string or of a vector of bytes is one size, and far smaller than its two addresses.
            LLVMSub if !self.is_inside(value) && is_a_distance(value) => None,
            LLVMAdd | LLVMSub | LLVMMul => {
                let (a, b) = (self.term(first()), self.term(value.operand(1)));
                // The guard cannot test a sum with data for wrapping, but it can test the other operand.
                let mut settled = |own: &Term, other: &Term, operand: Value| {
                    let is_alone = !own.exact && other.exact && other.value.has_unknowns();
                    (is_alone && value.has_no_signed_wrap() && !own.value.has_data())
                        .then(|| self.signed(operand))
                        .flatten()
                        .unwrap_or_else(|| own.clone())
                };
                let (a, b) = (settled(&a, &b, first()), settled(&b, &a, value.operand(1)));
                let result = match opcode {
                    LLVMAdd => &a.value + &b.value,
                    LLVMSub => self.with_row_lengths(&a.value - &b.value),
                    _ => &a.value * &b.value,
                };
                Some(a.derive(&[&b], result, a.exact && b.exact && value.has_no_signed_wrap()))
            }
            LLVMOr if value.is_disjoint() => {
                let (a, b) = (self.term(first()), self.term(value.operand(1)));
                Some(a.derive(&[&b], &a.value + &b.value, a.exact && b.exact))
            }
            LLVMShl => {
                let shift = second().filter(|shift| (0..i128::from(bits) - 1).contains(shift))?;
                let a = self.term(first());
                Some(a.derive(&[], &a.value * (1 << shift), a.exact && value.has_no_signed_wrap()))
            }
            LLVMXor if second() == Some(-1) && bits > 1 => {
                let a = self.term(first());
                Some(a.derive(&[], &-&a.value + -1, a.exact))
            }
            // This is how LLVM writes `(i + 1) % 2`.
            LLVMXor
                if let Some(mask) = second().filter(|&mask| mask > 0 && mask & (mask + 1) == 0)
                    && first().is(LLVMAnd)
                    && first().operand(1).constant().map(i128::from) == Some(mask)
                    && !self.is_invariant(value)
                    && !self.term(first()).value.has_data() =>
            {
                let a = self.term(first());
                Some(a.derive(&[], &-&a.value + mask, a.exact))
            }
            LLVMBitCast if first().ty() == value.ty() => Some(self.term(first())),
            LLVMFreeze => {
                // A sum that overflowed is poison no longer, so its flags say nothing.
                let term = self.term(first());
                let is_given = term.value.constant().is_some()
                    || matches!(term.value.as_atom(), Some(Atom::Leaf(_) | Atom::Data(_)));
                Some(Term { exact: term.exact && (is_given || term.base.is_some()), ..term })
            }
            LLVMTrunc | LLVMPtrToInt if self.bits(first())? >= bits && bits > 1 => {
                Some(Term { exact: false, ..self.numeric(first())? })
            }
            LLVMSExt | LLVMZExt if self.bits(first())? == 1 && !self.is_invariant(value) => {
                let (condition, test) = self.condition(first())?;
                self.select(
                    condition,
                    &test,
                    &Term::constant(if opcode == LLVMZExt { 1 } else { -1 }),
                    &Term::constant(0),
                )
            }
            LLVMSExt => {
                let is_narrow_data =
                    self.bits(first())? <= 16 && self.term(first()).value.has_data();
                if is_narrow_data { None } else { self.signed(first()) }
            }
            LLVMZExt
                if value.is_non_negative()
                    && self.term(first()).exact
                    && (self.bits(first())? > 16 || !self.term(first()).value.has_data()) =>
            {
                Some(self.term(first()))
            }
            // A narrow invariant may well have its top bit set, so it is a leaf only once extended.
            LLVMZExt if self.bits(first())? < 32 && self.is_invariant(value) => None,
            // LLVM keeps `i % 4` in a counter of two bits.
            LLVMZExt if let bits @ 2..8 = self.bits(first())? => {
                let whole = Some(self.term(first())).filter(|it| !it.value.has_data())?;
                let above = &self.floor(&whole.value, 1 << bits)? * (1 << bits);
                Some(whole.derive(&[], &whole.value - &above, true))
            }
            LLVMZExt => Some(Term { exact: true, ..self.unsigned(first())? }),
            LLVMAnd if let Some(term) = self.widened_shift(value) => Some(term),
            LLVMAnd if second().is_some_and(|mask| mask >= WIDE_MASK && mask & (mask + 1) == 0) => {
                let a = self.term(first());
                let kept =
                    a.derive(&[], self.wrapped(&a.value, second()?.count_ones().max(32)), true);
                kept.confined(0, second()?)
            }
            LLVMAShr | LLVMLShr | LLVMSDiv if let Some(term) = self.exact_quotient(value, bits) => {
                Some(term)
            }
            LLVMAShr if let Some(term) = self.cut_datum(value, bits) => Some(term),
            LLVMLoad if self.is_exchanged(value) => self.guessing(|it| it.exchanged_field(value)),
            LLVMLoad if let Some(term) = self.reloaded(value) => Some(term),
            LLVMLoad if let Some(term) = self.guessing(|it| it.counter_in_cell(value)) => {
                Some(term)
            }
            LLVMLoad => self.loaded_from_table(value).or_else(|| self.rotation(value)),
            LLVMIntToPtr if self.bits(first()) == Some(bits) => self.rotation(value),
            LLVMGetElementPtr => self.address(value, bits),
            LLVMPHI if self.is_inside(value) => self.phi(value),
            _ if self.is_invariant(value) => None,
            _ => self.piecewise(value, bits),
        }
    }

    /// A shift of 32 bits that LLVM has made one of 64, with a mask for what the upper half leaves in the result.
    fn widened_shift(&mut self, masked: Value) -> Option<Term> {
        let shifted =
            Some(masked.operand(0)).filter(|it| it.is(LLVMLShr) && self.bits(*it) == Some(64))?;
        let shift = shifted.operand(1).constant().filter(|shift| (1..32).contains(shift))?;
        let is_whole = masked.operand(1).constant()? == i64::from(u32::MAX) >> shift;
        let is_wide = i128::from(u32::MAX) >> shift >= WIDE_MASK;
        let wide = (is_whole && is_wide && !self.is_invariant(masked))
            .then(|| self.term(shifted.operand(0)))?;
        let narrow =
            wide.derive(&[], self.wrapped(&wide.value, 32), true).confined(0, u32::MAX.into())?;
        Some(narrow.derive(
            &[],
            self.floor(&narrow.value, 1 << shift).filter(|_| !narrow.value.has_data())?,
            true,
        ))
    }

    fn address(&mut self, value: Value, bits: u32) -> Option<Term> {
        let (indices, constant) = value.offsets(self.graph.function)?;
        let start = self.term(value.operand(0));
        let mut sum = Term { value: &start.value + i128::from(constant), exact: false, ..start };
        for (index, scale) in indices {
            let widened =
                if self.bits(index)? < bits { self.signed(index) } else { Some(self.term(index)) };
            let index = widened.unwrap_or_else(|| self.unknown(None));
            sum = Term {
                base: sum.base,
                ..sum.derive(&[&index], &sum.value + &(&index.value * i128::from(scale)), false)
            };
        }
        sum = self.without_quotients(sum);
        let rows = std::iter::successors(Some(value.stepped_type()), |ty| {
            ty.is_array().then(|| ty.element())
        });
        let sizes =
            rows.filter(|ty| ty.is_array()).map(|ty| i128::from(self.graph.function.size_of(ty)));
        self.row_sizes.entry(sum.base?).or_default().extend(sizes.filter(|&size| size > 0));
        Some(sum)
    }

    /// A shift or division that only undoes a multiplication, as in `(x << 32) >> 32`. Or else one of
    /// a product with a symbolic stride, which stays data unless an address multiplies it back.
    fn exact_quotient(&mut self, value: Value, bits: u32) -> Option<Term> {
        let by = i128::from(value.operand(1).constant()?);
        let divisor = match value.is(LLVMSDiv) {
            true => Some(by).filter(|&by| by > 1),
            false => (1..i128::from(bits) - 1).contains(&by).then(|| 1 << by),
        }?;
        let a = if value.is(LLVMLShr) {
            self.unsigned(value.operand(0))
        } else {
            self.signed(value.operand(0))
        }?;
        if let Some(quotient) = a.value.divided(divisor).filter(|quotient| !quotient.has_data()) {
            let narrow = |need: &Need| match need.value.divided(divisor) {
                Some(value) => Need {
                    value,
                    low: -(-need.low).div_euclid(divisor),
                    high: need.high.div_euclid(divisor),
                },
                None => need.clone(),
            };
            return Some(Term {
                base: None,
                value: quotient,
                exact: true,
                needs: a.needs.iter().map(narrow).collect(),
            });
        }
        if a.value.is_affine() || !a.value.is_index() {
            return None;
        }
        let quotient = self.unknown(None).value;
        self.quotients.insert(quotient.as_atom()?, (a.value.clone(), divisor));
        Some(a.derive(&[], quotient, true))
    }

    /// `(x << 32) >> 29` for a datum: a multiple of its low bits.
    fn cut_datum(&mut self, value: Value, bits: u32) -> Option<Term> {
        let shifted = Some(value.operand(0)).filter(|it| it.is(LLVMShl) && self.is_inside(*it))?;
        let (up, down) = (shifted.operand(1).constant()?, value.operand(1).constant()?);
        let source = shifted.operand(0);
        let is_plain =
            (0..=up).contains(&down) && up < bits.into() && self.term(source).value.has_data();
        let low_bits = is_plain.then(|| self.unknown(None))?;
        self.data_sources.insert(low_bits.value.as_atom()?, (source, bits - up as u32));
        Some(Term { value: &low_bits.value * (1 << (up - down)), ..low_bits })
    }

    /// The offset with `8 * (k * stride / 8)` as `k * stride`, which needs the stride to be a multiple.
    fn without_quotients(&mut self, mut offset: Term) -> Term {
        for (atom, (dividend, divisor)) in self.quotients.clone() {
            let scale = offset.value.coefficient(&[atom]);
            let odd = dividend.filter(|_, coefficient| coefficient % divisor != 0);
            let strides: Vec<Polynomial> = odd
                .terms()
                .map(|(atoms, coefficient)| {
                    [(atoms.iter().copied().filter(|atom| atom.is_leaf()).collect(), coefficient)]
                        .into_iter()
                        .collect()
                })
                .collect();
            if scale == 0
                || scale % divisor != 0
                || strides.iter().any(|stride| stride.constant().is_some())
            {
                continue;
            }
            for stride in strides {
                let whole = &self.form(Form::Floor(stride.clone(), divisor)) * divisor;
                offset.needs.insert(Need { value: &stride - &whole, low: 0, high: 0 });
            }
            offset.value = &(&offset.value - &(&Polynomial::from(atom) * scale))
                + &(&dividend * (scale / divisor));
        }
        offset
    }

    pub(super) fn floor(&mut self, value: &Polynomial, divisor: i128) -> Option<Polynomial> {
        value
            .divided(divisor)
            .or_else(|| value.is_affine().then(|| self.form(Form::Floor(value.clone(), divisor))))
    }

    fn select(&mut self, condition: Condition, test: &Term, a: &Term, b: &Term) -> Option<Term> {
        let shared = a.value.strided_part();
        let (then, otherwise) = (&a.value - &shared, &b.value - &shared);
        let is_affine = condition.is_affine() && then.is_affine() && otherwise.is_affine();
        (is_affine && a.base == b.base).then_some(())?;
        let (a, b) = (self.arm(a, &condition, test), self.arm(b, &condition.negated(), test));
        let chosen = &shared + &self.form(Form::Select(condition, then, otherwise));
        Some(Term { base: a.base, ..test.derive(&[&a, &b], chosen, a.exact && b.exact) })
    }

    /// A term that counts only where a condition holds, like `umin(x, n)` in `x < 0 ? 0 : umin(x, n)`. What it
    /// needs of the tested counters, it needs only there, unless the `test` needs that too.
    fn arm(&mut self, term: &Term, condition: &Condition, test: &Term) -> Term {
        let counters = |this: &Self, value: &Polynomial| {
            this.atoms_within(value)
                .into_iter()
                .filter(|atom| matches!(atom, Atom::Counter(_)))
                .collect::<Vec<_>>()
        };
        let tested: Vec<_> =
            condition.polynomials().into_iter().map(|it| counters(self, it)).collect();
        let narrowed = |need: &Need| {
            let own = counters(self, &need.value);
            if need.low != 0
                || own.is_empty()
                || !need.value.is_affine()
                || !tested.contains(&own)
                || test.needs.contains(need)
            {
                return need.clone();
            }
            Need {
                value: self.form(Form::Select(condition.clone(), need.value.clone(), 0.into())),
                ..*need
            }
        };
        Term { needs: term.needs.iter().map(narrowed).collect(), ..term.clone() }
    }

    /// Divisions by constants, masks, selects, `min`, `max` and `abs`.
    fn piecewise(&mut self, value: Value, bits: u32) -> Option<Term> {
        let opcode = value.opcode()?;
        let first = || value.operand(0);
        let second = || value.operand(1).constant().map(i128::from);
        match opcode {
            LLVMLShr | LLVMAShr => {
                let shift = second().filter(|shift| (1..i128::from(bits)).contains(shift))?;
                let a =
                    if opcode == LLVMLShr { self.unsigned(first()) } else { self.signed(first()) }?;
                Some(a.derive(
                    &[],
                    self.floor(&a.value, 1 << shift).filter(|_| !a.value.has_data())?,
                    true,
                ))
            }
            // Any other lone remainder is better off as a datum with bounds.
            LLVMURem | LLVMSRem if second().is_none() && !self.has_quotient(value) => {
                self.guessing(|it| it.wrapped_around(value))
            }
            LLVMUDiv | LLVMURem | LLVMSDiv | LLVMSRem if second().is_none() => {
                self.guessing(|it| it.divided_by_size(value))
            }
            LLVMUDiv | LLVMURem | LLVMSDiv | LLVMSRem => {
                let divisor = second().filter(|&divisor| divisor > 1)?;
                let is_signed = matches!(opcode, LLVMSDiv | LLVMSRem);
                let a = if is_signed { self.signed(first()) } else { self.unsigned(first()) }
                    .filter(|a| !a.value.has_data())?;
                let mut quotient = self.floor(&a.value, divisor)?;
                if is_signed && a.value.divided(divisor).is_none() {
                    let towards_zero = -&self.floor(&-&a.value, divisor)?;
                    quotient = self.form(Form::Select(
                        Condition::AtLeastZero(a.value.clone()),
                        quotient,
                        towards_zero,
                    ));
                }
                let is_quotient = matches!(opcode, LLVMUDiv | LLVMSDiv);
                Some(a.derive(
                    &[],
                    if is_quotient { quotient } else { &a.value - &(&quotient * divisor) },
                    true,
                ))
            }
            LLVMAnd if bits > 1 => {
                let (a, mask) = (self.term(first()), second()?);
                // The mask keeps the bits from `low` up to, but without, `high`.
                let low = mask & -mask;
                let high = mask + low;
                if mask == 0 || high & (high - 1) != 0 || !a.value.is_affine() {
                    return None;
                }
                let a = match high > WIDE_MASK {
                    true => {
                        let kept = self.wrapped(&a.value, high.trailing_zeros().max(32));
                        Term { value: kept, ..a }.confined(0, high - 1)?
                    }
                    false => a,
                };
                let above = if high == 0 || high > WIDE_MASK {
                    Polynomial::default()
                } else {
                    &self.floor(&a.value, high)? * high
                };
                Some(a.derive(
                    &[],
                    &(&self.floor(&a.value, low)? * low) - &above,
                    high != 0 || a.exact,
                ))
            }
            LLVMSelect if bits > 1 => {
                let (condition, test) = self.condition(first())?;
                let (a, b) = (self.term(value.operand(1)), self.term(value.operand(2)));
                self.select(condition, &test, &a, &b)
            }
            LLVMCall => {
                let name = value.intrinsic()?;
                let (a, b) = match &name[..] {
                    "smin" | "smax" => (self.signed(first())?, self.signed(value.operand(1))?),
                    "umin" | "umax" => (self.unsigned(first())?, self.unsigned(value.operand(1))?),
                    "usub.sat" => {
                        let (a, b) = (self.unsigned(first())?, self.unsigned(value.operand(1))?);
                        (a.derive(&[&b], &a.value - &b.value, false), Term::constant(0))
                    }
                    "abs" => {
                        let a = self.signed(first())?;
                        (a.derive(&[], -&a.value, false), a)
                    }
                    _ => return None,
                };
                let whole = |_: &mut Self| whole_piece(&a, &b).or_else(|| whole_piece(&b, &a));
                if let Some(piece) = name.ends_with("min").then(|| self.guessing(whole)).flatten() {
                    return Some(piece);
                }
                let limit =
                    |_: &mut Self| unreached_limit(&a, &b).or_else(|| unreached_limit(&b, &a));
                if let Some(limit) = name.ends_with("max").then(|| self.guessing(limit)).flatten() {
                    return Some(limit);
                }
                let condition = Condition::at_most(&a.value, &b.value);
                let (then, otherwise) = if name.ends_with("min") { (&a, &b) } else { (&b, &a) };
                self.select(condition, &a.derive(&[&b], 0.into(), true), then, otherwise)
            }
            _ => None,
        }
    }
}
