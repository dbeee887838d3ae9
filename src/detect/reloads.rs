//! Fields that are loaded ahead of a region and again inside it, where LLVM fears that a store has changed them.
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
    /// Of the pointers that it indexes and of sizes, with no write between them and the span.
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
        let is_indexed = |&pointer: &Value| {
            let mut addresses = span.instructions(graph).filter(|it| it.is(LLVMGetElementPtr));
            addresses.any(|address| underlying(graph, address) == pointer)
        };
        let unchanged = lead_in.take_while(|it| !it.writes_memory());
        let is_used = |it: &Value| {
            if it.ty().is_pointer() { is_indexed(it) } else { it.ty().integer_bits().is_some() }
        };
        EarlierLoads { fields: unchanged.filter(is_before).filter(is_used).collect(), divisors }
    }
}

impl Symbols<'_> {
    /// The term of the earlier load that one in the region repeats.
    pub(super) fn reloaded(&mut self, load: Value) -> Option<Term> {
        let place = |it: Value| field_of(self.graph, it.operand(0)).unwrap_or((it.operand(0), 0));
        let is_same = |it: &&Value| place(**it) == place(load) && it.ty() == load.ty();
        let find = |all: &[Value]| all.iter().find(is_same).copied();
        (self.optimistic && self.is_inside(load)).then_some(())?;
        match (find(&self.earlier.fields), find(&self.earlier.divisors)) {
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
