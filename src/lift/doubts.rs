//! Finds the guard's own reads that the original may never get to.
//!
//! The model says what the original reads only if the whole guard passes. Until then, a store may yet
//! turn out to change a size that was loaded, and the rows of a table may turn out to differ in size.
//! A read that comes after such an open question is *in doubt*, and the guard asks the system first.

use super::Lifter;
use crate::detect::{BlockId, Effect, Family, Leaf, refuse};
use crate::llvm::{Opcode, Value};
use crate::model::{Class, Hoist, LoopId};
use crate::report::{GiveUp, Refusal};

impl Lifter<'_, '_> {
    /// Whether a set-aside edge ends a loop, or leads to code that may not come back.
    pub(super) fn has_side_exits(&self) -> bool {
        let (graph, paths) = (self.graph, self.region.symbols.paths);
        self.region.symbols.span.blocks.iter().any(|&block| {
            let leaves = |to: BlockId| {
                graph.innermost[block].is_some_and(|id| !graph[id].blocks.contains(&to))
            };
            let mut aside =
                graph.successors[block].iter().filter(|to| !paths.kept[block].contains(to));
            aside.any(|&to| paths.doomed[to] || leaves(to) || paths.may_not_come_back(to))
        })
    }

    fn block_of(&self, instruction: Value) -> BlockId {
        self.graph.home(instruction).expect("it is in the region")
    }

    /// The loads that a hoist stands for.
    fn loads_of(&mut self, hoist: &Hoist) -> Vec<Value> {
        let leaf = hoist.input.0;
        match self.region.symbols.uniforms.get(&leaf).cloned() {
            Some(size) => self.loads_from(&size.family).into_iter().map(|(load, _)| load).collect(),
            None if hoist.read.is_some() => {
                self.occurrences(leaf, self.region.symbols.leaves[leaf].value())
            }
            None => Vec::new(),
        }
    }

    /// The loads of pointers that lead to further tables, or that a row's size is computed from.
    fn inner_links(&mut self) -> Vec<Value> {
        let symbols = &self.region.symbols;
        let rows = self.bases.iter().map(|&base| symbols.row(base).family);
        let starts = symbols.uniforms.values().map(|size| size.family.clone());
        let mut links = Vec::new();
        for family in rows.chain(starts) {
            if let Family::Table(root, levels) = family {
                links.extend(
                    (1..levels.len()).map(|depth| Family::Table(root, levels[..depth].to_vec())),
                );
            }
        }
        links.sort();
        links.dedup();
        links.iter().flat_map(|family| self.loads_from(family)).map(|(load, _)| load).collect()
    }

    fn is_write(&self, instruction: &Value) -> bool {
        matches!(self.region.effects[instruction], Effect::Store | Effect::Fill | Effect::Copy)
    }

    /// Whether one of the loads may see a write of the region, before control first gets to `place`
    /// within the first iteration of each loop around it.
    fn may_be_stale(&self, loads: &[Value], order: &[Value], place: Value) -> bool {
        let before = order.split(|&other| other == place).next().unwrap_or_default();
        let open = self.loops_around(self.block_of(place));
        let finished = |instruction: Value| -> Option<LoopId> {
            self.loops_around(self.block_of(instruction)).into_iter().find(|id| !open.contains(id))
        };
        before.iter().enumerate().filter(|(_, load)| loads.contains(load)).any(|(at, &load)| {
            let can_precede = |&(other, write): &(usize, &Value)| {
                self.is_write(write)
                    && (other < at || finished(load).is_some_and(|id| finished(*write) == Some(id)))
            };
            let writes = before.iter().enumerate().filter(can_precede).map(|(_, &write)| write);
            load.may_be_overwritten(&writes.collect::<Vec<_>>())
        })
    }

    /// Whether a check before `place` is one that the guard makes only once it knows all bounds.
    fn follows_a_late_check(&mut self, place: Value) -> bool {
        let earlier: Vec<BlockId> =
            self.region.symbols.span.blocks.range(..self.block_of(place)).copied().collect();
        earlier.into_iter().any(|block| {
            let tests = self.region.symbols.staying(block).unwrap_or_default();
            tests.iter().any(|(stays, _)| !stays.is_affine())
        })
    }

    /// Whether a hoisted instruction crashes on operands that the original would not give it.
    fn can_crash(&self, instruction: Value) -> bool {
        match self.region.effects[&instruction] {
            Effect::Load => !self.region.symbols.is_always_readable(instruction),
            Effect::Compute(Class::Slow) if instruction.is(Opcode::LLVMCall) => {
                instruction.intrinsic().is_none()
            }
            Effect::Compute(Class::Slow) => {
                instruction.operand(1).constant().is_none_or(|by| by <= 0)
            }
            _ => false,
        }
    }

    /// Marks the hoists that are in doubt. Returns whether the tables of rows are.
    pub(super) fn find_doubts(&mut self, hoists: &mut [Hoist]) -> Result<bool, GiveUp> {
        let order: Vec<Value> = self.region.symbols.span.instructions(self.graph).collect();
        let writes: Vec<Value> = order.iter().copied().filter(|at| self.is_write(at)).collect();
        let (mut loads, has_side_exits) = (self.inner_links(), self.has_side_exits());
        let mut sizes = 0;
        for at in 0..hoists.len() {
            let own = self.loads_of(&hoists[at]);
            let leaf = self.region.symbols.leaves[hoists[at].input.0];
            let (place, is_size) =
                (*own.first().unwrap_or(&leaf.value()), matches!(leaf, Leaf::Uniform(_)));
            if is_size || self.can_crash(place) {
                let is_bound = |hoist: &Hoist| {
                    let mut bounds = self.parameters[..self.bounding].iter();
                    bounds.any(|parameter| parameter.factors.contains(&hoist.input))
                };
                let awaits_a_bound = hoists[at..].iter().any(is_bound);
                let first_pass = self.first_pass(self.block_of(place))?.params();
                let is_stale = match hoists[at].when.is_subset(&first_pass) {
                    true => self.may_be_stale(&loads, &order, place),
                    false => loads.iter().any(|load| load.may_be_overwritten(&writes)),
                };
                hoists[at].is_in_doubt = is_stale
                    || sizes > 0
                    || is_size
                        && (has_side_exits || self.reads_several_entries(hoists[at].input.0))
                    || awaits_a_bound && self.follows_a_late_check(place);
                if hoists[at].is_in_doubt && (own.is_empty() || !self.can_probe()) {
                    return refuse(Refusal::UnsafeHoist, place);
                }
            }
            sizes += usize::from(is_size);
            loads.extend(own);
        }

        let symbols = &self.region.symbols;
        let is_table = |&base: &usize| matches!(symbols.row(base).family, Family::Table(..));
        let are_in_doubt = (sizes > 0 || self.bases.iter().any(is_table))
            && (hoists.iter().any(|hoist| hoist.uniform.is_some() && hoist.is_in_doubt)
                || loads.iter().any(|load| load.may_be_overwritten(&writes)));
        if are_in_doubt && !self.can_probe() {
            Err(Refusal::UnsafeHoist.into())
        } else {
            Ok(are_in_doubt)
        }
    }

    /// Whether one row's size may decide if another's is read.
    fn reads_several_entries(&mut self, size: usize) -> bool {
        let loads = self.loads_from(&self.region.symbols.uniforms[&size].family.clone());
        loads.iter().any(|(_, entry)| *entry != loads[0].1)
    }

    fn can_probe(&self) -> bool {
        self.graph.function.triple().contains("linux")
    }
}
