//! What can be said of integers and pointers that data steers.
//!
//! The counter of an opaque loop is its start plus so many steps, though the model does not count those. A
//! pointer that data moves, or chooses, still leads into the array that it started in. Any other is *stray*: all
//! those lead into one array that starts at the null pointer, and that only their types can keep from the rest.

use super::polynomial::{Atom, Polynomial};
use super::symbols::{Symbols, Term};
use crate::limits::MAX_WEB;
use crate::llvm::{Opcode::*, Value};
use crate::model::LoopId;
use crate::numbers::gcd;

impl Symbols<'_> {
    /// The term of a PHI that moves by a constant in each iteration of an opaque loop.
    pub(super) fn opaque_counter(&mut self, phi: Value, id: LoopId) -> Option<Term> {
        let next = self.resolve(self.next(phi, id)?);
        if next != phi && next.is(LLVMPHI) && self.loop_of_phi(next) == Some(id) {
            return self.lagging_counter(phi, next, id);
        }
        let (step, exact) = match next.opcode()? {
            LLVMGetElementPtr if next.operand(0) == phi => next
                .offsets(self.graph.function)
                .filter(|it| it.0.is_empty())
                .map(|it| (it.1, false)),
            _ => self.increment(phi, id),
        }?;
        let start = self.start(phi, id)?;
        let value = &start.value + &(&Polynomial::from(Atom::Step(id)) * i128::from(step));
        (start.base.is_some() == phi.ty().is_pointer()).then_some(Term {
            value,
            exact: exact && start.exact,
            ..start
        })
    }

    /// The term of a PHI that has what such a counter had in the iteration before.
    fn lagging_counter(&mut self, phi: Value, leader: Value, id: LoopId) -> Option<Term> {
        let (step, _) = self.increment(leader, id)?;
        let (start, ahead) = (self.start(phi, id)?, self.opaque_counter(leader, id)?);
        let value = &ahead.value + -i128::from(step);
        (start.base.is_none() && value.substitute(Atom::Step(id), &0.into()) == start.value)
            .then(|| start.derive(&[&ahead], value, start.exact && ahead.exact))
    }

    /// The term of a pointer that may lead anywhere, such as a row that data picks or the next node of a list.
    pub(super) fn stray_pointer(&mut self, pointer: Value) -> Option<Term> {
        let is_plain =
            pointer.ty() == self.graph.function.context().pointer() && !pointer.is(LLVMCall);
        let base =
            (is_plain && self.admits_irregular_parts()).then(|| self.leaf(pointer.ty().zero()));
        Some(Term { base: Some(base?), ..self.unknown(None) })
    }

    pub fn is_stray(&self, term: &Term) -> bool {
        term.value.has_data() && term.base.is_some_and(|base| self.leaves[base].value().is_null())
    }

    /// The term of a PHI or a select whose pointers all lead into one row, at an offset that is data.
    pub(super) fn wandering_pointer(&mut self, pointer: Value) -> Option<Term> {
        let is_choice = |it: Value| it.is(LLVMPHI) || it.is(LLVMSelect);
        (self.admits_irregular_parts() && pointer.ty().is_pointer() && is_choice(pointer))
            .then_some(())?;
        let (mut web, mut starts, mut unit, mut loops) = (vec![pointer], Vec::new(), 0, Vec::new());
        // A start may be loaded through the pointer itself, as in a linked list.
        let pending = self.unknown(None);
        self.terms.insert(pointer, pending);
        let mut next = 0;
        while let Some(&member) = web.get(next) {
            next = Some(next + 1).filter(|&count| count <= MAX_WEB)?;
            let sources = match member.opcode().filter(|_| self.is_inside(member)) {
                Some(LLVMPHI) => {
                    loops.extend(self.loop_of_phi(member));
                    let mut all: Vec<Value> = self.incoming(member).iter().map(|it| it.1).collect();
                    if self.graph.home(member) == Some(self.span.entry) {
                        all.push(self.first_value(member, self.loop_of_phi(member)?)?);
                    }
                    all
                }
                Some(LLVMSelect) => member.operands().split_off(1),
                Some(LLVMGetElementPtr) => {
                    let (indices, constant) = member.offsets(self.graph.function)?;
                    let steps = indices.iter().map(|it| it.1).chain([constant]);
                    unit = steps.fold(unit, |all, step| gcd(all, step.into()));
                    vec![member.operand(0)]
                }
                _ => {
                    starts.push(self.term(member));
                    Vec::new()
                }
            };
            for source in sources {
                web.extend((!web.contains(&source)).then_some(source));
            }
        }
        let base =
            starts.first()?.base.filter(|&it| starts.iter().all(|other| other.base == Some(it)))?;
        // What comes round a loop that picks the row may lead into an earlier row.
        let picks_row = |id: &LoopId| {
            let numbers = self.row(base).numbers;
            numbers.iter().flat_map(Polynomial::atoms).any(|atom| match atom {
                Atom::Counter(own) => self.graph[*id].blocks.contains(&self.graph[own].header),
                _ => !atom.is_leaf() && self.span.has_loop(self.graph, *id),
            })
        };
        (!loops.iter().any(picks_row)).then_some(())?;
        let offsets = starts.iter().flat_map(|start| start.value.terms());
        let unit = offsets.fold(unit, |all, (_, scale)| gcd(all, scale)).max(1);
        self.has_wandering_pointer = true;
        // What all starts share tells which part of the array they are in.
        let shared = starts[0].value.filter(|atoms, scale| {
            !atoms.is_empty()
                && atoms.iter().all(|atom| atom.is_leaf())
                && starts.iter().all(|start| start.value.coefficient(atoms) == scale)
        });
        let offset = &shared + &(&self.unknown(None).value * unit);
        let needs = starts[0].derive(&starts.iter().collect::<Vec<_>>(), offset, false);
        Some(Term { base: Some(base), ..needs })
    }
}
