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

/// What the back end does with a sum that no pass changes any more.
fn final_outcome(sum: Value, is_x86: bool) -> Outcome {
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
    // It may see through a choice between a product and zero, or through a move between lanes.
    let hides_a_product = |term: Value| {
        let parts = || term.operands().into_iter();
        let is_neutral = || parts().any(|part| part.real_constant() == Some(0.0));
        let moves = [LLVMShuffleVector, LLVMExtractElement, LLVMFreeze];
        let is_move = moves.into_iter().any(|opcode| term.is(opcode)) && is_own(term);
        (is_move || term.is(LLVMSelect) && is_own(term) && is_neutral())
            && parts().any(|part| is_product(part) && is_own(part))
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

impl Contraction {
    pub fn of(host: &Analyses) -> Contraction {
        let all = host.function.blocks().into_iter().flat_map(|block| block.instructions());
        let marked: Vec<Value> = all.filter(|&it| is_sum(it) || is_product(it)).collect();
        let trial = Trial::new(host, &marked);
        let sums = || trial.instructions().filter(|&sum| is_sum(sum));
        let source = |copy: Value| Some(marked[trial.mark(copy)?.number]);

        // The SLP vectorizer puts several sums of one block in a bundle, which has the mark of just one.
        trial.run(Part::Loops);
        let before: HashMap<Value, Option<Value>> = sums().map(|sum| (sum, source(sum))).collect();
        trial.run(Part::Slp);
        let after: HashSet<Value> = sums().collect();
        after
            .iter()
            .filter(|sum| !before.contains_key(sum))
            .for_each(|&sum| trial.mark_as_bundle(sum));
        let bundled: HashSet<Value> = before
            .iter()
            .filter(|(sum, _)| !after.contains(sum))
            .filter_map(|(_, &own)| own)
            .collect();
        let mut expected: HashMap<Value, usize> = HashMap::new();
        sums().filter_map(source).for_each(|sum| *expected.entry(sum).or_default() += 1);
        trial.run(Part::Rest);
        // A pass that makes a sum may leave it with no mark. So does hoisting, which leaves a copy missing.
        let has_orphans = before.values().any(Option::is_none)
            || sums().any(|sum| sum.ty().lanes().is_some() && source(sum).is_none());

        let mut copies: HashMap<Value, Vec<Outcome>> = HashMap::new();
        // The outcomes of the other sums, each with a sum of the block that it comes from, if known.
        let mut others: Vec<(Option<Value>, Outcome)> = Vec::new();
        for copy in sums() {
            let outcome = final_outcome(copy, host.function.is_for_x86());
            let is_single = trial.mark(copy).is_some_and(|mark| !mark.is_bundle);
            let Some(sum) = source(copy).filter(|&sum| is_single && is_sum(sum)) else {
                others.push((source(copy), outcome));
                continue;
            };
            copies.entry(sum).or_default().push(match outcome {
                Outcome::Fused(fused) => {
                    let mut own = candidates(sum).into_iter().map(|(_, fusion)| fusion);
                    let fusion = own.find(|it| Some(it.product) == source(fused.product));
                    fusion.map_or_else(|| only_fusion(sum), Outcome::Fused)
                }
                outcome => outcome,
            });
        }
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
