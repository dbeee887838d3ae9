//! Comparisons and branches as conditions on polynomials.

use super::arithmetic::{signed_range, whole_piece};
use super::graph::BlockId;
use super::polynomial::{Atom, Condition, Polynomial};
use super::symbols::{Symbols, Term, field_of};
use crate::limits::{MAX_CHAIN, MAX_COMPARISONS};
use crate::llvm::{Opcode::*, Predicate, Predicate::*, Value};

/// A condition, and a term that carries what it needs.
pub type Test = (Condition, Term);

impl Symbols<'_> {
    /// When an `i1` is true, unless that depends on data.
    pub fn condition(&mut self, value: Value) -> Option<Test> {
        self.condition_within(value, &mut (4 * MAX_COMPARISONS))
            .filter(|(condition, _)| condition.polynomials().len() <= MAX_COMPARISONS)
    }

    fn condition_within(&mut self, value: Value, fuel: &mut usize) -> Option<Test> {
        let value = self.resolve(value);
        *fuel = fuel.checked_sub(1).filter(|_| self.depth < MAX_CHAIN && !value.is_undefined())?;
        if let Some(holds) = value.constant().map(|it| it != 0).or(self.paths.outcome(value)) {
            return Some((
                if !holds { Condition::Any(Vec::new()) } else { Condition::All(Vec::new()) },
                Term::default(),
            ));
        }
        let is_flag = self.is_flag(value, 0);
        (!is_flag)
            .then(|| self.logic(value, fuel))
            .flatten()
            .filter(|(condition, _)| condition.polynomials().iter().all(|part| part.is_index()))
            .or_else(|| {
                let term = self.term(value);
                (term.exact && term.value.is_affine()).then(|| {
                    // True is -1, and an order keeps both outcomes convex.
                    let is_true = Condition::AtLeastZero(term.value.clone()).negated();
                    (
                        if self.optimistic {
                            is_true
                        } else {
                            Condition::NonZero(term.value.clone())
                        },
                        term,
                    )
                })
            })
    }

    /// Whether a value is a fixed test for equality, or several, that says nothing of the loops' bounds. It is
    /// best taken as a whole, since `x != 0` is two cases to isl. So is a test of two elements of arrays, which may
    /// have any value.
    fn is_flag(&mut self, value: Value, depth: usize) -> bool {
        let is_size = |side: Value| self.paths.sizes.contains(&side) && !side.ty().is_pointer();
        let is_equality = value.is(LLVMICmp)
            && matches!(value.predicate(), LLVMIntEQ | LLVMIntNE)
            && !value.operands().into_iter().any(is_size);
        let is_element =
            |side: Value| side.is(LLVMLoad) && field_of(self.graph, side.operand(0)).is_none();
        let is_of_data = value.is(LLVMICmp)
            && self.bits(value.operand(0)) == Some(64)
            && matches!(value.predicate(), LLVMIntULT | LLVMIntULE | LLVMIntUGT | LLVMIntUGE)
            && value.operands().into_iter().all(is_element);
        let is_of_flags = depth < MAX_COMPARISONS
            && (value.is(LLVMAnd) || value.is(LLVMOr))
            && value.operands().into_iter().all(|part| self.is_flag(part, depth + 1));
        self.optimistic && (is_equality || is_of_data || is_of_flags) && self.is_invariant(value)
    }

    fn logic(&mut self, value: Value, fuel: &mut usize) -> Option<Test> {
        let opcode = value.opcode()?;
        if opcode == LLVMICmp {
            return self.comparison(value.predicate(), value.operand(0), value.operand(1));
        }
        if let Some((id, holds)) = self.first_flag(value) {
            let is_first = Condition::at_most(&Atom::Counter(id).into(), &self.origin(id));
            return Some((if holds { is_first } else { is_first.negated() }, Term::constant(0)));
        }
        if let Some((id, starts_true)) = self.toggled_flag(value) {
            let is_even = Condition::Zero(self.turn(id, 2, 0));
            return Some((
                if starts_true { is_even } else { is_even.negated() },
                Term::constant(0),
            ));
        }
        if opcode == LLVMTrunc && !self.is_invariant(value) {
            let whole = self.numeric(value.operand(0)).filter(|it| !it.value.has_data())?;
            let parity = &whole.value - &(&self.floor(&whole.value, 2)? * 2);
            return Some((Condition::AtLeastZero(&parity + -1), whole));
        }
        if !matches!(opcode, LLVMAnd | LLVMOr | LLVMXor | LLVMSelect | LLVMFreeze) {
            return None;
        }
        let parts: Vec<Test> = value
            .operands()
            .into_iter()
            .map(|part| self.condition_within(part, fuel))
            .collect::<Option<_>>()?;
        let needs = Term::default().derive(
            &parts.iter().map(|(_, term)| term).collect::<Vec<_>>(),
            0.into(),
            true,
        );
        let part = |at: usize| parts[at].0.clone();
        let constant = |at: usize| value.operand(at).constant();
        let choose = |test: Condition, a, b| {
            Condition::Any(vec![
                Condition::All(vec![test.negated(), b]),
                Condition::All(vec![test, a]),
            ])
        };
        let condition = match opcode {
            LLVMAnd => Condition::All(vec![part(0), part(1)]),
            LLVMOr => Condition::Any(vec![part(0), part(1)]),
            LLVMXor if constant(1) == Some(-1) => part(0).negated(),
            LLVMXor => choose(part(0), part(1).negated(), part(1)),
            LLVMSelect if constant(2) == Some(0) => Condition::All(vec![part(0), part(1)]),
            LLVMSelect if constant(1) == Some(-1) => Condition::Any(vec![part(0), part(2)]),
            LLVMSelect => choose(part(0), part(1), part(2)),
            _ => part(0),
        };
        Some((condition, needs))
    }

    /// When a comparison is true. Unlike a [`Symbols::condition`], that may depend on data.
    pub fn comparison(&mut self, predicate: Predicate, left: Value, right: Value) -> Option<Test> {
        let bits = self.bits(left)?;
        let (small, large) = match predicate {
            LLVMIntEQ | LLVMIntNE => {
                let (a, b) = (self.numeric(left)?, self.numeric(right)?);
                let difference = a.derive(&[&b], self.with_row_lengths(&a.value - &b.value), true);
                let difference = if a.exact && b.exact {
                    difference
                } else {
                    difference.confined(1 - (1 << bits), (1 << bits) - 1)?
                };
                let equal = Condition::Zero(difference.value.clone());
                return Some((
                    if predicate == LLVMIntEQ { equal } else { equal.negated() },
                    difference,
                ));
            }
            LLVMIntSLT | LLVMIntSLE | LLVMIntULT | LLVMIntULE => (left, right),
            _ => (right, left),
        };
        let gap =
            i128::from(matches!(predicate, LLVMIntSLT | LLVMIntSGT | LLVMIntULT | LLVMIntUGT));
        let ordered = |a: &Term, b: &Term| Condition::at_most(&(&a.value + gap), &b.value);
        let is_signed = matches!(predicate, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
        let (a, b) = (self.numeric(small)?, self.numeric(large)?);
        let rank = |term: &Term| {
            u8::from(term.value.is_invariant()) + u8::from(term.value.constant().is_some())
        };
        let is_negative = |term: &Term| term.value.constant().is_some_and(|constant| constant < 0);
        let is_address = |term: &Term| {
            term.value.atoms().any(|atom| matches!(atom, Atom::Leaf(leaf) if self.leaves[leaf].value().ty().is_pointer()))
        };
        if !is_signed
            && !is_negative(&a)
            && !is_negative(&b)
            && (rank(&a) == rank(&b) || is_address(&a) || bits < 32)
        {
            let (a, b) = (self.unsigned(small)?, self.unsigned(large)?);
            return Some((ordered(&a, &b), a.derive(&[&b], 0.into(), true)));
        }
        let (a, b) = (self.signed(small)?, self.signed(large)?);
        if is_signed {
            return Some((ordered(&a, &b), a.derive(&[&b], 0.into(), true)));
        }
        // An unsigned comparison with a limit is how LLVM writes a range test, so the other side
        // may be negative, which makes it larger than any limit that is not.
        let natural = |term: &Term| Condition::AtLeastZero(term.value.clone());
        let (_, largest) = signed_range(bits);
        let (condition, limit) = match rank(&b) >= rank(&a) {
            true if is_negative(&b) => {
                (Condition::Any(vec![natural(&a), ordered(&a, &b)]), b.clone())
            }
            true => (
                Condition::All(vec![natural(&a), ordered(&a, &b)]),
                b.clone().confined(0, largest)?,
            ),
            false if is_negative(&a) => {
                (Condition::All(vec![natural(&b).negated(), ordered(&a, &b)]), a.clone())
            }
            false => (
                Condition::Any(vec![natural(&b).negated(), ordered(&a, &b)]),
                a.clone().confined(0, largest)?,
            ),
        };
        Some((condition, limit.derive(&[&a, &b], 0.into(), true)))
    }

    /// Takes `length == i * size`, the test for an empty piece after earlier ones of a run-time size, to fail.
    fn with_a_piece_left(&mut self, (condition, needs): Test) -> Test {
        let left = match &condition {
            Condition::Zero(left) | Condition::NonZero(left) if left.terms().count() == 2 => left,
            _ => return (condition, needs),
        };
        let one = Term::default().derive(&[], 1.into(), true);
        let left = [left.clone(), -left].map(|it| needs.derive(&[], it, true));
        let is_left = Condition::All(Vec::new());
        match self.guessing(|_| left.iter().find_map(|left| whole_piece(&one, left))) {
            Some(needs) if matches!(condition, Condition::Zero(_)) => (is_left.negated(), needs),
            Some(needs) => (is_left, needs),
            None => (condition, needs),
        }
    }

    /// When control that leaves `from` goes to `to`, unless that depends on data.
    pub fn edge(&mut self, from: BlockId, to: BlockId) -> Option<Test> {
        let terminator = self.graph.blocks[from].terminator();
        let targets = &self.graph.successors[from];
        let Some(tested) =
            terminator.condition().filter(|_| targets.iter().any(|&other| other != to))
        else {
            return Some((Condition::All(Vec::new()), Term::default()));
        };
        if terminator.is(LLVMBr) {
            let test = self.condition(tested)?;
            let kept = &self.paths.kept[from];
            let ended = self.graph.innermost[from].filter(|&id| {
                self.span.has_loop(self.graph, id)
                    && kept.iter().any(|to| !self.graph[id].blocks.contains(to))
            });
            let (condition, needs) = match ended {
                Some(id) => self.counted(test, id),
                None => self.with_a_piece_left(test),
            };
            return Some((if targets[0] == to { condition } else { condition.negated() }, needs));
        }
        let term = self
            .signed(tested)
            .filter(|term| term.value.is_affine() && targets.len() <= MAX_COMPARISONS)?;
        let cases = |here: bool| -> Option<Vec<Condition>> {
            let case = |at| {
                Some(Condition::Zero(
                    &term.value + -i128::from(terminator.case_value(at).constant()?),
                ))
            };
            (1..targets.len()).filter(|&at| (targets[at] == to) == here).map(case).collect()
        };
        let condition = if targets[0] == to {
            Condition::Any(cases(false)?).negated()
        } else {
            Condition::Any(cases(true)?)
        };
        Some((condition, term))
    }

    /// Whether the choice among the block's kept successors is affine.
    pub fn branches_affinely(&mut self, block: BlockId) -> bool {
        let kept = &self.paths.kept[block];
        kept.len() < 2
            || kept.iter().all(|&to| {
                self.edge(block, to).is_some_and(|(condition, _)| {
                    self.note_strides(&condition);
                    condition.is_affine()
                })
            })
    }

    /// Notes the factors of the counters in a condition, unless they are sizes, as in `i * n + j < total`.
    fn note_strides(&mut self, condition: &Condition) {
        for (atoms, _) in condition.polynomials().into_iter().flat_map(Polynomial::terms) {
            if let [Atom::Leaf(leaf), Atom::Counter(_)] = atoms {
                let stride = self.leaves[*leaf].value();
                self.strides.extend((!self.paths.sizes.contains(&stride)).then_some(stride));
            }
        }
    }

    /// LLVM writes a bounds check as `counter != limit`. The guard can test that the counter stays below.
    fn short_of(&mut self, stays: Condition, block: BlockId) -> Condition {
        let (Condition::NonZero(gap), Some(id)) = (&stays, self.graph.innermost[block]) else {
            return stays;
        };
        let moves = gap.terms().filter(|(atoms, _)| atoms.contains(&Atom::Counter(id)));
        let step: i128 = moves.map(|(_, factor)| factor).sum();
        if gap.is_affine() || !gap.is_index() || step.abs() != 1 || !self.may_guess() {
            return stays;
        }
        self.has_guessed = true;
        Condition::AtLeastZero(&(gap * -step) + -1)
    }

    /// The conditions under which control avoids the edges that are set aside at `block`.
    /// `None` if the guard cannot establish them.
    pub fn staying(&mut self, block: BlockId) -> Option<Vec<Test>> {
        let paths = self.paths;
        let aside = self.graph.successors[block]
            .iter()
            .filter(|&&to| !paths.kept[block].contains(&to) && !paths.is_impossible(to));
        let own = paths.settled.iter().filter(|it| self.graph.home(it.0) == Some(block));
        let settled = own.map(|&(test, outcome)| {
            let (holds, needs) = self.logic(test, &mut (4 * MAX_COMPARISONS))?;
            Some((if outcome { holds } else { holds.negated() }, needs))
                .filter(|it| it.0.is_affine())
        });
        let settled: Vec<Option<Test>> = settled.collect();
        aside
            .map(|&to| {
                self.edge(block, to)
                    .map(|(taken, needs)| (self.short_of(taken.negated(), block), needs))
                    .filter(|(stays, _)| stays.is_provable())
            })
            .chain(settled)
            .collect()
    }
}
