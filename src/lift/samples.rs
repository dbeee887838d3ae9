//! Made-up sizes at which to try the readings of an array, and what a subscript then comes to.
//!
//! A stride is a product of parameters, which isl cannot compare with a subscript, and the model does not know that
//! one parameter is `n / 16` where another is `n`. So each value that the function is given gets a size, and the
//! others are worked out from those. Nothing but a choice between right models rests on this.

use super::Lifter;
use super::block_operations::element;
use super::readings::{Interval, Sampler};
use crate::detect::{Atom, BlockId, Leaf, Polynomial, field_of};
use crate::heuristics::{LARGER_SAMPLE, MAX_VARIED_SIZES, SAMPLE_SIZES};
use crate::isl::{PwAff, Set};
use crate::limits::MAX_CHAIN;
use crate::llvm::{Opcode::*, Predicate::*, Value};
use std::collections::HashMap;

/// What has been worked out so far, by the number of the sample.
#[derive(Default)]
pub struct Samples {
    /// The values that follow from no others. A field stands for all loads of it.
    given: Vec<(Value, i64)>,
    values: HashMap<(Value, usize), Option<i128>>,
    /// When a block runs, for so many of the parameters.
    domains: HashMap<(BlockId, usize, usize), Set>,
    ranges: HashMap<(BlockId, Polynomial, usize), Option<Interval>>,
}

/// Where an access is made, and how much it covers.
pub struct Site {
    pub block: BlockId,
    pub bytes: i128,
    /// For a call that fills or copies, the extents of its loops.
    pub extents: Vec<Polynomial>,
}

/// The samples, for some accesses.
pub struct Sampled<'l, 'r, 'a> {
    pub lifter: &'l mut Lifter<'r, 'a>,
    pub sites: Vec<Site>,
}

fn compares(comparison: Value, [a, b]: [i128; 2]) -> bool {
    let [left, right] = [a, b].map(|it| it as u128);
    match comparison.predicate() {
        LLVMIntEQ => a == b,
        LLVMIntNE => a != b,
        LLVMIntSLT => a < b,
        LLVMIntSLE => a <= b,
        LLVMIntSGT => a > b,
        LLVMIntSGE => a >= b,
        LLVMIntULT => left < right,
        LLVMIntULE => left <= right,
        LLVMIntUGT => left > right,
        LLVMIntUGE => left >= right,
    }
}

impl Lifter<'_, '_> {
    /// The first samples give all sizes one value. Each of the others makes one of them larger.
    fn given(&mut self, value: Value, sample: usize) -> i128 {
        let field = value.is(LLVMLoad).then(|| field_of(self.graph, value.operand(0))).flatten();
        let (key, given) = (field.unwrap_or((value, 0)), &mut self.samples.given);
        let number = given.iter().position(|it| *it == key).unwrap_or_else(|| {
            given.push(key);
            given.len() - 1
        });
        match SAMPLE_SIZES.get(sample) {
            Some(&size) => size,
            None if sample - SAMPLE_SIZES.len() == number => LARGER_SAMPLE,
            None => SAMPLE_SIZES[1],
        }
    }

    /// An integer's signed value, unless it comes from an address.
    fn sampled(&mut self, value: Value, sample: usize, depth: u32) -> Option<i128> {
        let bits = value.ty().integer_bits().filter(|&bits| bits <= 64 && depth < MAX_CHAIN)?;
        if let Some(&known) = self.samples.values.get(&(value, sample)) {
            return known;
        }
        self.samples.values.insert((value, sample), None);
        let number = self.computed(value, sample, depth + 1);
        let number = number.map(|it| (it << (128 - bits)) >> (128 - bits));
        self.samples.values.insert((value, sample), number);
        number
    }

    fn computed(&mut self, value: Value, sample: usize, depth: u32) -> Option<i128> {
        let pinned = self.region.symbols.pinned.get(&value).copied();
        if let Some(constant) = value.constant().map(i128::from).or(pinned) {
            return Some(constant);
        }
        let mut at = |number: usize| self.sampled(value.operand(number), sample, depth);
        let unsigned = |it: i128| Some(it & ((1 << value.operand(0).ty().integer_bits()?) - 1));
        let name = value.intrinsic().unwrap_or_default();
        match value.opcode() {
            Some(LLVMSExt | LLVMTrunc | LLVMFreeze) => at(0),
            Some(LLVMZExt) => unsigned(at(0)?),
            Some(LLVMAdd) => Some(at(0)? + at(1)?),
            Some(LLVMSub) => Some(at(0)? - at(1)?),
            Some(LLVMMul) => Some(at(0)? * at(1)?),
            Some(LLVMSDiv) => at(0)?.checked_div(at(1)?),
            Some(LLVMSRem) => at(0)?.checked_rem(at(1)?),
            Some(LLVMUDiv) => unsigned(at(0)?)?.checked_div(unsigned(at(1)?)?),
            Some(LLVMURem) => unsigned(at(0)?)?.checked_rem(unsigned(at(1)?)?),
            Some(LLVMShl) => Some(at(0)? << (at(1)? & 63)),
            Some(LLVMAShr) => Some(at(0)? >> (at(1)? & 63)),
            Some(LLVMLShr) => Some(unsigned(at(0)?)? >> (at(1)? & 63)),
            Some(LLVMAnd) => Some(at(0)? & at(1)?),
            Some(LLVMOr) => Some(at(0)? | at(1)?),
            Some(LLVMXor) => Some(at(0)? ^ at(1)?),
            Some(LLVMICmp) => Some(compares(value, [at(0)?, at(1)?]).into()),
            Some(LLVMSelect) => at(0).and_then(|holds| at(if holds != 0 { 1 } else { 2 })),
            Some(LLVMCall) if name == "smin" => Some(at(0)?.min(at(1)?)),
            Some(LLVMCall) if name == "smax" => Some(at(0)?.max(at(1)?)),
            Some(LLVMCall) if name == "umin" => Some(unsigned(at(0)?)?.min(unsigned(at(1)?)?)),
            Some(LLVMCall) if name == "umax" => Some(unsigned(at(0)?)?.max(unsigned(at(1)?)?)),
            Some(LLVMPHI) => {
                let sources: Vec<Value> = value.incoming().into_iter().map(|it| it.1).collect();
                let is_step = |it: &Value| it.is(LLVMAdd) && it.operands().contains(&value);
                // The counter of a loop around the region is half way.
                match sources.iter().any(is_step) {
                    true => Some(SAMPLE_SIZES.get(sample).unwrap_or(&SAMPLE_SIZES[1]) / 2),
                    false => (sources.into_iter().filter(|it| !it.is_constant()))
                        .find_map(|it| self.sampled(it, sample, depth)),
                }
            }
            Some(LLVMPtrToInt) => None,
            _ => Some(self.given(value, sample)),
        }
    }

    fn sampled_leaf(&mut self, leaf: usize, sample: usize) -> i128 {
        let known = match self.region.symbols.leaves[leaf] {
            Leaf::Outside(value) | Leaf::Inside(value) | Leaf::Start(value) => {
                self.sampled(value, sample, 0)
            }
            Leaf::Count(_) => {
                let parts = self.region.symbols.counts[&leaf].clone();
                let [dividend, divisor] = parts.map(|it| self.at_sample(&it, sample));
                dividend.coefficient(&[]).checked_div(divisor.coefficient(&[]))
            }
            Leaf::Uniform(_) | Leaf::Row(_) => None,
        };
        known.unwrap_or_else(|| self.given(self.region.symbols.leaves[leaf].value(), sample))
    }

    /// The first leaves, in each sample but the tiny one.
    pub(super) fn sampled_inputs(&mut self, count: usize) -> Vec<Vec<i64>> {
        let mut sample =
            |number| Vec::from_iter((0..count).map(|leaf| self.sampled_leaf(leaf, number) as i64));
        let varied = SAMPLE_SIZES.len()..SAMPLE_SIZES.len() + MAX_VARIED_SIZES;
        [0, 1].into_iter().chain(varied).map(&mut sample).collect()
    }

    /// A polynomial with numbers for its leaves, and zero for its data.
    fn at_sample(&mut self, value: &Polynomial, sample: usize) -> Polynomial {
        let term = |(atoms, mut coefficient): (&[Atom], i128)| {
            for atom in atoms {
                if let Atom::Leaf(leaf) = *atom {
                    coefficient = coefficient.saturating_mul(self.sampled_leaf(leaf, sample));
                }
            }
            let rest = atoms.iter().copied().filter(|it| !it.is_leaf()).collect();
            (rest, coefficient.clamp(i64::MIN.into(), i64::MAX.into()))
        };
        value.terms().filter(|(atoms, _)| !atoms.iter().any(|it| it.is_data())).map(term).collect()
    }

    fn sampled_domain(&mut self, block: BlockId, sample: usize) -> Set {
        let key = (block, sample, self.parameters.len());
        if !self.samples.domains.contains_key(&key) {
            let mut sizes = self.space.clone();
            for parameter in self.parameters.clone() {
                let factors = parameter.factors.iter().map(|it| self.sampled_leaf(it.0, sample));
                let size = PwAff::constant(&sizes, factors.fold(1, i128::saturating_mul));
                sizes = sizes.intersect(&PwAff::parameter(&sizes, &parameter.name).eq_set(&size));
            }
            let runs = self.domains[&block].intersect(&sizes);
            self.samples.domains.insert(key, self.bounded(&runs, &self.loops_around(block)));
        }
        self.samples.domains[&key].clone()
    }

    /// The least and the greatest value of a polynomial in a block, unless that does not run.
    fn sampled_range(
        &mut self,
        value: &Polynomial,
        block: BlockId,
        sample: usize,
    ) -> Option<Interval> {
        let value = self.at_sample(value, sample);
        let key = (block, value.filter(|atoms, _| !atoms.is_empty()), sample);
        if !self.samples.ranges.contains_key(&key) {
            let range =
                self.function(&key.1, &self.loops_around(block)).ok().and_then(|function| {
                    let domain = self.sampled_domain(block, sample);
                    let most = |it: &PwAff| domain.apply(&it.to_map()).constant_maximum(0);
                    Some([-i128::from(most(&function.scale(-1))?), most(&function)?.into()])
                });
            self.samples.ranges.insert(key.clone(), range);
        }
        Some(self.samples.ranges[&key]?.map(|it| it + value.coefficient(&[])))
    }
}

impl Sampler for Sampled<'_, '_, '_> {
    fn count(&self) -> usize {
        SAMPLE_SIZES.len() + self.lifter.samples.given.len().min(MAX_VARIED_SIZES)
    }

    fn value(&mut self, invariant: &Polynomial, sample: usize) -> i128 {
        self.lifter.at_sample(invariant, sample).coefficient(&[])
    }

    fn bytes(&mut self, access: usize, offset: &Polynomial, sample: usize) -> Option<Interval> {
        let (lifter, site) = (&mut *self.lifter, &self.sites[access]);
        let (mut offset, mut ends) = (lifter.at_sample(offset, sample), [0, site.bytes]);
        for (level, extent) in site.extents.iter().enumerate() {
            let last = lifter.sampled_range(extent, site.block, sample)?[1] - 1;
            let reach = offset.coefficient(&[element(level)]) * last.max(0);
            ends[usize::from(reach > 0)] += reach;
            offset = offset.substitute(element(level), &0.into());
        }
        let [low, high] = lifter.sampled_range(&offset, site.block, sample)?;
        Some([low + ends[0], high + ends[1]])
    }
}
