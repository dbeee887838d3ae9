//! Collects what the model takes for granted, and turns it into conditions on the parameters.

use super::Lifter;
use super::ranges::{is_datum, name_of};
use crate::detect::{Atom, BlockId, Condition, Form, Need, Polynomial, Term, signed_range};
use crate::heuristics::LARGE_SIZE;
use crate::isl::{PwAff, Set};
use crate::limits::{ADDRESS_BITS, MAX_ENDS, PARAMETER_BITS};
use crate::model::{Assumption, Claim, InputId, LoopId, Parameter};
use crate::report::GiveUp;
use std::cell::OnceCell;
use std::collections::BTreeSet;

pub const NO_WRAP: &str = "no counter or subscript wraps around";
const AS_USUAL: &str = "strides, groups and chunks are those that this version is for";
pub const NO_SIDE_EXIT: &str = "no check fails and no size is tiny";

/// Assumptions that are still stated for each iteration, of loops that may have no bounds yet.
#[derive(Default)]
pub struct Pending {
    /// Each with its loops, and whether it is simple enough to become a fact.
    assumptions: Vec<(Assumption, Vec<LoopId>, bool)>,
    met: Vec<(Need, Vec<LoopId>, Set)>,
    /// The needs that wait until it is known when their blocks run.
    deferred: Vec<(Need, BlockId)>,
}

impl Pending {
    /// Puts off what a term needs in a block.
    pub fn defer(&mut self, term: &Term, block: BlockId) {
        self.deferred.extend(term.needs.iter().map(|need| (need.clone(), block)));
    }
}

fn reason_for(need: &Need) -> &'static str {
    let is_guess = need.low == need.high || need.high == i128::MAX;
    if is_guess { AS_USUAL } else { NO_WRAP }
}

impl Lifter<'_, '_> {
    pub(super) fn assume_never(
        &mut self,
        reason: &'static str,
        at: &[LoopId],
        instances: Set,
        is_simple: bool,
    ) {
        self.pending.assumptions.push((
            Assumption { reason, claim: Claim::Avoid(instances) },
            at.to_vec(),
            is_simple,
        ));
    }

    /// The invariant and the constant, if a need is that the one is a multiple of the other.
    fn as_multiple(&self, need: &Need) -> Option<(Polynomial, i128)> {
        need.value.atoms().filter(|_| (need.low, need.high) == (0, 0)).find_map(|atom| {
            let Atom::Form(form) = atom else { return None };
            let Form::Floor(stride, unit) = &self.region.symbols.forms[form] else { return None };
            let remainder = stride - &(&Polynomial::from(atom) * *unit);
            (stride.is_invariant() && remainder == need.value).then(|| (stride.clone(), *unit))
        })
    }

    fn assume_range(
        &mut self,
        reason: &'static str,
        need: &Need,
        at: &[LoopId],
        domain: &Set,
    ) -> Result<(), GiveUp> {
        // A stride that is taken to be a constant is in no set, and need not become a parameter.
        let is_pinned = |atom: Atom| {
            let symbols = &self.region.symbols;
            let is_known = |leaf| self.parameters.iter().any(|it| it.factors == [InputId(leaf)]);
            matches!(atom, Atom::Leaf(leaf) if symbols.pinned.contains_key(&symbols.leaves[leaf].value()) && !is_known(leaf))
        };
        if let Some((stride, unit)) = self.as_multiple(need) {
            let claim = Claim::Multiple(self.invariant(&stride), unit as i64);
            self.pending.assumptions.push((Assumption { reason, claim }, Vec::new(), false));
        } else if need.value.is_affine() && !need.value.atoms().any(is_pinned) {
            let value = self.function(&need.value, at)?;
            let [low, high] =
                [need.low, need.high].map(|limit| PwAff::constant(&self.space, limit));
            self.assume_never(
                reason,
                at,
                value.lt_set(&low).intersect(domain),
                need.low.abs() <= 4,
            );
            self.assume_never(reason, at, high.lt_set(&value).intersect(domain), need.high == 0);
        } else {
            let [low, high] = [need.low, need.high]
                .map(|limit| limit.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
            let claim = Claim::Range {
                domain: domain.clone(),
                value: self.index(&need.value, at)?,
                low,
                high,
            };
            self.pending.assumptions.push((Assumption { reason, claim }, at.to_vec(), false));
        }
        Ok(())
    }

    /// Assumes what a term needs, wherever it is used.
    pub(super) fn require(
        &mut self,
        term: &Term,
        at: &[LoopId],
        domain: &Set,
    ) -> Result<(), GiveUp> {
        for need in &term.needs {
            let is_met = |(other, loops, set): &(Need, Vec<LoopId>, Set)| {
                other == need && at.starts_with(loops) && domain.is_subset(set)
            };
            if need.value.has_data() {
                // From the region's start, any iteration counts.
                self.pending.deferred.push((need.clone(), self.region.symbols.span.entry));
            } else if !self.pending.met.iter().any(is_met) {
                self.assume_range(reason_for(need), need, at, domain)?;
                self.pending.met.push((need.clone(), at.to_vec(), domain.clone()));
            }
        }
        Ok(())
    }

    /// Assumes what a term needs, wherever a block runs.
    pub(super) fn require_in(&mut self, term: &Term, block: BlockId) -> Result<(), GiveUp> {
        let (on_data, needs) = term.needs.iter().cloned().partition(|need| need.value.has_data());
        self.pending.defer(&Term { needs: on_data, ..Term::default() }, block);
        let plain = Term { needs, ..Term::default() };
        if plain.needs.is_empty() {
            return Ok(());
        }
        let domain = self.instances_of(block)?;
        self.require(&plain, &self.loops_around(block), &domain)
    }

    /// The instances of its unit in which a block may run.
    pub(super) fn instances_of(&mut self, block: BlockId) -> Result<Set, GiveUp> {
        Ok(match self.region.symbols.span.opaque.contains(&block) {
            true => self.reach(block)?.without_parameters(is_datum).coalesce(),
            false => self.domains[&block].clone(),
        })
    }

    pub(super) fn require_deferred(&mut self) -> Result<(), GiveUp> {
        let mut done = Vec::new();
        while let Some((need, block)) = self.pending.deferred.pop() {
            if done.contains(&(need.clone(), block)) {
                continue;
            }
            if need.value.has_data() {
                let context = self.context(&[&need.value], block, &[])?;
                self.assume_of_data(reason_for(&need), &need, block, &context)?;
            } else {
                self.require_in(&Term { needs: [need.clone()].into(), ..Term::default() }, block)?;
            }
            done.push((need, block));
        }
        Ok(())
    }

    /// Assumes a need for all the values that its data have in a context.
    pub(super) fn assume_of_data(
        &mut self,
        reason: &'static str,
        need: &Need,
        block: BlockId,
        context: &Set,
    ) -> Result<(), GiveUp> {
        let at = self.loops_around(block);
        if need.value.is_linear() {
            let [low, high] =
                [need.low, need.high].map(|limit| PwAff::constant(&self.space, limit));
            let value = self.function(&need.value, &at)?;
            for outside in [value.lt_set(&low), high.lt_set(&value)] {
                let violated = outside.intersect(context).without_parameters(is_datum);
                self.assume_never(reason, &at, violated, false);
            }
            return Ok(());
        }
        // It is linear in each datum, so it is enough to try their ends.
        let data: BTreeSet<Atom> = need.value.atoms().filter(|atom| atom.is_data()).collect();
        if data.len() > MAX_ENDS || !self.has_bounds(&need.value, context) {
            return Err(GiveUp::NeverHolds(reason));
        }
        let domain = context.without_parameters(is_datum).coalesce();
        for corner in 0..1 << data.len() {
            for (number, &atom) in data.iter().enumerate() {
                let sign = if corner >> number & 1 == 0 { 1 } else { -1 };
                let values = PwAff::parameter(&self.space, &name_of(atom)).scale(sign).to_map();
                let values = values.intersect_domain(context).without_parameters(is_datum);
                self.ranges.stand_ins.insert(atom, values.minimum(0).scale(sign).coalesce());
            }
            let assumed = self.assume_range(reason, need, &at, &domain);
            self.ranges.stand_ins.clear();
            assumed?;
        }
        Ok(())
    }

    /// Assumes that a provable condition holds throughout `domain`.
    pub(super) fn assume_condition(
        &mut self,
        condition: &Condition,
        at: &[LoopId],
        domain: &Set,
    ) -> Result<(), GiveUp> {
        for part in condition.conjuncts() {
            match part {
                Condition::AtLeastZero(value) if !part.is_affine() => {
                    self.assume_range(
                        NO_SIDE_EXIT,
                        &Need { value: value.clone(), low: 0, high: i128::MAX },
                        at,
                        domain,
                    )?;
                }
                _ => {
                    let fails = self.set(&part.negated(), at)?.intersect(domain);
                    self.assume_never(NO_SIDE_EXIT, at, fails, true);
                }
            }
        }
        Ok(())
    }

    /// The values that a parameter's type allows, and those that the guard admits.
    fn range_of(&self, parameter: &Parameter) -> (Set, Set) {
        let point = Set::universe(0);
        let between = |(low, high)| {
            PwAff::parameter(&point, &parameter.name)
                .within(&PwAff::constant(&point, low), &PwAff::constant(&point, high))
                .params()
        };
        let ty = self.region.symbols.leaves[parameter.factors[0].0].value().ty();
        let (allowed, admitted) = match ty.integer_bits() {
            _ if parameter.factors.len() > 1 => (signed_range(64), signed_range(PARAMETER_BITS)),
            Some(bits) => (signed_range(bits), signed_range(bits.min(PARAMETER_BITS))),
            None => (
                signed_range(64),
                (0, (1 << ADDRESS_BITS.min(self.graph.function.pointer_bits())) - 1),
            ),
        };
        (between(allowed), between(admitted))
    }

    pub(super) fn ranges(&self) -> Set {
        self.parameters.iter().fold(Set::always(), |all, parameter| {
            all.intersect(&self.range_of(parameter).1).align_params(&all)
        })
    }

    pub(super) fn magnitude_assumptions(&self) -> Vec<Assumption> {
        let limit = |parameter| {
            let (allowed, admitted) = self.range_of(parameter);
            let beyond = admitted.complement().gist(&allowed);
            (!allowed.is_subset(&admitted)).then_some(Assumption {
                reason: "no size is near the end of its type's range",
                claim: Claim::Avoid(beyond),
            })
        };
        self.parameters.iter().filter_map(limit).collect()
    }

    /// Takes out of the facts those `violated` sets that leave them convex.
    fn absorb(&mut self, violated: &mut Vec<Set>) {
        let without = |facts: &Set, (at, set): (usize, &Set)| {
            // What needs several conditions at once cuts a corner off, and coalescing is slow to find that out.
            let is_half = |piece: &Set| piece.inequalities().is_some_and(|all| all.len() <= 2);
            set.convex_pieces().iter().all(is_half).then_some(())?;
            Some((at, facts.subtract(set).coalesce())).filter(|(_, rest)| rest.pieces() == 1)
        };
        while let Some((at, rest)) =
            violated.iter().enumerate().find_map(|entry| without(&self.facts, entry))
        {
            violated.remove(at);
            violated.iter_mut().for_each(|set| *set = set.gist(&rest));
            self.facts = rest;
        }
        // Two may be the halves of one.
        if let [.., one, other] = &violated[..]
            && let Some((_, rest)) = without(&self.facts, (0, &one.union(other).coalesce()))
        {
            violated.truncate(violated.len() - 2);
            self.facts = rest;
        }
    }

    /// The parameter values at which one of the deepest blocks runs, and perhaps some more.
    fn busy(&self) -> Set {
        let (graph, span) = (self.graph, &self.region.symbols.span);
        let depth = |block: BlockId| graph.loops_around(block).count();
        let most = span.blocks.iter().copied().map(depth).max();
        let runs = |block: &BlockId| match span.opaque.contains(block) {
            true => Some(self.ranges.reached.get(block)?.without_parameters(is_datum)),
            false => Some(self.runs(*block)),
        };
        let deepest = span.blocks.iter().filter(|&&it| Some(depth(it)) == most).filter_map(runs);
        deepest.fold(Set::always().nothing(), |all, more| {
            all.union(&more.remove_divisions().params()).coalesce()
        })
    }

    /// Whether an assumption leaves no input that the new code is meant for: it fails wherever the deepest loops
    /// run, or it has a value wrap around at all large sizes. That is LLVM's doing, where the value is meant to wrap or
    /// goes unused if it does.
    fn bars_the_usual(&self, reason: &str, violated: &Set, busy: &OnceCell<Set>) -> bool {
        let point = Set::universe(0);
        let sizes =
            Vec::from_iter(self.parameters.iter().map(|it| PwAff::parameter(&point, &it.name)));
        let large = PwAff::constant(&point, LARGE_SIZE);
        let bars_modest_sizes = || {
            let modest = sizes.iter().map(|it| it.within(&large.scale(-1), &large).params());
            !modest.fold(violated.clone(), |all, more| all.intersect(&more)).is_empty()
        };
        if !self.style.optimistic || !bars_modest_sizes() {
            return false;
        }
        let possible = self.ranges().intersect(&self.facts);
        let narrowed = |all: Set, it: PwAff| {
            Some(all.intersect(&large.le_set(&it).params()))
                .filter(|it| !it.is_empty())
                .unwrap_or(all)
        };
        let busy = busy.get_or_init(|| self.busy()).intersect(&possible);
        !busy.is_empty() && busy.is_subset(violated)
            || reason == NO_WRAP && sizes.into_iter().fold(possible, narrowed).is_subset(violated)
    }

    /// Bounds the pending assumptions, drops those that always hold, and keeps the simple ones as
    /// facts. Each may rely on the ones before it.
    pub(super) fn settle_assumptions(&mut self) -> Result<Vec<Assumption>, GiveUp> {
        let ranges = self.ranges();
        let mut pending = std::mem::take(&mut self.pending.assumptions);
        pending.sort_by_key(|(_, at, is_simple)| (!is_simple, at.len()));
        let mut simple: Vec<Set> = Vec::new();
        let mut settled = Vec::new();
        let (mut seen, busy): (Vec<Set>, _) = (Vec::new(), OnceCell::new());
        for (Assumption { reason, claim }, at, is_simple) in pending {
            let claim = match claim {
                Claim::Range { domain, value, low, high } => Claim::Range {
                    domain: self.bounded(&domain.intersect_params(&self.facts), &at),
                    value,
                    low,
                    high,
                },
                Claim::Multiple(..) => claim,
                Claim::Avoid(instances) => {
                    let possible = ranges.intersect(&self.facts);
                    let instances = self.bounded(&instances.intersect_params(&self.facts), &at);
                    if instances.intersect_params(&ranges).is_empty() {
                        continue;
                    }
                    let violated = instances.params().coalesce().gist(&self.facts).coalesce();
                    if possible.is_subset(&violated)
                        || self.bars_the_usual(reason, &violated, &busy)
                    {
                        log::trace!("always violated: {instances}");
                        return Err(GiveUp::NeverHolds(reason));
                    }
                    if seen.iter().any(|earlier| violated.is_subset(earlier)) {
                        continue;
                    }
                    seen.push(violated.clone());
                    if is_simple && !violated.has_divisions() {
                        simple.push(violated.clone());
                        self.absorb(&mut simple);
                    }
                    Claim::Avoid(violated)
                }
            };
            settled.push(Assumption { reason, claim });
        }
        Ok(settled)
    }
}
