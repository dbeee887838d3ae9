//! Made-up sizes at which to try the readings of an array, and what a subscript then comes to.
//!
//! A stride is a product of parameters, which isl cannot compare with a subscript, and the model does not know that
//! one parameter is `n / 16` where another is `n`. So each value that the function is given gets a size, and the
//! others are worked out from those. Nothing but a choice between right models rests on this.

use super::Lifter;
use super::arrays::Use;
use super::block_operations::element;
use super::readings::{Interval, Sampler};
use super::subarrays::strides;
use crate::detect::{Atom, BlockId, Leaf, Polynomial, field_of};
use crate::heuristics::{
    AMPLE_STRIDE, DRAWN_SAMPLES, DRAWN_SIZES, LARGER_SAMPLE, MAX_VARIED_SIZES, SAMPLE_SIZES,
};
use crate::isl::{PwAff, Set};
use crate::limits::MAX_CHAIN;
use crate::llvm::{Opcode::*, Predicate::*, Value};
use std::collections::HashMap;

/// The samples from this one on have sizes that are drawn.
const FIRST_DRAWN: usize = SAMPLE_SIZES.len() + MAX_VARIED_SIZES;

/// What a given value is to the region. The first of these that fits counts.
#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    /// The bound of a loop or of a datum depends on it.
    #[default]
    Size,
    /// It multiplies a counter, like a leading dimension.
    Stride,
    Offset,
}

/// What has been worked out so far, by the number of the sample.
#[derive(Default)]
pub struct Samples {
    /// The values that follow from no others. A field stands for all loads of it.
    given: Vec<((Value, i64), Role)>,
    /// That of the values that are yet to be met.
    role: Role,
    /// The leaves that are strides and no more.
    free_strides: Vec<Atom>,
    values: HashMap<(Value, usize), Option<i128>>,
    /// When a block runs, for so many of the parameters.
    domains: HashMap<(BlockId, usize, usize), Set>,
    ranges: HashMap<(BlockId, Polynomial, usize), Option<Interval>>,
}

/// The samples, for some accesses.
pub(super) struct Sampled<'l, 'r, 'a> {
    pub lifter: &'l mut Lifter<'r, 'a>,
    pub uses: &'l [&'l Use],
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
    /// Finds the role of each value that the region's bounds and these uses depend on.
    pub(super) fn assign_roles<'u>(&mut self, uses: impl Iterator<Item = &'u Use>) {
        for parameter in self.parameters.clone().iter().take(self.bounding) {
            parameter.factors.iter().for_each(|it| _ = self.sampled_leaf(it.0, 0));
        }
        for (_, most) in self.region.symbols.data.clone().into_iter().flatten() {
            self.at_sample(&most, 0);
        }
        self.samples.role = Role::Stride;
        for atom in uses.flat_map(|it| strides(&it.offset)) {
            if let Atom::Leaf(leaf) = atom
                && self.sampled_leaf(leaf, 0) == AMPLE_STRIDE * SAMPLE_SIZES[0]
            {
                self.samples.free_strides.push(atom);
            }
        }
        self.samples.role = Role::Offset;
    }

    /// The first samples give all sizes one value, and each of the next makes one of them larger. In those, a stride
    /// is ample. The first three that are drawn have equal sizes too, and two of them offsets like Fortran's bounds.
    fn given(&mut self, value: Value, sample: usize) -> i128 {
        let field = value.is(LLVMLoad).then(|| field_of(self.graph, value.operand(0))).flatten();
        let is_size = self.region.symbols.paths.sizes.contains(&value);
        let (key, Samples { given, role, .. }) = (field.unwrap_or((value, 0)), &mut self.samples);
        let number = given.iter().position(|it| it.0 == key).unwrap_or_else(|| {
            given.push((key, if is_size { Role::Size } else { *role }));
            given.len() - 1
        });
        match (sample.checked_sub(FIRST_DRAWN), given[number].1) {
            (None, Role::Stride) if sample == 0 => AMPLE_STRIDE * SAMPLE_SIZES[0],
            (None, Role::Stride) => AMPLE_STRIDE * LARGER_SAMPLE,
            (None, _) if sample == SAMPLE_SIZES.len() + number => LARGER_SAMPLE,
            (None, _) => *SAMPLE_SIZES.get(sample).unwrap_or(&SAMPLE_SIZES[1]),
            (Some(draw @ (1 | 2)), Role::Offset) => draw as i128 - 1,
            (Some(0..=2), _) => DRAWN_SIZES[0],
            (Some(draw), _) => {
                let mut random = fastrand::Rng::with_seed((draw as u64) << 32 | number as u64);
                DRAWN_SIZES[random.usize(..DRAWN_SIZES.len())]
            }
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
        let pinned = pinned.or(self.lead_in.filter(|it| it.count == value).map(|_| 1));
        if let Some(constant) = value.constant().map(i128::from).or(pinned) {
            return Some(constant);
        }
        let mut at = |number: usize| self.sampled(value.operand(number), sample, depth);
        let unsigned = |it: i128| Some(it & ((1 << value.operand(0).ty().integer_bits()?) - 1));
        let name = value.intrinsic().unwrap_or_default();
        match value.opcode() {
            // This is the number of elements between two pointers.
            Some(LLVMAShr | LLVMLShr | LLVMSDiv | LLVMUDiv) if at(0).is_none() => {
                Some(self.given(value, sample))
            }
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
                let start = sources.iter().find_map(|it| it.constant()).map_or(0, i128::from);
                match sources.iter().any(is_step) {
                    true => Some(start + SAMPLE_SIZES.get(sample).unwrap_or(&SAMPLE_SIZES[1]) / 2),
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

    /// Whether a test holds of the first leaves' values in any sample but the tiny one. Those that are drawn
    /// have sizes of 3 too.
    pub(super) fn in_any_sample(
        &mut self,
        count: usize,
        with_drawn: bool,
        test: impl Fn(&[i128]) -> bool,
    ) -> bool {
        let end = FIRST_DRAWN + if with_drawn { DRAWN_SAMPLES } else { 0 };
        let mut samples = [0, 1].into_iter().chain(SAMPLE_SIZES.len()..end);
        samples.any(|it| test(&Vec::from_iter((0..count).map(|leaf| self.sampled_leaf(leaf, it)))))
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

    /// What the data in a polynomial add to it at the least and at the most, where a size bounds them as in `x % n`.
    fn reach_of_data(&mut self, value: &Polynomial, sample: usize) -> Interval {
        let mut ends = [0, 0];
        for (atoms, scale) in value.terms() {
            if let &[Atom::Data(datum)] = atoms
                && let Some((_, most)) = self.region.symbols.data[datum].clone()
                && most.constant().is_none()
            {
                let reach = scale * self.at_sample(&most, sample).coefficient(&[]);
                ends[usize::from(reach > 0)] += reach;
            }
        }
        ends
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

    fn unshifted(&self) -> usize {
        FIRST_DRAWN + 1
    }

    fn is_free_stride(&self, atom: Atom) -> bool {
        self.lifter.samples.free_strides.contains(&atom)
    }

    fn value(&mut self, invariant: &Polynomial, sample: usize) -> i128 {
        self.lifter.at_sample(invariant, sample).coefficient(&[])
    }

    fn bytes(&mut self, access: usize, offset: &Polynomial, sample: usize) -> Option<Interval> {
        let (lifter, site) = (&mut *self.lifter, self.uses[access]);
        let ends = lifter.reach_of_data(offset, sample);
        let (mut offset, mut ends) =
            (lifter.at_sample(offset, sample), [ends[0], ends[1] + site.bytes]);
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
