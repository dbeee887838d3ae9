//! Guesses which stride of an array view is that of neighbouring cells.
//!
//! A Fortran descriptor or an `ndarray` view has a run-time stride for every dimension, though one of them is
//! nearly always a single element. A region gets a version in which it is. So does one with a channel
//! multiplier, which is nearly always 1 and then leaves the channels side by side.

use super::descriptor::{HEAD_BYTES, STRIDE};
use super::graph::BlockId;
use super::likely::if_contiguous;
use super::polynomial::Atom;
use super::symbols::{Symbols, Term, field_of};
use crate::llvm::{Opcode::*, Value};
use crate::model::LoopId;
use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

/// The name that flang's alias analysis has for a field of a descriptor.
pub const DESCRIPTOR: &str = "descriptor member";
/// Where a descriptor has the stride of its first dimension, on a 64-bit target.
pub(super) const FIRST_STRIDE: i64 = HEAD_BYTES + STRIDE;

/// How the counters step through one array.
#[derive(Default)]
struct Steps {
    has_a_constant: bool,
    /// Where each stride lies in its view, its leaf, and the value that makes it one element.
    strides: BTreeSet<(i64, usize, i128)>,
}

impl Symbols<'_> {
    /// The address and the bytes of each load and store, and whether it is a store.
    fn plain_accesses(&mut self) -> Vec<(Term, i128, bool)> {
        let (graph, span) = (self.graph, self.span.clone());
        let describe = |access: Value| {
            let (address, ty) = match access.opcode()? {
                LLVMLoad => (access.operand(0), access.ty()),
                LLVMStore => (access.operand(1), access.operand(0).ty()),
                _ => return None,
            };
            Some((self.term(address), graph.function.size_of(ty).into(), access.is(LLVMStore)))
        };
        span.instructions(graph).filter_map(describe).collect()
    }

    /// The multipliers, each with the value 1. One is the length of a loop around others whose counter `m` is
    /// only used as `c * multiplier + m`, in the stores too, while some load steps along `c` alone.
    pub(super) fn multipliers(&mut self) -> Vec<(Value, i128)> {
        let (graph, accesses) = (self.graph, self.plain_accesses());
        let loops: Vec<LoopId> = self.span.loops(graph).collect();
        let multiplier = |&id: &LoopId| {
            let outer = graph[id].parent.filter(|outer| loops.contains(outer))?;
            loops.iter().find(|&&inner| graph[inner].parent == Some(id))?;
            let length = (&self.last_value(id)?.value + 1).as_atom()?;
            let Atom::Leaf(leaf) = length else { return None };
            let (channel, copy) = (Atom::Counter(outer), Atom::Counter(id));
            let is_combined = |(term, bytes, is_store): &(Term, i128, bool)| {
                let step = term.value.coefficient(&[copy]);
                let count = term.value.atoms().filter(|&atom| atom == copy).count();
                count == 0 && !is_store
                    || count == 1
                        && step == *bytes
                        && term.value.coefficient(&[length, channel]) == step
            };
            let is_plain = |(term, bytes, _): &(Term, i128, bool)| {
                term.value.coefficient(&[channel]) == *bytes
            };
            (accesses.iter().all(is_combined) && accesses.iter().any(is_plain))
                .then(|| (self.leaves[leaf].value(), 1))
        };
        loops.iter().filter_map(multiplier).collect()
    }

    /// Whether the region is in the copy that the source keeps for strides other than one element, as flang does.
    fn is_for_other_strides(&self) -> bool {
        let graph = self.graph;
        let is_taken_otherwise = |block: BlockId| {
            let &[from] = &graph.predecessors[block][..] else { return None };
            let jump = graph.blocks[from].terminator();
            let usual = if_contiguous(jump, &self.paths.sizes)?;
            Some(graph.successors[from][usize::from(usual)] == block)
        };
        let above = |&block: &BlockId| (block != 0).then(|| graph.dominator[block]);
        successors(Some(self.span.entry), above).any(|it| is_taken_otherwise(it) == Some(true))
    }

    /// The strides to take for one element, each with that value.
    pub(super) fn contiguous_strides(&mut self) -> Vec<(Value, i128)> {
        if self.is_for_other_strides() {
            return Vec::new();
        }
        let graph = self.graph;
        let mut arrays: BTreeMap<usize, Steps> = BTreeMap::new();
        for (term, bytes, _) in self.plain_accesses() {
            let Some(steps) = term.base.map(|base| arrays.entry(base).or_default()) else {
                continue;
            };
            for (atoms, scale) in term.value.terms() {
                match *atoms {
                    [only] => steps.has_a_constant |= !only.is_leaf(),
                    [Atom::Leaf(leaf), Atom::Counter(_)] if scale == 1 || scale == bytes => {
                        let load = self.leaves[leaf].value();
                        let is_stride = load.is(LLVMLoad) && !self.paths.sizes.contains(&load);
                        let field = is_stride.then(|| field_of(graph, load.operand(0))).flatten();
                        steps.strides.extend(field.map(|(_, at)| (at, leaf, bytes / scale)));
                    }
                    _ => {}
                }
            }
        }
        let choose = |steps: Steps| {
            let &(at, leaf, unit) = steps.strides.first()?;
            let first = self.leaves[leaf].value();
            if first.accessed_field().is_some_and(|(ty, _)| ty == DESCRIPTOR) {
                return (at == FIRST_STRIDE).then_some((first, unit));
            }
            // Other languages' views are in row-major order. A lone stride is more likely a row's.
            let &(_, leaf, unit) = steps
                .strides
                .last()
                .filter(|_| steps.strides.len() > 1 && !steps.has_a_constant)?;
            let last = self.leaves[leaf].value();
            let view = |load: Value| field_of(graph, load.operand(0)).map(|(view, _)| view);
            (view(first) == view(last)).then_some((last, unit))
        };
        arrays.into_values().filter_map(choose).collect()
    }
}
