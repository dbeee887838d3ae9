//! Values that take turns in a loop, such as the pointers to two buffers that it swaps.
//!
//! What goes round is carried by PHIs, or by cells that each iteration reads and then sets.

use super::graph::BlockId;
use super::polynomial::{Atom, Condition, Polynomial};
use super::rows::{Family, Row};
use super::symbols::{Form, Symbols, Term, underlying};
use crate::graphs::reverse_post_order;
use crate::limits::MAX_PERIOD;
use crate::llvm::{Opcode::*, Value};
use crate::model::LoopId;

/// The value before any casts between pointers and integers, which is how Rust swaps pointers.
fn uncast(mut value: Value) -> Value {
    while matches!(value.opcode(), Some(LLVMIntToPtr | LLVMPtrToInt)) {
        value = value.operand(0);
    }
    value
}

impl Symbols<'_> {
    /// For a load of a fixed cell that one store sets later in each iteration of an outermost loop:
    /// that loop, and the value stored. The guard keeps other arrays away from the cell.
    pub(super) fn carried_by_cell(&mut self, load: Value) -> Option<(LoopId, Value)> {
        let (graph, object) = (self.graph, underlying(self.graph, load.operand(0)));
        let size = i128::from(graph.function.store_size(load.ty()));
        self.bits(load).filter(|_| !self.is_inside(object) && self.is_stored_to(object))?;
        let cell = self.is_invariant(load.operand(0)).then(|| self.term(load.operand(0)))?;
        let offset = cell
            .value
            .constant()
            .filter(|_| cell.base.is_some_and(|it| !self.rows.contains_key(&it)))?;
        let order: Vec<Value> = self.span.instructions(graph).collect();
        let mut hits = Vec::new();
        for (store, _) in
            self.writes.clone().into_iter().filter(|it| underlying(graph, it.1) == object)
        {
            let to = self.term(store.is(LLVMStore).then(|| store.operand(1))?);
            let start = to.value.constant().filter(|_| to.base == cell.base)?;
            let end = start + i128::from(graph.function.store_size(store.operand(0).ty()));
            hits.extend((start < offset + size && offset < end).then_some((store, start, end)));
        }
        let [(store, start, end)] = hits[..] else { return None };
        let (block, position) =
            (graph.home(store)?, |value| order.iter().position(|&other| other == value));
        let [id] = self.span.loops_around(graph, block)[..] else { return None };
        (!self.span.opaque.contains(&block)).then_some(())?;
        let onward = |from: BlockId| {
            let is_onward = |to: &BlockId| from != block && graph[id].blocks.contains(to);
            self.paths.kept[from].iter().copied().filter(is_onward).collect()
        };
        let without_it = reverse_post_order(graph[id].header, onward);
        let is_each_time =
            graph[id].latches.iter().all(|latch| *latch == block || !without_it.contains(latch));
        let is_read_first =
            graph[id].blocks.contains(&graph.home(load)?) && position(load) < position(store);
        ((start, end) == (offset, offset + size) && is_each_time && is_read_first)
            .then(|| (id, store.operand(0)))
    }

    /// For something that a loop carries: the loop, its first value, and its value in the next
    /// iteration. A load stands for its own first value, which the guard reads.
    fn carried(&mut self, value: Value) -> Option<(LoopId, Value, Value)> {
        match value.opcode().filter(|_| self.is_inside(value))? {
            LLVMLoad => self.carried_by_cell(value).map(|(id, next)| (id, value, next)),
            LLVMPHI => {
                let id =
                    self.loop_of_phi(value).filter(|&id| self.span.has_loop(self.graph, id))?;
                let first =
                    self.first_value(value, id).filter(|&first| self.is_invariant(first))?;
                Some((id, first, self.next(value, id)?))
            }
            _ => None,
        }
    }

    /// For a value that takes turns with others: the leaves that it is in the first few iterations,
    /// after which they repeat.
    pub fn turns(&mut self, value: Value) -> Option<(LoopId, Vec<usize>)> {
        let (id, ..) = self.carried(uncast(value))?;
        let (mut members, mut starts, mut member) = (Vec::new(), Vec::new(), uncast(value));
        while !members.contains(&member) {
            let fits = members.len() <= MAX_PERIOD && self.bits(member) == self.bits(value);
            let (_, first, next) = self.carried(member).filter(|&(own, ..)| own == id && fits)?;
            members.push(member);
            starts.push([first, uncast(first)].into_iter().find(|first| first.ty() == value.ty())?);
            member = uncast(self.resolve(next));
        }
        let period = members.len() - members.iter().position(|&other| other == member)?;
        let leaves: Vec<usize> =
            starts.into_iter().filter(|_| period > 1).map(|start| self.leaf(start)).collect();
        let repeats = period > 1 && leaves.iter().zip(&leaves[period..]).all(|(a, b)| a == b);
        repeats.then(|| (id, leaves[..period].to_vec()))
    }

    /// For a truth value that a loop negates in each iteration: that loop, and whether it starts as true.
    pub(super) fn toggled_flag(&mut self, flag: Value) -> Option<(LoopId, bool)> {
        let (id, first, next) = flag.is(LLVMPHI).then(|| self.carried(flag))??;
        let next = self.resolve(next);
        let is_negated =
            next.is(LLVMXor) && next.operand(0) == flag && next.operand(1).constant() == Some(-1);
        (is_negated && !self.span.is_opaque(id)).then_some((id, first.constant()? != 0))
    }

    /// Which of `period` turns it is in an iteration of a loop, if the first has turn `phase`.
    pub fn turn(&mut self, id: LoopId, period: usize, phase: usize) -> Polynomial {
        let count = &(&Polynomial::from(Atom::Counter(id)) - &self.origin(id)) + phase as i128;
        &count - &(&self.form(Form::Floor(count.clone(), period as i128)) * period as i128)
    }

    /// The term of a value that takes turns with others.
    pub(super) fn rotation(&mut self, carried: Value) -> Option<Term> {
        let (id, leaves) = self.turns(carried)?;
        let period = leaves.len();
        if !carried.ty().is_pointer() {
            let turn = self.turn(id, period, 0);
            let first = Polynomial::from(Atom::Leaf(leaves[0]));
            let value = (1..period).fold(first, |others, at| {
                let is_it = Condition::Zero(&turn + -(at as i128));
                self.form(Form::Select(is_it, Atom::Leaf(leaves[at]).into(), others))
            });
            return Some(Term { value, exact: true, ..Term::default() });
        }
        Some(self.buffers_in_turn(id, leaves, carried))
    }

    /// The term of a pointer that is each of some leaves in turn.
    pub(super) fn buffers_in_turn(
        &mut self,
        id: LoopId,
        mut leaves: Vec<usize>,
        pointer: Value,
    ) -> Term {
        let period = leaves.len();
        let lowest = (0..period).min_by_key(|&at| leaves[at]).expect("there are several");
        leaves.rotate_left(lowest);
        let numbers = vec![self.turn(id, period, (period - lowest) % period)];
        let base = Some(self.row_base(Row { family: Family::Rotation(leaves), numbers }, pointer));
        Term { base, exact: true, ..Term::default() }
    }
}
