//! Fields that are loaded ahead of a region and again, there or inside it, where LLVM fears that a store has changed them.
//!
//! Two leaves for one pointer would be two arrays that always overlap, and two for one size would not cancel.
//! So the first load stands for both, and the guard finds them equal.

use super::graph::Graph;
use super::polynomial::{Atom, Polynomial};
use super::quotients::{is_division, unextended};
use super::region::DONE;
use super::span::Span;
use super::symbols::{Leaf, Symbols, Term, field_of, underlying};
use crate::limits::{MAX_APPROACH, MAX_WEB};
use crate::llvm::{Opcode::*, Value};
use std::collections::BTreeSet;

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
        let approach = std::iter::successors(Some(span.entry), only_entrance)
            .filter(|&block| !span.runs_body_of(block))
            .take(MAX_APPROACH)
            .flat_map(|it| graph.blocks[it].instructions().collect::<Vec<_>>().into_iter().rev());
        let is_used = |it: &Value| match it.ty().is_pointer() {
            true => (span.instructions(graph).flat_map(Value::operands))
                .any(|address| address.ty().is_pointer() && underlying(graph, address) == *it),
            false => it.ty().integer_bits().is_some(),
        };
        let mut fields: Vec<Value> =
            approach.take_while(|it| !it.writes_memory()).filter(is_before).collect();
        // Further up, a field must be one that the function never stores to, with no call on the way but to allocate.
        let instructions = |block: usize| graph.blocks[block].instructions();
        let is_call = |it: Value| {
            (it.is(LLVMInvoke) || it.is(LLVMCall) && it.intrinsic().is_none() && it.writes_memory())
                && it.allocated_size().is_none()
                && it.callee().is_none_or(|callee| callee.setting(DONE).is_none())
        };
        // The guard of an earlier version has many blocks, of which just the first is always run.
        let dominators =
            std::iter::successors(Some(span.entry), |&it| (it > 0).then(|| graph.dominator[it]));
        let on_the_way = (dominators.take(MAX_APPROACH).last().unwrap_or(0)..span.entry).rev();
        let on_the_way = on_the_way.take_while(|&block| !instructions(block).any(is_call));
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
                        // The guard of an earlier version hands the pointer to its new code.
                        false if user.is(LLVMStore) && user.operand(1) != pointer => {}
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

/// One of the loads that a value comes from through PHIs, if all those are from one address.
fn first_load(value: Value) -> Option<Value> {
    let (mut web, mut next) = (vec![value], 0);
    while let Some(&member) = web.get(next).filter(|_| next < MAX_WEB) {
        next += 1;
        for source in if member.is(LLVMPHI) { member.operands() } else { Vec::new() } {
            web.extend((!web.contains(&source)).then_some(source));
        }
    }
    web.retain(|it| !it.is(LLVMPHI));
    let first = *web.first()?;
    let is_alike = |it: &Value| it.is(LLVMLoad) && it.operand(0) == first.operand(0);
    web.iter().all(is_alike).then_some(first)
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

    /// A size or a pointer that LLVM loads ahead of a loop and again after each store, in case that changed it.
    /// The guard makes sure that no store does, and that the loads agree with the earlier value.
    pub(super) fn reloaded_field(&mut self, phi: Value) -> Option<Term> {
        (phi.ty().integer_bits().is_some() || self.optimistic && phi.ty().is_pointer())
            .then_some(())?;
        let (mut web, mut before, mut loads) = (vec![phi], BTreeSet::new(), BTreeSet::new());
        let mut next = 0;
        while let Some(&member) = web.get(next) {
            next += 1;
            let mut sources: Vec<Value> =
                self.incoming(member).into_iter().map(|(_, value)| value).collect();
            if self.graph.home(member) == Some(self.span.entry) {
                let Leaf::Outside(start) = self.entry_leaf(member) else { return None };
                sources.push(start);
            }
            for source in sources {
                match source.opcode() {
                    Some(LLVMPHI) if self.is_inside(source) => {
                        web.extend((!web.contains(&source)).then_some(source))
                    }
                    Some(LLVMLoad) if self.is_invariant(source) => {
                        let leaf = self.leaf(source);
                        if self.is_inside(source) { &mut loads } else { &mut before }.insert(leaf);
                    }
                    Some(LLVMPHI) if self.optimistic && first_load(source).is_some() => {
                        before.insert(self.leaf(source));
                    }
                    _ => return None,
                }
            }
        }
        let &load = loads.first().filter(|_| loads.len() == 1 && before.len() <= 1)?;
        let Some(&earlier) = before.first() else {
            return Some(self.term(self.leaves[load].value()));
        };
        let [earlier_value, value] = [earlier, load].map(|leaf| self.leaves[leaf].value());
        let [first, again] = [first_load(earlier_value)?, value].map(|it| self.term(it.operand(0)));
        let agreement = Term {
            value: &Polynomial::from(Atom::Leaf(load)) - &Atom::Leaf(earlier).into(),
            ..Term::default()
        };
        let is_same_field = (first.base, first.value) == (again.base, again.value);
        // A PHI does not stand for the region's own loads, as an earlier load does.
        let own = self.term(if earlier_value.is(LLVMLoad) { earlier_value } else { value });
        let needs = agreement.confined(0, 0)?.needs;
        is_same_field.then(|| Term { needs: &needs | &own.needs, ..own })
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
