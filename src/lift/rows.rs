//! The tables that rows and their sizes come from, and which of their entries the guard may read.

use super::Lifter;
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

    /// The entries of a table that the original reads. Refuses if data decides which those are.
    pub(super) fn entries(&mut self, family: &Family) -> Result<Set, GiveUp> {
        let (arms, loads) = (self.region.arms(), self.loads_from(family));
        let none = Set::universe(loads[0].1.len()).nothing();
        let (mut surely, mut maybe) = (none.clone(), none);
        for (load, numbers) in &loads {
            let block: BlockId = self.graph.home(*load).expect("it is in the region");
            let at = self.loops_around(block);
            let numbers: Vec<_> = numbers
                .iter()
                .map(|number| self.function(number, &at))
                .collect::<Result<_, _>>()?;
            let read = self.runs(block).apply(&Map::from_functions(&self.space, &numbers));
            let all = if arms.contains(&block) { &mut maybe } else { &mut surely };
            *all = all.union(&read).coalesce();
        }
        if maybe.is_subset(&surely) { Ok(surely) } else { refuse(Refusal::UnsafeHoist, loads[0].0) }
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
