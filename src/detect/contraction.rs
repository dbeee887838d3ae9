//! Finds which products LLVM fuses with which sums in the original.
//!
//! The `contract` flag lets any product fuse with any sum that uses it. The back end fuses those that
//! meet in one block and have no other use, so another loop order would fuse other pairs and change the
//! bits. Which pairs meet is settled only by the passes after Lory's, so a copy of the function goes
//! through those. New code then gets the outcome in place of the flag.
//!
//! A sum may fuse in a vector loop and not in its remainder. No new code can agree with that, and its
//! nest is refused. So are those of full link-time optimization, which runs the passes once more on
//! code that is not known yet.

use super::{Region, Verdict, refuse};
use crate::llvm::{Analyses, Architecture::*, Function, Opcode::*, Part, Trial, Value};
use crate::report::Refusal;
use std::collections::{HashMap, HashSet};

/// A sum that is one multiply-add.
#[derive(Clone, Copy, PartialEq)]
pub struct Fusion {
    pub product: Value,
    pub addend: Value,
    /// Whether the product is subtracted, and whether the addend is.
    pub negated: [bool; 2],
}

/// What becomes of a sum, or of one copy of it.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Plain,
    Fused(Fusion),
    /// It differs from copy to copy, or cannot be told.
    Open,
}

/// The outcome for each sum of a function that may fuse.
pub struct Contraction(HashMap<Value, Outcome>);

impl Fusion {
    pub fn operands(self) -> Vec<Value> {
        vec![self.product.operand(0), self.product.operand(1), self.addend]
    }
}

/// Whether the target fuses `float` and `double`, if its way of doing so is known.
pub fn has_fma(function: Function) -> Option<bool> {
    match function.architecture() {
        _ if function.has_soft_float() => Some(false),
        X86 | X86_64 => Some(function.has_feature("+fma") || function.has_feature("+fma4")),
        AArch64 => Some(true),
        WebAssembly => Some(false),
        RiscV32 | RiscV64 => function.has_feature("+d").then_some(true),
        Arm | PowerPc64 | S390x | LoongArch64 | Other => None,
    }
}

fn is_sum(value: Value) -> bool {
    (value.is(LLVMFAdd) || value.is(LLVMFSub))
        && value.may_only_contract()
        && !value.ty().scalar().is_long_float()
}

fn is_product(value: Value) -> bool {
    value.is(LLVMFMul) && value.may_only_contract()
}

/// Whether the back end may fuse a value though it is a product that lacks the flag, as `x**2` does. Clang's does so
/// under `-ffp-contract=fast`, and that for AArch64 looks at the sum's flag alone. Flang's for x86 never does.
fn is_unflagged(product: Value, function: Function) -> bool {
    product.is(LLVMFMul)
        && !is_product(product)
        && !(function.is_for_x86() && function.is_from("flang") && !function.is_from("clang"))
}

/// The ways in which a sum could fuse, each with the operand that has the product. The back end tries
/// them in this order.
fn candidates(sum: Value) -> Vec<(Value, Fusion)> {
    let is_difference = sum.is(LLVMFSub);
    let at = |position: usize| {
        let term = sum.operand(position);
        let is_negated = term.is(LLVMFNeg);
        let product = if is_negated { term.operand(0) } else { term };
        let negated =
            [is_negated != (is_difference && position == 1), is_difference && position == 0];
        is_product(product)
            .then(|| (term, Fusion { product, addend: sum.operand(1 - position), negated }))
    };
    let mut all: Vec<_> = (0..2).filter_map(at).collect();
    all.sort_by_key(|&(term, fusion)| term != fusion.product);
    all
}

/// The shuffle that takes some lanes from a sum and the others from the difference of the same operands, as in a
/// product of complex numbers, and that difference.
fn blend(sum: Value) -> Option<(Value, Value)> {
    let with_twin = |shuffle: Value| {
        let mut pair = [0, 1].map(|at| shuffle.operand(at));
        pair.sort_by_key(|it| it.is(LLVMFSub));
        let [plus, minus] = pair;
        let is_pair = plus.is(LLVMFAdd)
            && minus.is(LLVMFSub)
            && [0, 1].iter().all(|&at| plus.operands().contains(&minus.operand(at)));
        is_pair.then_some((shuffle, minus))
    };
    sum.users().into_iter().filter(|user| user.is(LLVMShuffleVector)).find_map(with_twin)
}

/// x86 has one instruction for a product, less an addend in every other lane and plus it in the rest.
fn blended_outcome(sum: Value, (shuffle, difference): (Value, Value)) -> Option<Outcome> {
    let product = Some(difference.operand(0)).filter(|&it| is_product(it))?;
    let (mask, lanes) = (shuffle.shuffle_mask(), sum.ty().lanes()? as i32);
    let alternates =
        |odd: i32| mask.iter().copied().eq((0..lanes).map(|at| at + (at + odd) % 2 * lanes));
    shuffle.operands().iter().all(|it| it.users() == [shuffle]).then_some(())?;
    // Where only some lanes of the next operation are used, the back end sees through the shuffle.
    let is_picked_from = |next: &Value| {
        let users = next.users();
        !users.is_empty() && users.iter().all(|it| it.is(LLVMShuffleVector))
    };
    let is_plain = (alternates(0) || alternates(1))
        && !shuffle.users().iter().any(is_picked_from)
        && product.users().len() == 2
        && shuffle.block() == product.block()
        && shuffle.operands().iter().all(|it| it.block() == product.block())
        && sum.ty().scalar().is_hardware_float();
    let own = candidates(sum).into_iter().find(|&(term, _)| is_plain && term == product);
    Some(own.map_or(Outcome::Open, |(_, fusion)| Outcome::Fused(fusion)))
}

/// What the back end does with a sum that no pass changes any more.
fn final_outcome(sum: Value, function: Function) -> Outcome {
    let is_x86 = function.is_for_x86();
    if let Some(outcome) = blend(sum).filter(|_| is_x86).and_then(|it| blended_outcome(sum, it)) {
        return outcome;
    }
    // Arm's instructions for complex numbers replace whole trees of products and sums on deinterleaved lanes.
    let is_deinterleaved =
        |factor: Value| factor.is(LLVMShuffleVector) || factor.is(LLVMExtractValue);
    let mut factors = candidates(sum).into_iter().flat_map(|(_, it)| it.product.operands());
    if !is_x86
        && factors.any(is_deinterleaved)
        && ["+complxnum", "+sve"].iter().any(|it| function.has_feature(it))
    {
        return Outcome::Open;
    }
    let is_own = |value: Value| value.users().len() == 1 && value.block() == sum.block();
    let fuses = |&(term, Fusion { product, .. }): &(Value, Fusion)| {
        // It first turns some doublings into sums.
        let is_doubled = match product.operand(1).real_constant() {
            Some(2.0) => !is_x86,
            Some(-2.0) => !(is_x86 && sum.is(LLVMFSub)),
            _ => false,
        };
        is_own(term) && is_own(product) && !is_doubled
    };
    // It may see through a move between lanes, or a choice between a product and a zero that leaves any sum as it is.
    let hides_a_product = |term: Value| {
        let parts = || term.operands().into_iter();
        let has_no_sign = || {
            [sum, term].iter().any(|it| it.ignores_signed_zeros())
                || function.setting("no-signed-zeros-fp-math").is_some_and(|it| it == "true")
        };
        let is_idle = |zero: f64| zero.is_sign_negative() == sum.is(LLVMFAdd) || has_no_sign();
        let is_neutral =
            || parts().filter_map(|part| part.real_constant()).any(|it| it == 0.0 && is_idle(it));
        let moves = [LLVMShuffleVector, LLVMExtractElement, LLVMFreeze];
        let is_move = moves.into_iter().any(|opcode| term.is(opcode)) && is_own(term);
        (is_move || term.is(LLVMSelect) && is_own(term) && is_neutral())
            && parts().any(|it| (is_product(it) || is_unflagged(it, function)) && is_own(it))
            || is_unflagged(if term.is(LLVMFNeg) { term.operand(0) } else { term }, function)
                && is_own(term)
    };
    // Where only some lanes are used, it moves those ahead of the sum, in between the two.
    let takes_part =
        |user: Value| user.is(LLVMShuffleVector) && user.ty().lanes() < sum.ty().lanes();
    let is_regular =
        sum.ty().scalar().is_hardware_float() && !sum.users().into_iter().any(takes_part);
    match candidates(sum).into_iter().find(fuses) {
        _ if sum.operands().into_iter().any(hides_a_product) => Outcome::Open,
        Some((_, fusion)) if is_regular => Outcome::Fused(fusion),
        Some(_) => Outcome::Open,
        None => Outcome::Plain,
    }
}

/// A trial, and the sums and products of the function that those of its copy stand for.
struct Copies<'a> {
    trial: Trial<'a>,
    /// For each mark, the instructions. A bundle whose members are not known has just one, and `false`.
    sources: Vec<(Vec<Value>, bool)>,
}

impl Copies<'_> {
    fn sums(&self) -> impl Iterator<Item = Value> {
        self.trial.instructions().filter(|&sum| is_sum(sum))
    }

    fn any_source(&self, copy: Value) -> Option<Value> {
        Some(self.sources[self.trial.mark(copy)?].0[0])
    }

    fn all_sources(&self, copy: Value) -> Option<&[Value]> {
        let (all, is_complete) = &self.sources[self.trial.mark(copy)?];
        is_complete.then_some(all)
    }

    /// Runs the SLP vectorizer, which puts several sums or products of one block in a bundle.
    fn make_bundles(&mut self) {
        let trial = &self.trial;
        let all = || trial.instructions().filter(|&it| is_sum(it) || is_product(it));
        let before: HashSet<Value> = all().inspect(|&it| trial.tag(it)).collect();
        let are_all_marked = before.iter().all(|&it| trial.mark(it).is_some());
        trial.run(Part::Slp);
        for bundle in all().filter(|it| !before.contains(it)) {
            let Some(mark) = trial.mark(bundle) else { continue };
            let blended = blend(bundle).map(|(shuffle, _)| shuffle);
            let tags = trial.tags(blended.unwrap_or(bundle));
            let mut members: Vec<Value> =
                tags.into_iter().map(|it| self.sources[it].0[0]).collect();
            members.retain(|it| blended.is_none() || it.opcode() == bundle.opcode());
            trial.set_mark(bundle, self.sources.len());
            self.sources.push(match are_all_marked && !members.is_empty() {
                true => (members, true),
                false => (self.sources[mark].0.clone(), false),
            });
        }
    }

    /// The outcome for a sum of the function, given that of a copy.
    fn outcome_for(&self, sum: Value, of_copy: Outcome) -> Outcome {
        let Outcome::Fused(fused) = of_copy else { return of_copy };
        let products = self.all_sources(fused.product).unwrap_or_default();
        let own = candidates(sum).into_iter().map(|(_, fusion)| fusion);
        match own.filter(|it| products.contains(&it.product)).collect::<Vec<_>>()[..] {
            [fusion] => Outcome::Fused(fusion),
            [first, second] if first.product == second.product => Outcome::Fused(first),
            [] if products.len() < 2 => only_fusion(sum),
            _ => Outcome::Open,
        }
    }
}

impl Contraction {
    pub fn of(host: &Analyses) -> Contraction {
        let all = host.function.blocks().into_iter().flat_map(|block| block.instructions());
        let marked: Vec<Value> = all.filter(|&it| is_sum(it) || is_product(it)).collect();
        let sources = marked.iter().map(|&it| (vec![it], true)).collect();
        let mut copy = Copies { trial: Trial::new(host, &marked), sources };

        copy.trial.run(Part::Loops);
        let before: HashMap<Value, Option<Value>> =
            copy.sums().map(|sum| (sum, copy.any_source(sum))).collect();
        copy.make_bundles();
        let after: HashSet<Value> = copy.sums().collect();
        let bundled: HashSet<Value> = before
            .iter()
            .filter(|(sum, _)| !after.contains(sum))
            .filter_map(|(_, &own)| own)
            .collect();
        let mut expected: HashMap<Value, usize> = HashMap::new();
        for &sum in copy.sums().filter_map(|sum| copy.all_sources(sum)).flatten() {
            *expected.entry(sum).or_default() += 1;
        }
        copy.trial.run(Part::Unrolling);
        // A sum that has no product tells nothing of those that have, wherever it ends up.
        let has_no_product = |&sum: &Value| is_sum(sum) && candidates(sum).is_empty();
        (copy.sums())
            .filter(|&sum| copy.all_sources(sum).is_some_and(|all| all.iter().all(has_no_product)))
            .for_each(|sum| copy.trial.flag(sum));
        copy.trial.run(Part::Rest);
        // A pass that makes a sum may leave it with no mark. So does hoisting, which leaves a copy missing.
        let has_orphans = before.values().any(Option::is_none)
            || copy.sums().any(|sum| sum.ty().lanes().is_some() && copy.any_source(sum).is_none());

        let mut copies: HashMap<Value, Vec<Outcome>> = HashMap::new();
        // The outcomes of the other sums, each with a sum of the block that it comes from, if known.
        let mut others: Vec<(Option<Value>, Outcome)> = Vec::new();
        for sum in copy.sums() {
            let outcome = final_outcome(sum, host.function);
            match copy.all_sources(sum).filter(|all| all.iter().all(|&it| is_sum(it))) {
                Some(all) => all.iter().for_each(|&source| {
                    copies.entry(source).or_default().push(copy.outcome_for(source, outcome))
                }),
                None if outcome == Outcome::Plain && copy.trial.is_flagged(sum) => {}
                None => others.push((copy.any_source(sum), outcome)),
            }
        }
        // A sum, too, may have lost its flag.
        let is_bare = |it: &Value| {
            (it.is(LLVMFAdd) || it.is(LLVMFSub))
                && !is_sum(*it)
                && it.operands().iter().any(|term| term.is(LLVMFMul))
        };
        let bare = copy.trial.instructions().filter(is_bare).filter_map(|it| copy.any_source(it));
        others.extend(bare.map(|source| (Some(source), Outcome::Open)));
        let outcome = |sum: Value| {
            let own = copies.get(&sum).map_or(&[][..], Vec::as_slice);
            let is_near = |other: &Option<Value>| other.is_none_or(|it| it.block() == sum.block());
            let is_lost = has_orphans
                || bundled.contains(&sum)
                || own.len() < *expected.get(&sum).unwrap_or(&1);
            let shared = others.iter().filter(|(other, _)| is_lost && is_near(other));
            let shared = shared.map(|&(_, outcome)| match outcome {
                _ if candidates(sum).is_empty() => Outcome::Plain,
                Outcome::Fused(_) => only_fusion(sum),
                outcome => outcome,
            });
            let agree = |one, other| if one == other { one } else { Outcome::Open };
            own.iter().copied().chain(shared).reduce(agree).unwrap_or(Outcome::Plain)
        };
        Contraction(
            marked.iter().filter(|&&sum| is_sum(sum)).map(|&sum| (sum, outcome(sum))).collect(),
        )
    }
}

/// The outcome for a sum that fuses with a product of unknown origin.
fn only_fusion(sum: Value) -> Outcome {
    if let [(_, fusion)] = candidates(sum)[..] { Outcome::Fused(fusion) } else { Outcome::Open }
}

impl Region<'_> {
    /// Settles which of the region's sums fuse. Asks for the function's outcomes only if any may.
    pub fn contract<'c>(&mut self, of_function: impl FnOnce() -> &'c Contraction) -> Verdict<()> {
        let graph = self.symbols.graph;
        let all: Vec<Value> = self.symbols.span.instructions(graph).collect();
        let sums: Vec<Value> = all.iter().copied().filter(|&sum| is_sum(sum)).collect();
        let product = all.into_iter().find(|&it| is_product(it));
        let Some(product) = product.filter(|_| !sums.is_empty()) else { return Ok(()) };
        let Contraction(outcomes) = match has_fma(graph.function) {
            Some(true) if graph.function.is_for_full_lto() => {
                return refuse(Refusal::ContractionAtLinkTime, product);
            }
            Some(true) => of_function(),
            Some(false) => return Ok(()),
            None => return refuse(Refusal::Contraction, product),
        };
        for sum in sums {
            match outcomes.get(&sum).unwrap_or(&Outcome::Open) {
                Outcome::Plain => {}
                // Code for an earlier region may have given the sum other operands since.
                Outcome::Fused(known) => {
                    let now =
                        candidates(sum).into_iter().find(|(_, it)| it.product == known.product);
                    let Some((_, fusion)) = now else { return refuse(Refusal::Contraction, sum) };
                    self.fusions.insert(sum, fusion);
                }
                Outcome::Open => return refuse(Refusal::Contraction, sum),
            }
        }
        Ok(())
    }
}
