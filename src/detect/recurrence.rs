//! The terms of PHIs: induction variables, and choices between affine values.

use super::graph::BlockId;
use super::growth::grows;
use super::paths::Outcome;
use super::polynomial::{Atom, Condition, Polynomial};
use super::rows::Row;
use super::symbols::{Form, Leaf, Need, Symbols, Term};
use crate::llvm::{Opcode::*, Value};
use crate::model::LoopId;
use std::collections::BTreeSet;

/// Whether only the low bits matter of a value that is computed from a PHI.
fn is_cut_down(value: Value, phi: Value, depth: u32) -> bool {
    value.users().into_iter().all(|user| match user.opcode() {
        Some(LLVMAdd | LLVMSub | LLVMMul) => depth < 3 && is_cut_down(user, phi, depth + 1),
        _ => user == phi || user.is(LLVMTrunc),
    })
}

/// The value whose low 32 bits this one has, and the mask that it takes them through.
fn low_bits(value: Value) -> (Value, i32) {
    match value.opcode() {
        Some(LLVMTrunc | LLVMZExt | LLVMSExt) => low_bits(value.operand(0)),
        Some(LLVMAnd) if let Some(mask) = value.operand(1).constant() => {
            let (source, earlier) = low_bits(value.operand(0));
            (source, earlier & mask as i32)
        }
        _ => (value, -1),
    }
}

impl Symbols<'_> {
    pub(super) fn phi(&mut self, phi: Value) -> Option<Term> {
        if let Some(field) = self.reloaded_field(phi) {
            return Some(field);
        }
        match self.loop_of_phi(phi) {
            Some(id) if self.span.is_opaque(id) => self.opaque_counter(phi, id),
            Some(id) => self.rotation(phi).or_else(|| self.induction(phi, id)),
            None => {
                // The branches that decide the choice cannot depend on it, except around a loop.
                let pending = self.unknown(None);
                self.terms.insert(phi, pending);
                self.choice(self.graph.home(phi)?, self.incoming(phi))
            }
        }
    }

    fn choice(&mut self, block: BlockId, incoming: Vec<(BlockId, Value)>) -> Option<Term> {
        let arms: Vec<Term> = incoming.iter().map(|&(_, value)| self.term(value)).collect();
        let rows: Vec<Option<Row>> =
            arms.iter().map(|arm| arm.base.map(|base| self.row(base))).collect();
        let family = |row: &Option<Row>| row.as_ref().map(|row| row.family.clone());
        let first =
            arms.first().filter(|_| rows.iter().all(|row| family(row) == family(&rows[0])))?;
        let mut tests = Vec::new();
        let mut merge = |this: &mut Self, values: Vec<&Polynomial>| {
            this.merged(
                block,
                incoming.iter().map(|&(from, _)| from).zip(values).collect(),
                &mut tests,
            )
        };
        let value = merge(self, arms.iter().map(|arm| &arm.value).collect())?;
        let base = match &rows[0] {
            Some(row) if arms.iter().any(|arm| arm.base != first.base) => {
                let number = |at: usize| {
                    merge(self, rows.iter().flatten().map(|row| &row.numbers[at]).collect())
                };
                let numbers = (0..row.numbers.len()).map(number).collect::<Option<_>>()?;
                Some(self.row_base(Row { family: row.family.clone(), numbers }, incoming[0].1))
            }
            _ => first.base,
        };
        let merged = first.derive(
            &arms.iter().chain(&tests).collect::<Vec<_>>(),
            value,
            arms.iter().all(|arm| arm.exact),
        );
        Some(Term { base, ..merged })
    }

    /// The polynomial that is each of `arms` when control comes to `block` from there.
    fn merged(
        &mut self,
        block: BlockId,
        arms: Vec<(BlockId, &Polynomial)>,
        tests: &mut Vec<Term>,
    ) -> Option<Polynomial> {
        let serves_all = |&&(_, one): &&(BlockId, &Polynomial)| {
            arms.iter().all(|&(from, arm)| self.vanishes_on(&(one - arm), from, block, tests))
        };
        if let Some(&(_, general)) = arms.iter().find(serves_all) {
            return Some(general.clone());
        }
        let shared = arms[0].1.strided_part();
        let arms: Vec<_> = arms.into_iter().map(|(from, arm)| (from, arm - &shared)).collect();
        let is_affine =
            arms.iter().all(|(from, arm)| arm.is_affine() && !self.span.opaque.contains(from))
                && self.is_reached_affinely(block);
        is_affine.then(|| &shared + &self.form(Form::Choice(block, arms)))
    }

    /// Whether `difference` is zero whenever control goes from `from` to `to`. That finds the general
    /// formula in `phi [0, if j == 0], [j * n]`.
    fn vanishes_on(
        &mut self,
        difference: &Polynomial,
        from: BlockId,
        to: BlockId,
        tests: &mut Vec<Term>,
    ) -> bool {
        if difference.constant() == Some(0) {
            return true;
        }
        let graph = self.graph;
        let above = |&block: &BlockId| (block > 0).then(|| graph.dominator[block]);
        let arms =
            std::iter::successors(Some(from), above).take_while(|&it| it != graph.dominator[to]);
        let only_entrance = |block: BlockId| {
            let mut entrances =
                graph.predecessors[block].iter().filter(|&&it| !graph.dominates(block, it));
            entrances.next().filter(|_| entrances.next().is_none()).map(|&before| (before, block))
        };
        // An inner loop cannot count from an outer counter that is still being examined.
        let is_examined = difference.atoms().any(|atom| matches!(atom, Atom::Recurrent(_)));
        let is_plain = |&(from, _): &(BlockId, BlockId)| {
            !is_examined || graph.innermost[from] == graph.innermost[to]
        };
        let mut edges =
            [(from, to)].into_iter().chain(arms.filter_map(only_entrance)).filter(is_plain);
        let found = edges.find_map(|(from, to)| {
            let is_fork = self.span.blocks.contains(&from) && self.paths.kept[from].len() > 1;
            let (Condition::Zero(zero), needs) = is_fork.then(|| self.edge(from, to))?? else {
                return None;
            };
            let solves = |(atoms, coefficient): (&[Atom], i128)| {
                let (&[atom], 1 | -1) = (atoms, coefficient) else { return false };
                let solved = &Polynomial::from(atom) - &(&zero * coefficient);
                difference.substitute(atom, &solved).constant() == Some(0)
            };
            (!difference.has_data() && zero.is_affine() && zero.terms().any(solves))
                .then_some(needs)
        });
        found.map(|needs| tests.push(needs)).is_some()
    }

    /// Whether every branch between a block and its dominator is affine.
    fn is_reached_affinely(&mut self, block: BlockId) -> bool {
        let top = self.graph.dominator[block];
        let mut between = BTreeSet::new();
        let mut waiting = self.graph.predecessors[block].clone();
        while let Some(from) = waiting.pop() {
            if self.span.blocks.contains(&from) && between.insert(from) && from != top {
                waiting.extend(&self.graph.predecessors[from]);
            }
        }
        between.into_iter().all(|from| self.branches_affinely(from))
    }

    /// The value of a header's PHI in the first iteration.
    pub(super) fn start(&mut self, phi: Value, id: LoopId) -> Option<Term> {
        let header = self.graph[id].header;
        if header != self.span.entry {
            return self.choice(
                header,
                self.incoming(phi).into_iter().filter(|&(from, _)| from < header).collect(),
            );
        }
        Some(match self.entry_leaf(phi) {
            Leaf::Outside(value) => self.term(value),
            start => {
                let leaf = self.number(start);
                self.leaf_term(leaf)
            }
        })
    }

    /// The value that a header's PHI takes on every way into its loop.
    pub(super) fn first_value(&self, phi: Value, id: LoopId) -> Option<Value> {
        let header = self.graph[id].header;
        if header == self.span.entry {
            return if let Leaf::Outside(value) = self.entry_leaf(phi) {
                Some(value)
            } else {
                None
            };
        }
        let mut values = self
            .incoming(phi)
            .into_iter()
            .filter(|&(from, _)| from < header)
            .map(|(_, value)| self.resolve(value));
        let first = values.next()?;
        values.all(|other| other == first).then_some(first)
    }

    /// The value that a header's PHI takes from every latch.
    pub(super) fn next(&self, phi: Value, id: LoopId) -> Option<Value> {
        let mut values = self
            .incoming(phi)
            .into_iter()
            .filter(|(from, _)| self.graph[id].blocks.contains(from))
            .map(|(_, value)| value);
        let first = values.next()?;
        values.all(|other| other == first).then_some(first)
    }

    /// The value of a loop's counter in its first iteration.
    ///
    /// With natural counters, `for (j = i + 1; ...; j++)` counts from `i + 1` as the source does, so
    /// that subscripts stay simple when loops are permuted. Otherwise every loop counts from 0. So does one
    /// that starts at a constant, and so with its first tile; the loops that start from it shift along.
    pub fn origin(&mut self, id: LoopId) -> Polynomial {
        if let Some(known) = self.origins.get(&id) {
            return known.clone();
        }
        let phis = self.graph.blocks[self.graph[id].header]
            .phis()
            .filter(|_| self.optimistic)
            .collect::<Vec<_>>();
        let is_outer = |graph: &super::Graph, atoms: &[Atom]| match atoms {
            [] => true,
            [Atom::Counter(outer)] => graph[*outer].blocks.contains(&graph[id].header),
            _ => false,
        };
        let mut candidates = Vec::new();
        for phi in phis {
            let Some((step @ (1 | -1), _)) = self.increment(phi, id) else { continue };
            let Some(start) = self.start(phi, id) else { continue };
            if start.value.atoms().any(|atom| matches!(atom, Atom::Recurrent(_))) {
                continue;
            }
            let graph = self.graph;
            let origin = start
                .value
                .filter(|atoms, coefficient| is_outer(graph, atoms) && coefficient.abs() <= 8);
            candidates.push((
                phi.users().len() < 2,
                step < 0,
                origin.atoms().count(),
                &origin * i128::from(step),
            ));
        }
        let start = candidates.into_iter().min().map(|candidate| candidate.3).unwrap_or_default();
        start.atoms().for_each(|atom| {
            if let Atom::Counter(outer) = atom {
                self.origin(outer);
            }
        });
        let inherited = |atom: Atom| match atom {
            Atom::Counter(outer) => {
                Some(start.coefficient(&[atom]) * self.shifts.get(&outer).unwrap_or(&0))
            }
            _ => None,
        };
        let shift = start
            .atoms()
            .filter_map(inherited)
            .reduce(|all, more| all + more)
            .unwrap_or(start.coefficient(&[]));
        self.shifts.insert(id, shift);
        let origin = &start + -shift;
        self.origins.entry(id).or_insert(origin).clone()
    }

    /// A loop's counter in its last iteration, if it has one exit with a plain bound.
    pub(super) fn last_value(&mut self, id: LoopId) -> Option<Term> {
        let (blocks, paths) = (&self.graph[id].blocks, self.paths);
        let leaving = |&from: &BlockId| {
            paths.kept[from].iter().filter(|to| !blocks.contains(to)).map(move |&to| (from, to))
        };
        let [(from, to)] = blocks.iter().flat_map(leaving).collect::<Vec<_>>()[..] else {
            return None;
        };
        // What the exit needs is assumed where it is taken.
        let (condition, _) = self.edge(from, to).filter(|_| self.graph[id].latches == [from])?;
        let counter = Atom::Counter(id);
        let (Condition::Zero(distance) | Condition::AtLeastZero(distance)) = &condition else {
            return None;
        };
        let step = Some(distance.coefficient(&[counter]))
            .filter(|&step| step > 0 || step < 0 && matches!(condition, Condition::Zero(_)))?;
        let last = &Polynomial::from(counter) - &distance.divided(step)?;
        let rest = Term::default()
            .derive(&[], &last - &self.origin(id), true)
            .confined(0, i64::MAX.into())?;
        (last
            .atoms()
            .all(|atom| atom != counter && matches!(atom, Atom::Leaf(_) | Atom::Counter(_))))
        .then(|| rest.derive(&[], last.clone(), true))
    }

    /// The term with the counters of the loops inside `id` at their last values. A pointer that an inner
    /// loop bumps then moves by a fixed amount in the outer one.
    fn after_inner_loops(&mut self, mut term: Term, id: LoopId) -> Term {
        let graph = self.graph;
        for inner in self.span.loops(graph).collect::<Vec<_>>().into_iter().rev() {
            let counter = Atom::Counter(inner);
            let is_used = inner != id
                && graph[id].blocks.contains(&graph[inner].header)
                && term.value.atoms().any(|atom| atom == counter);
            if let Some(last) = is_used.then(|| self.last_value(inner)).flatten() {
                term = Term {
                    base: term.base,
                    ..term.derive(&[&last], term.value.substitute(counter, &last.value), term.exact)
                };
            }
        }
        term
    }

    /// LLVM widens a counter that starts at `-radius` with zeros if it only uses the narrow part. Its start
    /// is then that much below a power of two.
    fn wrapped_start(&mut self, start: Value) -> Option<Term> {
        let narrow = Some(start).filter(|it| it.is(LLVMZExt) && !it.is_non_negative())?.operand(0);
        let (modulus, term) =
            (1 << self.bits(narrow).filter(|&bits| bits >= 32)?, self.term(narrow));
        let is_negative = term.value.terms().all(|(_, factor)| factor < 0);
        (is_negative && term.value.is_invariant()).then_some(())?;
        term.derive(&[], &term.value + modulus, true).confined(0, modulus - 1)
    }

    /// Whether a loop has rare events, which leave its PHIs with values that are not known to agree.
    fn has_events(&self, id: LoopId) -> bool {
        let is_own = |it: &Outcome| {
            self.graph.home(it.0).is_some_and(|home| self.graph.innermost[home] == Some(id))
        };
        self.may_guess() && (grows(self.graph, id) || self.paths.settled.iter().any(is_own))
    }

    /// The term of a PHI for what is loaded again after a vector has grown. While it does not grow, the next value
    /// is invariant, and the guard can test that the first is the same.
    fn never_reloaded(&mut self, id: LoopId, start: &Term, next: &Term) -> Option<Term> {
        let is_fixed = |atom: &Atom| match *atom {
            Atom::Form(form) => matches!(self.forms[form], Form::Floor(..)),
            _ => atom.is_leaf(),
        };
        let is_plain = |it: &&Term| {
            self.atoms_of(it).iter().all(is_fixed)
                && it.base.is_none_or(|base| !self.rows.contains_key(&base))
        };
        ([start, next].iter().all(is_plain) && self.has_events(id)).then_some(())?;
        let [first, later] = [start, next].map(|it| {
            it.base.map_or(it.value.clone(), |base| &it.value + &Atom::Leaf(base).into())
        });
        let agreement = start.derive(&[next], &later - &first, true).confined(0, 0)?;
        Some(Term { needs: agreement.needs, ..start.clone() })
    }

    /// Whether a difference is zero, or is between two widths of one value, such as `n & ~7` in 32 and in 64 bits.
    fn is_likely_zero(&self, difference: &Polynomial) -> bool {
        let side = |sign: i128| {
            let atom = (&difference.filter(|_, it| it.signum() == sign) * sign).as_atom();
            let Some(Atom::Leaf(leaf)) = atom else { return None };
            Some(low_bits(self.leaves[leaf].value()))
        };
        difference.constant() == Some(0)
            || self.optimistic && side(1).is_some_and(|one| Some(one) == side(-1))
    }

    /// For a truth value that tells a loop's first iteration from the others: the loop, and the value in the first.
    pub(super) fn first_flag(&mut self, phi: Value) -> Option<(LoopId, bool)> {
        (phi.is(LLVMPHI) && self.bits(phi) == Some(1)).then_some(())?;
        let id = self.loop_of_phi(phi).filter(|&id| self.span.has_loop(self.graph, id))?;
        let [first, later] = [self.first_value(phi, id)?, self.next(phi, id)?].map(Value::constant);
        (first? != later?).then_some((id, first? != 0))
    }

    /// Whether such a flag ends a loop. That is how LLVM counts to two.
    fn runs_twice(&mut self, id: LoopId) -> bool {
        let [latch] = self.graph[id].latches[..] else { return false };
        let stays = self.graph.successors[latch][0] == self.graph[id].header;
        let test = self.graph.blocks[latch].terminator().condition();
        test.and_then(|it| self.first_flag(it)) == Some((id, stays))
    }

    fn induction(&mut self, phi: Value, id: LoopId) -> Option<Term> {
        let (start, next) = (self.start(phi, id)?, self.next(phi, id)?);
        if let Some((first, second)) = start.value.constant().zip(next.constant())
            && self.bits(phi) > Some(1)
            && self.runs_twice(id)
        {
            let steps = &Polynomial::from(Atom::Counter(id)) - &self.origin(id);
            let value = &(&steps * (i128::from(second) - first)) + first;
            return Some(start.derive(&[], value, start.exact));
        }
        let first =
            self.first_value(phi, id).filter(|_| self.optimistic && is_cut_down(phi, phi, 0));
        let start = first.and_then(|it| self.wrapped_start(it)).unwrap_or(start);
        if let Some(left) = self.guessing(|it| it.what_is_left(phi, id, &start)) {
            return Some(left);
        }
        let itself = Atom::Recurrent(self.depth as usize);
        self.terms.insert(
            phi,
            Term { base: start.base, value: itself.into(), exact: true, needs: BTreeSet::new() },
        );
        let next = match self.increment(phi, id) {
            Some((step, exact)) => {
                Term::default().derive(&[], &Polynomial::from(itself) + i128::from(step), exact)
            }
            None => self.term(next),
        };
        let mut next = self.after_inner_loops(next, id);
        let provisional: Vec<Value> = self
            .terms
            .iter()
            .filter(|(_, term)| self.atoms_of(term).contains(&itself))
            .map(|(&value, _)| value)
            .collect();
        provisional.iter().for_each(|value| _ = self.terms.remove(value));

        if next.value.has_data() || start.value.has_data() {
            return None;
        }
        if let Some(same) = self.guessing(|it| it.never_reloaded(id, &start, &next)) {
            return Some(same);
        }
        let counter = Atom::Counter(id);
        let origin = self.origin(id);
        let step = next.derive(&[], &next.value - &itself.into(), false);
        let varies = |atom: &Atom| match *atom {
            Atom::Counter(inner) => self.graph[id].blocks.contains(&self.graph[inner].header),
            Atom::Form(form) => {
                matches!(self.forms[form], Form::Choice(block, _) if self.graph[id].blocks.contains(&block))
            }
            Atom::Recurrent(_) => true,
            Atom::Leaf(_) | Atom::Data(_) | Atom::Step(_) => false,
        };
        let mut base = start.base;
        // What a step needs must hold in all earlier iterations. If it is linear, the two ends suffice.
        let is_linear = |need: &Need| {
            let is_plain = |it: Atom| it == counter || it.is_leaf();
            self.may_guess() && need.value.is_index() && need.value.atoms().all(is_plain)
        };
        let (linear, needs): (BTreeSet<_>, _) = step.needs.iter().cloned().partition(is_linear);
        let step = Term { needs, ..step };
        let value = if next.base == start.base && !self.atoms_of(&step).iter().any(varies) {
            let at_first =
                |need: &Need| Need { value: need.value.substitute(counter, &origin), ..*need };
            next.needs.extend(linear.iter().map(at_first));
            &start.value + &(&step.value * &(&Polynomial::from(counter) - &origin))
        } else {
            // A PHI that lags one iteration behind an induction variable, such as the wide copy of a
            // narrow counter, or the row that the iteration before has loaded. What it needs lags too.
            let is_plain = self.atoms_of(&next).iter().all(|atom| match atom {
                Atom::Form(_) => !self.atoms_within(&(*atom).into()).iter().any(varies),
                _ => *atom == counter || !atom.is_data() && !varies(atom),
            });
            let earlier =
                |value: &Polynomial| value.substitute(counter, &(&Polynomial::from(counter) + -1));
            let lag = |need: &Need| Need { value: earlier(&need.value), ..*need };
            next.needs = next.needs.iter().map(lag).collect();
            let lagging = earlier(&next.value);
            let gap = &lagging.substitute(counter, &origin) - &start.value;
            (is_plain && (self.is_likely_zero(&gap) || self.has_events(id))).then_some(())?;
            next.needs.extend(Term::default().derive(&[], gap, true).confined(0, 0)?.needs);
            if next.base != start.base || next.base.is_some_and(|it| self.rows.contains_key(&it)) {
                let Row { family, numbers } = self.row(next.base?);
                let numbers: Vec<Polynomial> = numbers.iter().map(earlier).collect();
                let first = numbers.iter().map(|it| it.substitute(counter, &origin)).collect();
                (self.row(start.base?) == Row { family: family.clone(), numbers: first })
                    .then_some(())?;
                base = Some(self.row_base(Row { family, numbers }, phi));
            }
            lagging
        };
        Some(Term { base, ..start.derive(&[&next], value, start.exact && next.exact) })
            .filter(|term| term.value.is_index())
    }
}
