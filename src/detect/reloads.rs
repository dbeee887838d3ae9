//! Fields that are loaded ahead of a region and again, there or inside it, where LLVM fears that a store has changed them.
//!
//! Two leaves for one pointer would be two arrays that always overlap, and two for one size would not cancel.
//! So the first load stands for both, and the guard finds them equal.

use super::graph::Graph;
use super::polynomial::{Atom, Polynomial};
use super::quotients::{is_division, unextended};
use super::span::Span;
use super::symbols::{Symbols, Term, field_of, underlying};
use crate::limits::MAX_LEAD_IN;
use crate::llvm::{Opcode::*, Value};

/// The loads ahead of a span that it may well repeat.
pub struct EarlierLoads {
    /// Of the pointers that it uses and of sizes, with no write between them and the span that is likely to change them.
    /// The earliest come first.
    fields: Vec<Value>,
    /// Of the sizes that it divides by. A call to OpenMP's library may lie between.
    divisors: Vec<Value>,
}

impl EarlierLoads {
    pub fn of(graph: &Graph, span: &Span) -> EarlierLoads {
        let is_before = |load: &Value| {
            load.is(LLVMLoad) && graph.home(*load).is_some_and(|home| !span.runs_body_of(home))
        };
        let divisions = span.instructions(graph).filter(|&it| is_division(it));
        let divisors = divisions.map(|it| unextended(it.operand(1))).filter(is_before).collect();
        let only_entrance = |&block: &usize| {
            let mut entrances = graph.predecessors[block].iter().filter(|&&from| from < block);
            let is_plain = block == span.entry || graph.headed_by(block).is_none();
            entrances.next().copied().filter(|_| is_plain && entrances.next().is_none())
        };
        let lead_in = std::iter::successors(Some(span.entry), only_entrance)
            .filter(|&block| !span.runs_body_of(block))
            .take(MAX_LEAD_IN)
            .flat_map(|it| graph.blocks[it].instructions().collect::<Vec<_>>().into_iter().rev());
        let is_used = |it: &Value| match it.ty().is_pointer() {
            true => (span.instructions(graph).filter(|it| it.is(LLVMGetElementPtr)))
                .any(|address| underlying(graph, address) == *it),
            false => it.ty().integer_bits().is_some(),
        };
        let mut fields: Vec<Value> =
            lead_in.take_while(|it| !it.writes_memory()).filter(is_before).collect();
        // Further up, a field must be one that the function never stores to, with no call on the way.
        let instructions = |block: usize| graph.blocks[block].instructions();
        let is_call = |it: Value| it.is(LLVMCall) && it.intrinsic().is_none() && it.writes_memory();
        let on_the_way = (0..span.entry).rev().take(MAX_LEAD_IN);
        let on_the_way = on_the_way
            .take_while(|&block| !instructions(block).any(|it| it.is(LLVMInvoke) || is_call(it)));
        let further: Vec<Value> = (on_the_way.filter(|&block| graph.dominates(block, span.entry)))
            .flat_map(|block| Vec::from_iter(instructions(block)).into_iter().rev())
            .filter(|it| is_before(it) && !fields.contains(it))
            .collect();
        let is_fixed = |load: &Value| {
            let object = underlying(graph, load.operand(0));
            let writes =
                |it: Value| it.writes_memory() && !it.is(LLVMCall) || it.intrinsic().is_some();
            if object.is_constant() {
                return false;
            }
            let mut pointers = vec![object];
            while let Some(pointer) = pointers.pop() {
                for user in pointer.users() {
                    match user.is(LLVMGetElementPtr) {
                        true => pointers.push(user),
                        false if writes(user) => return false,
                        false => {}
                    }
                }
            }
            true
        };
        fields.extend(further.into_iter().filter(is_fixed));
        fields.retain(is_used);
        fields.reverse();
        EarlierLoads { fields, divisors }
    }
}

impl Symbols<'_> {
    /// The term of the earlier load that one in the region repeats.
    pub(super) fn reloaded(&mut self, load: Value) -> Option<Term> {
        let place = |it: Value| field_of(self.graph, it.operand(0)).unwrap_or((it.operand(0), 0));
        let is_same = |it: &&Value| place(**it) == place(load) && it.ty() == load.ty();
        let find = |all: &[Value]| all.iter().find(is_same).copied();
        let is_repeat = self.is_inside(load) || self.earlier.fields.contains(&load);
        (self.optimistic && is_repeat).then_some(())?;
        match (find(&self.earlier.fields), find(&self.earlier.divisors)) {
            (Some(first), _) if first == load => None,
            (Some(first), _) => self.repeating(load, first),
            (_, first) => self.guessing(|it| it.repeating(load, first?)),
        }
    }

    fn repeating(&mut self, load: Value, first: Value) -> Option<Term> {
        self.is_invariant(load).then_some(())?;
        let [own, first] = [load, first].map(|it| self.leaf(it));
        let difference = &Polynomial::from(Atom::Leaf(own)) - &Atom::Leaf(first).into();
        let agreement = Term::default().derive(&[], difference, true).confined(0, 0)?;
        let term = self.leaf_term(first);
        Some(Term { needs: &term.needs | &agreement.needs, ..term })
    }
}
