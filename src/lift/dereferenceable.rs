//! Finds the guard's own reads that the original may never get to.
//!
//! The model says what the original reads only if the whole guard passes. Until then, a store may yet
//! turn out to change a size that was loaded, and the rows of a table may turn out to differ in size.
//! A read that comes after such an open question is not known to be dereferenceable, and needs
//! another proof that it can be read.

use super::Lifter;
use super::readable::tables_of;
use crate::detect::{BlockId, Effect, Family, Leaf};
use crate::isl::{Map, Set};
use crate::llvm::{Opcode, Value};
use crate::model::{Class, Extent, Hoist, LoopId, Origin, Scop};
use crate::report::GiveUp;

/// Which of the guard's reads are not known to be dereferenceable.
pub struct Unproven {
    /// A hoisted value, which no extent makes readable.
    pub hoists: bool,
    /// The entries of tables.
    pub tables: bool,
    /// Those of tables that are rows themselves and may be overwritten. The inspector cannot rule that
    /// out, since it finds them one by one.
    pub inner_tables: bool,
}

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

    pub(super) fn block_of(&self, instruction: Value) -> BlockId {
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
        self.region.is_write(*instruction)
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
            self.region.may_overwrite(&writes.collect::<Vec<_>>(), load)
        })
    }

    /// Whether a check before `place` is one that the guard makes only once it knows all bounds.
    fn follows_a_late_check(&mut self, place: Value) -> bool {
        let earlier: Vec<BlockId> =
            self.region.symbols.span.blocks.range(..self.block_of(place)).copied().collect();
        earlier.into_iter().any(|block| {
            let tests = self.region.symbols.staying(block).unwrap_or_default();
            self.region.assertions.contains(&block)
                || tests.iter().any(|(stays, _)| !stays.is_affine())
        })
    }

    /// Whether a hoisted instruction crashes on operands that the original would not give it.
    fn can_crash(&self, instruction: Value) -> bool {
        match self.region.effects[&instruction] {
            Effect::Load => {
                !self.region.symbols.is_always_readable(instruction)
                    && !self.is_witnessed(instruction)
            }
            Effect::Compute(Class::Slow) if instruction.is(Opcode::LLVMCall) => {
                instruction.intrinsic().is_none()
            }
            Effect::Compute(Class::Slow) => {
                instruction.operand(1).constant().is_none_or(|by| by <= 0)
            }
            _ => false,
        }
    }

    /// Whether the original, on its way to `place` within the first iteration of each loop around it,
    /// reads a size from another entry than the first of its table.
    fn follows_other_entries(&mut self, sizes: &[usize], order: &[Value], place: Value) -> bool {
        let before = order.split(|&other| other == place).next().unwrap_or_default();
        let open = self.loops_around(self.block_of(place));
        sizes.iter().any(|size| {
            let loads = self.loads_from(&self.region.symbols.uniforms[size].family.clone());
            loads.iter().filter(|(load, _)| before.contains(load)).any(|(load, entry)| {
                *entry != loads[0].1 || !open.starts_with(&self.loops_around(self.block_of(*load)))
            })
        })
    }

    /// The entry that the first load of a size reads in the first iteration of each loop around it.
    fn first_entry(&mut self, size: usize) -> Result<Set, GiveUp> {
        let loads = self.loads_from(&self.region.symbols.uniforms[&size].family.clone());
        let (block, numbers) = (self.block_of(loads[0].0), &loads[0].1);
        let loops = self.loops_around(block);
        let numbers: Vec<_> =
            numbers.iter().map(|number| self.function(number, &loops)).collect::<Result<_, _>>()?;
        Ok(self.first_pass(block)?.apply(&Map::from_functions(&self.space, &numbers)))
    }

    /// Lists the extents of the tables that lead to a size, if the guard has them by the time of its
    /// hoist. Returns whether it has.
    fn has_extents(&mut self, scop: &mut Scop, at: usize) -> bool {
        let Some(size) = &scop.hoists[at].uniform else { return false };
        let tables = tables_of(&Origin::Pointer(size.root, size.levels.clone()));
        self.add_extents(scop, &tables, false)
            && !scop.hoists[at..].iter().any(|late| match scop.extent(&tables[0]) {
                Some(Extent::Bytes(bytes)) => bytes.iter().any(|term| term.1.contains(&late.input)),
                _ => false,
            })
    }

    /// Also has each size come from the entry that the original reads first, where that makes its
    /// load safe.
    pub(super) fn find_unproven_reads(&mut self, scop: &mut Scop) -> Result<Unproven, GiveUp> {
        let order: Vec<Value> = self.region.symbols.span.instructions(self.graph).collect();
        let writes: Vec<Value> = order.iter().copied().filter(|at| self.is_write(at)).collect();
        let (mut loads, has_side_exits) = (self.inner_links(), self.has_side_exits());
        // Those of the loads that decide where the original goes, or what a later hoist reads.
        let mut deciding = loads.clone();
        let (mut sizes, mut may_sizes_stop, mut has_lost_hoist) = (Vec::new(), false, false);
        for at in 0..scop.hoists.len() {
            let hoists = &scop.hoists;
            let (own, number) = (self.loads_of(&hoists[at]), hoists[at].input.0);
            let leaf = self.region.symbols.leaves[number];
            let (place, is_size) =
                (*own.first().unwrap_or(&leaf.value()), matches!(leaf, Leaf::Uniform(_)));
            let is_bound = |hoist: &Hoist| {
                let mut bounds = self.parameters[..self.bounding].iter();
                bounds.any(|parameter| parameter.factors.contains(&hoist.input))
            };
            let awaits_a_bound = hoists[at..].iter().any(is_bound);
            let decides = has_side_exits
                || is_bound(&hoists[at])
                || hoists.iter().any(|other| other.needs.contains(&hoists[at].input));
            let is_load_of_its_own =
                hoists[at].quotient.is_none() && hoists[at].neighbourhood.is_none();
            if is_size || is_load_of_its_own && self.can_crash(place) {
                let block = self.block_of(place);
                let is_on_first_pass = hoists[at].when.is_subset(&self.first_pass(block)?.params())
                    && !(is_size && self.is_read_as_data_says(number));
                let may_stop = is_size
                    && (!sizes.is_empty() || has_side_exits || self.reads_several_entries(number));
                may_sizes_stop |= may_stop;
                let follows_a_probe =
                    self.probed.iter().any(|&check| check < block || !is_on_first_pass);
                let is_unsure = hoists[at].uniform.as_ref().is_some_and(|size| {
                    let tables = tables_of(&Origin::Pointer(size.root, size.levels.clone()));
                    self.region.may_stop_early
                        || self.unsure_tables.iter().any(|it| tables.contains(&it.0))
                });
                let is_unproven = follows_a_probe
                    || is_unsure
                    || awaits_a_bound && self.follows_a_late_check(place)
                    || if is_on_first_pass {
                        self.may_be_stale(&deciding, &order, place)
                            || self.follows_other_entries(&sizes, &order, place)
                    } else {
                        may_stop
                            || !sizes.is_empty()
                            || deciding.iter().any(|&load| self.region.may_overwrite(&writes, load))
                    };
                if is_on_first_pass && is_size {
                    let first = self.first_entry(number)?;
                    scop.hoists[at].uniform.as_mut().expect("it is a size").first = first;
                }
                has_lost_hoist |= is_unproven
                    && !self.has_extents(scop, at)
                    && !self.wait_for(scop.hoists[at].input, &own);
            }
            sizes.extend(is_size.then_some(number));
            deciding.extend(own.iter().filter(|_| decides));
            loads.extend(own);
        }

        let symbols = &self.region.symbols;
        let families = self.bases.iter().map(|&base| symbols.row(base).family);
        let families: Vec<Family> =
            families.chain(symbols.uniforms.values().map(|size| size.family.clone())).collect();
        let depth =
            |family: &Family| if let Family::Table(_, levels) = family { levels.len() } else { 0 };
        let mut inner = self.inner_links();
        for family in families.iter().filter(|family| depth(family) > 1) {
            inner.extend(self.loads_from(family).into_iter().map(|(load, _)| load));
        }
        let is_at_risk =
            |loads: &[Value]| loads.iter().any(|&load| self.region.may_overwrite(&writes, load));
        Ok(Unproven {
            hoists: has_lost_hoist,
            tables: families.iter().any(|family| depth(family) > 0)
                && (may_sizes_stop || !self.probed.is_empty() || is_at_risk(&loads)),
            inner_tables: is_at_risk(&inner),
        })
    }

    /// Whether data decides if the first load of a size runs, or which entry it reads.
    fn is_read_as_data_says(&mut self, size: usize) -> bool {
        let loads = self.loads_from(&self.region.symbols.uniforms[&size].family.clone());
        self.region.arms().contains(&self.block_of(loads[0].0))
            || loads[0].1.iter().any(|number| number.has_data())
    }

    /// Whether one row's size may decide if another's is read.
    fn reads_several_entries(&mut self, size: usize) -> bool {
        let loads = self.loads_from(&self.region.symbols.uniforms[&size].family.clone());
        loads.iter().any(|(_, entry)| *entry != loads[0].1)
    }
}
