//! Lets the guard load a size or a pointer that the original loads only if data says so.
//!
//! ```text
//! for i: for (k = m->starts[i]; k < m->starts[i + 1]; k++) ... m->values[k] ...
//! ```
//!
//! `m->values` is a member of the same structure as `m->starts`, which the original does load, and an access to
//! a member says that the whole structure is there. The guard also tests that the two share a page. Without such
//! types, only a field between the pointer and one that is loaded will do. No test is needed for a field of a variable, or of what a reference leads to.

use super::Lifter;
use crate::detect::{Atom, BlockId, DESCRIPTOR, Leaf, Term, field_of, refuse};
use crate::isl::Set;
use crate::limits::{MAX_CHAIN, MAX_FIELD_DISTANCE};
use crate::llvm::{Opcode::*, Value};
use crate::model::Hoist;
use crate::report::{GiveUp, Refusal};

impl Lifter<'_, '_> {
    /// The other loads through the pointer whose field a load reads, each with the first and the last of the
    /// bytes that hold both fields.
    fn neighbours(&self, load: Value) -> Vec<(Value, [i64; 2])> {
        let (graph, function) = (self.graph, self.graph.function);
        let field = |load: Value| {
            let (object, start) = load.is(LLVMLoad).then(|| field_of(graph, load.operand(0)))??;
            Some((object, start, start + function.store_size(load.ty()) as i64 - 1))
        };
        let Some((object, start, end)) = field(load).filter(|it| it.0.owner().is_some()) else {
            return Vec::new();
        };
        let users = object.users().into_iter().flat_map(|user| [vec![user], user.users()].concat());
        let beside = |other: Value| {
            let (_, from, to) =
                field(other).filter(|it| it.0 == object && graph.home(other).is_some())?;
            let bytes = [start.min(from), end.max(to)];
            let is_member =
                load.accessed_field().zip(other.accessed_field()).is_some_and(|(a, b)| {
                    a.0 == b.0 && (a.1 - b.1 == start - from || a.0 == DESCRIPTOR)
                });
            let is_there = is_member || 0 <= start && end <= to;
            (is_there && bytes[1] - bytes[0] < MAX_FIELD_DISTANCE).then_some((other, bytes))
        };
        let mut all: Vec<_> = users.filter_map(beside).collect();
        all.sort_by_key(|(_, [first, last])| last - first);
        all
    }

    /// Whether a load before the region has run whenever that does, and its object is still there.
    fn has_run(&self, load: Value) -> bool {
        let symbols = &self.region.symbols;
        let object = field_of(self.graph, load.operand(0)).expect("it loads a field").0;
        !symbols.is_inside(load)
            && self.graph.dominates(self.block_of(load), symbols.span.entry)
            && !self.may_be_freed(load, object)
    }

    /// Hoists a load that the original is not sure to make at any of its `places`, if it can be read anyway.
    pub(super) fn hoist_by_neighbour(
        &mut self,
        hoist: &mut Hoist,
        places: &[(Value, BlockId)],
        earlier: &[Hoist],
    ) -> Result<(), GiveUp> {
        let load = self.region.symbols.leaves[hoist.input.0].value();
        if !load.is(LLVMLoad) || !self.style.optimistic {
            return refuse(Refusal::UnsafeHoist, load);
        }
        if self.region.symbols.is_always_readable(load) && hoist.needs.is_empty() {
            return Ok(());
        }
        let wanted = places
            .iter()
            .fold(self.facts.nothing(), |all, it| all.union(&self.runs(it.1).params()));
        for (other, bytes) in self.neighbours(load) {
            let symbols = &mut self.region.symbols;
            let leaf = (symbols.is_inside(other) && symbols.is_invariant(other))
                .then(|| symbols.leaf(other));
            let when = match earlier.iter().find(|it| Some(it.input.0) == leaf && it.read.is_some())
            {
                Some(own) if wanted.is_subset(&own.when) && own.neighbourhood.is_none() => {
                    own.when.clone()
                }
                _ if self.has_run(other) => Set::always(),
                _ => continue,
            };
            let object = field_of(self.graph, load.operand(0)).expect("it loads a field").0;
            let object = self.region.symbols.leaf(object);
            if self.used.contains(&object) {
                (hoist.when, hoist.neighbourhood) = (when, Some((self.input(object), bytes)));
                return Ok(());
            }
        }
        self.hoist_by_witness(hoist, places, earlier)
    }

    /// Whether the guard is likely to get all the leaves of a term without a load that it may not make.
    pub(super) fn can_be_known(&mut self, term: &Term) -> bool {
        self.region.symbols.atoms_of(term).into_iter().all(|atom| match atom {
            Atom::Leaf(leaf) if !self.used.contains(&leaf) => {
                match self.region.symbols.leaves[leaf] {
                    Leaf::Inside(value) => self.can_hoist(value, &mut { MAX_CHAIN }),
                    Leaf::Uniform(_) => false,
                    _ => true,
                }
            }
            _ => true,
        })
    }

    fn can_hoist(&mut self, value: Value, fuel: &mut u32) -> bool {
        let value = self.region.symbols.resolve(value);
        if !self.region.symbols.is_inside(value) {
            return true;
        }
        let arms = self.region.arms();
        let is_sure =
            |it: Value| !arms.contains(&self.block_of(it)) && self.region.symbols.is_inside(it);
        let is_safe = !self.can_trap(value)
            || is_sure(value)
            || value.is(LLVMLoad)
                && (self.region.symbols.is_always_readable(value)
                    || self
                        .neighbours(value)
                        .iter()
                        .any(|&(other, _)| is_sure(other) || self.has_run(other)));
        *fuel = fuel.saturating_sub(1);
        is_safe && *fuel > 0 && value.operands().into_iter().all(|it| self.can_hoist(it, fuel))
    }
}
