//! The tables that rows and their sizes come from, and which of their entries the guard may read.

use super::Lifter;
use super::assumptions::NO_WRAP;
use super::ranges::is_datum;
use super::readable::tables_of;
use crate::detect::{BlockId, Family, Polynomial, Row, refuse};
use crate::isl::{Map, Set};
use crate::llvm::{Opcode, Value};
use crate::model::{Hoist, InputId, Origin, Uniform};
use crate::report::{GiveUp, Refusal};

impl Lifter<'_, '_> {
    pub(super) fn origin(&mut self, family: &Family) -> Origin {
        match family {
            Family::Single(leaf) => Origin::Pointer(self.input(*leaf), Vec::new()),
            Family::Table(root, levels) => Origin::Pointer(self.input(*root), levels.clone()),
            Family::Temporary(_, bytes) => Origin::Scratch(self.invariant(bytes)),
            Family::Rotation(leaves) => {
                Origin::Rotation(leaves.iter().map(|&leaf| self.input(leaf)).collect())
            }
        }
    }

    /// The row of a base. A buffer that takes turns with others is a row wherever it is named.
    pub(super) fn row_of(&self, base: usize) -> Row {
        let symbols = &self.region.symbols;
        let turn = |row: &Row| {
            let Family::Rotation(leaves) = &row.family else { return None };
            let at = leaves.iter().position(|&leaf| leaf == base)?;
            Some(Row { family: row.family.clone(), numbers: vec![(at as i128).into()] })
        };
        let rotations = self.bases.iter().filter_map(|base| symbols.rows.get(base));
        rotations.filter_map(turn).next().unwrap_or_else(|| symbols.row(base))
    }

    /// The loads from the last level of a table, each with its entry.
    pub(super) fn loads_from(&mut self, family: &Family) -> Vec<(Value, Vec<Polynomial>)> {
        let span = self.region.symbols.span.clone();
        let loads = span.instructions(self.graph).filter(|load| load.is(Opcode::LLVMLoad));
        let entries = loads.filter_map(|load| Some((load, self.region.symbols.entry(load)?.0)));
        entries
            .filter(|(_, row)| row.family == *family)
            .map(|(load, row)| (load, row.numbers))
            .collect()
    }

    /// The entries of a table that the original may read. If data decides on some, the table needs an extent.
    pub(super) fn entries(&mut self, family: &Family) -> Result<Set, GiveUp> {
        let (arms, loads) = (self.region.arms(), self.loads_from(family));
        let none = Set::universe(loads[0].1.len()).nothing();
        let (mut surely, mut maybe) = (none.clone(), none);
        // The parameters for which the original is sure to read some entry.
        let mut touched = self.facts.nothing();
        for (load, numbers) in &loads {
            let block: BlockId = self.graph.home(*load).expect("it is in the region");
            let (at, is_picked) =
                (self.loops_around(block), numbers.iter().any(|it| it.has_data()));
            let runs = match is_picked {
                true => self.tight_context(&Vec::from_iter(numbers), block)?,
                false => self.runs(block),
            };
            let numbers: Vec<_> = numbers
                .iter()
                .map(|number| self.function(number, &at))
                .collect::<Result<_, _>>()?;
            let read = runs.apply(&Map::from_functions(&self.space, &numbers));
            let read = read.without_parameters(is_datum);
            if is_picked && !read.is_bounded() {
                return refuse(Refusal::VariantBase, *load);
            }
            if !arms.contains(&block) {
                touched = touched.union(&self.runs(block).params());
            }
            // Where the data has but one entry to pick, that one is read.
            if is_picked && !arms.contains(&block) {
                let has_choice = read.subtract(&read.first()).params();
                surely =
                    surely.union(&read.subtract(&read.intersect_params(&has_choice))).coalesce();
            }
            let all = if is_picked || arms.contains(&block) { &mut maybe } else { &mut surely };
            *all = all.union(&read).coalesce();
        }
        if let Some((_, rows)) = self.swapped_rows(family.leaves()[0])? {
            maybe = rows.iter().fold(maybe, |all, more| all.union(&more.range()));
        }
        let unknown = maybe.subtract(&surely).params();
        if unknown.is_empty() {
            return Ok(surely);
        }
        // The model does not know that `min(m, n)` is no more than `m`.
        if self.style.optimistic && unknown.intersect(&self.derived()).is_empty() {
            self.assume_never(NO_WRAP, &[], self.space.intersect_params(&unknown), true);
            return Ok(surely);
        }
        let all = surely.union(&maybe).coalesce();
        let is_alive = self.probed.is_empty()
            && !self.region.may_stop_early
            && all.params().intersect(&self.facts).is_subset(&touched);
        let tables = tables_of(&self.origin(family));
        for table in Vec::from_iter(tables.into_iter().filter(|_| !self.style.is_all_readable)) {
            match self.extent(&table, is_alive).filter(|_| self.style.optimistic) {
                _ if self.unsure_tables.iter().any(|it| it.0 == table) => {}
                Some(extent) => self.unsure_tables.push((table, extent)),
                None => return refuse(Refusal::UnsafeHoist, loads[0].0),
            }
        }
        Ok(all)
    }

    /// The hoist of a size that all entries of a table must share.
    pub(super) fn uniform_hoist(&mut self, leaf: usize) -> Result<Hoist, GiveUp> {
        let size = self.region.symbols.uniforms[&leaf].clone();
        let Family::Table(root, levels) = size.family.clone() else {
            unreachable!("a uniform size is in a table")
        };
        let entries = self.entries(&size.family)?;
        let loaded = if size.start.is_some() {
            self.graph.function.context().pointer()
        } else {
            self.region.symbols.leaves[leaf].value().ty()
        };
        let (root, bytes) = (self.input(root), self.graph.function.store_size(loaded) as i64);
        Ok(Hoist {
            input: InputId(leaf),
            needs: vec![root],
            when: entries.params().coalesce(),
            operations: Vec::new(),
            read: None,
            quotient: None,
            neighbourhood: None,
            uniform: Some(Uniform {
                root,
                levels,
                first: entries.first(),
                entries,
                bytes,
                start: size.start,
            }),
        })
    }
}
