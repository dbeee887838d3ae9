//! Polynomials and conditions as isl functions and sets.

use super::Lifter;
use crate::detect::{Atom, Condition, Form, Polynomial, refuse};
use crate::isl::{Dim, Map, PwAff, Set};
use crate::limits::MAX_PIECES;
use crate::limits::Measure;
use crate::llvm::Opcode;
use crate::model::{Index, InputId, Invariant, LoopId, Parameter};
use crate::report::{GiveUp, Refusal};
use std::collections::BTreeMap;

const TOO_MANY_PIECES: GiveUp = GiveUp::Limit("a bound or condition has more than 24 cases");

/// A function on the shared space, as a function on a statement's domain.
pub fn on_domain(function: &PwAff, domain: &Set) -> PwAff {
    let depth = domain.dim(Dim::Out);
    let all = function.domain().dim(Dim::Out);
    let function = function.drop_dims(Dim::In, depth, all - depth).named(&domain.name());
    let single = if function.pieces() == 1 {
        function.formulas().pop()
    } else {
        function.one_formula_on(domain)
    };
    single.unwrap_or_else(|| function.gist(domain))
}

impl Lifter<'_, '_> {
    /// The dimension of a loop's counter.
    pub(super) fn depth_of(&self, id: LoopId) -> usize {
        self.loops_around(self.graph[id].header).len() - 1
    }

    pub(super) fn factors(&mut self, atoms: &[Atom]) -> Vec<InputId> {
        atoms
            .iter()
            .filter_map(
                |atom| if let Atom::Leaf(leaf) = atom { Some(self.input(*leaf)) } else { None },
            )
            .collect()
    }

    fn parameter(&mut self, atoms: &[Atom]) -> Result<PwAff, GiveUp> {
        let factors = self.factors(atoms);
        if let Some(known) = self.parameters.iter().find(|parameter| parameter.factors == factors) {
            return Ok(PwAff::parameter(&self.space, &known.name));
        }
        self.style.limits.check(Measure::Parameters, self.parameters.len() + 1)?;
        let values: Vec<_> =
            factors.iter().map(|input| self.region.symbols.leaves[input.0].value()).collect();
        let (mut name, mut loaded_from) = (String::new(), String::new());
        if let [value] = values[..] {
            name = value.name();
            if value.is(Opcode::LLVMLoad) {
                let base = self.region.symbols.term(value.operand(0)).base;
                loaded_from = base
                    .map(|leaf| self.region.symbols.leaves[leaf].value().name())
                    .unwrap_or_default();
            }
        }
        let name = self.names.parameter(&name, self.parameters.len(), &loaded_from);
        log::trace!("{name} is {:?}", values.iter().map(|it| it.text()).collect::<Vec<_>>());
        let spelled = |value: &crate::llvm::Value| {
            format!("%{}", Some(value.name()).filter(|own| !own.is_empty()).unwrap_or(name.clone()))
        };
        let text = values.iter().map(spelled).collect::<Vec<_>>().join(" * ");
        self.parameters.push(Parameter { name: name.clone(), factors, text });
        Ok(PwAff::parameter(&self.space, &name))
    }

    /// The relation that sets a loop's counter to its last value and keeps the other dimensions.
    pub(super) fn at_last_iteration(&self, id: LoopId) -> Map {
        let depth = self.depth_of(id);
        let coordinate = |at| {
            if at == depth { self.last[&id].clone() } else { PwAff::dimension(&self.space, at) }
        };
        Map::from_functions(
            &self.space,
            &(0..self.space.dim(Dim::Out)).map(coordinate).collect::<Vec<_>>(),
        )
    }

    /// A function that is defined within the loops `home`, as seen from within the loops `at`.
    fn seen_from(&self, function: PwAff, home: &[LoopId], at: &[LoopId]) -> Result<PwAff, GiveUp> {
        home.iter().rev().filter(|id| !at.contains(id)).try_fold(
            function,
            |function, id| match self.last.contains_key(id) {
                true => Ok(function.substitute(self.depth_of(*id), &self.last[id]).coalesce()),
                false => Err(Refusal::IrregularControl.into()),
            },
        )
    }

    fn atom(&mut self, atom: Atom, at: &[LoopId]) -> Result<PwAff, GiveUp> {
        let form = match atom {
            Atom::Counter(id) => {
                let counter = PwAff::dimension(&self.space, self.depth_of(id));
                return self.seen_from(counter, &self.loops_around(self.graph[id].header), at);
            }
            Atom::Form(form) => self.region.symbols.forms[form].clone(),
            Atom::Data(_) | Atom::Step(_) => {
                let itself = || PwAff::parameter(&self.space, &super::ranges::name_of(atom));
                return Ok(self.ranges.stand_ins.get(&atom).cloned().unwrap_or_else(itself));
            }
            _ => unreachable!("{atom:?} is not part of an affine polynomial"),
        };
        match form {
            Form::Floor(value, divisor) => Ok(self.function(&value, at)?.floor_div(divisor)),
            Form::Select(condition, then, otherwise) => {
                let holds = self.set(&condition, at)?;
                let then = self.function(&then, at)?.restrict(&holds);
                Ok(then
                    .union(&self.function(&otherwise, at)?.restrict(&holds.complement()))
                    .coalesce())
            }
            Form::Choice(block, arms) => {
                let mut home = self.loops_around(block);
                home.retain(|&id| self.graph[id].header != block);
                let mut chosen = PwAff::constant(&self.space, 0).restrict(&self.space.nothing());
                for (from, value) in arms {
                    let Some(edge) =
                        self.edges.iter().find(|edge| (edge.from, edge.to) == (from, block))
                    else {
                        return refuse(
                            Refusal::NonAffineAccess,
                            self.graph.blocks[from].terminator(),
                        );
                    };
                    let taken = edge.taken.clone();
                    chosen = chosen.union(&self.function(&value, &home)?.restrict(&taken));
                }
                let elsewhere =
                    PwAff::constant(&self.space, 0).restrict(&chosen.domain().complement());
                self.seen_from(chosen.union(&elsewhere).coalesce(), &home, at)
            }
        }
    }

    /// An affine polynomial, as seen from within the loops `at`.
    pub(super) fn function(&mut self, value: &Polynomial, at: &[LoopId]) -> Result<PwAff, GiveUp> {
        let mut sum = PwAff::constant(&self.space, value.coefficient(&[]));
        for (atoms, coefficient) in value.terms() {
            let term = match atoms {
                [] => continue,
                [atom] if !atom.is_leaf() => self.atom(*atom, at)?,
                _ => self.parameter(atoms)?,
            };
            sum = sum.add(&term.scale(coefficient));
            if sum.pieces() > MAX_PIECES {
                return Err(TOO_MANY_PIECES);
            }
        }
        Ok(sum)
    }

    /// Where an affine condition holds.
    pub(super) fn set(&mut self, condition: &Condition, at: &[LoopId]) -> Result<Set, GiveUp> {
        let zero = PwAff::constant(&self.space, 0);
        let set = match condition {
            Condition::AtLeastZero(value) => zero.le_set(&self.function(value, at)?),
            Condition::Zero(value) => zero.eq_set(&self.function(value, at)?),
            Condition::NonZero(value) => zero.ne_set(&self.function(value, at)?),
            Condition::All(parts) => parts.iter().try_fold(self.space.clone(), |all, part| {
                self.set(part, at).map(|set| all.intersect(&set))
            })?,
            Condition::Any(parts) => parts.iter().try_fold(self.space.nothing(), |any, part| {
                self.set(part, at).map(|set| any.union(&set))
            })?,
        };
        simplified(&set)
    }

    /// A polynomial with symbolic strides. Its leaves stay out of the isl functions.
    pub(super) fn index(&mut self, value: &Polynomial, at: &[LoopId]) -> Result<Index, GiveUp> {
        let mut terms: BTreeMap<Vec<InputId>, PwAff> = BTreeMap::new();
        for (atoms, coefficient) in value.terms() {
            let function = match atoms.last().filter(|atom| !atom.is_leaf()) {
                Some(&atom) => self.atom(atom, at)?,
                None => PwAff::constant(&self.space, 1),
            };
            let sum =
                terms.entry(self.factors(atoms)).or_insert_with(|| PwAff::constant(&self.space, 0));
            *sum = sum.add(&function.scale(coefficient));
        }
        Ok(Index { base: None, terms: terms.into_iter().collect() })
    }

    pub(super) fn invariant(&mut self, value: &Polynomial) -> Invariant {
        value
            .terms()
            .map(|(atoms, coefficient)| (coefficient as i64, self.factors(atoms)))
            .collect()
    }
}

/// The set in as few pieces as can be found, unless those are too many.
pub fn simplified(set: &Set) -> Result<Set, GiveUp> {
    Some(set.coalesce()).filter(|set| set.pieces() <= MAX_PIECES).ok_or(TOO_MANY_PIECES)
}
