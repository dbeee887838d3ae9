//! Gives each memory access its relation.

use super::Lifter;
use super::arrays::{Arrays, Reference};
use super::block_operations::{at_the_start, element};
use super::functions::on_domain;
use super::ranges::is_datum;
use crate::detect::Polynomial;
use crate::isl::{Dim, Map, PwAff, Set};
use crate::limits::MAX_BLOCK_RANK;
use crate::llvm::Opcode;
use crate::model::{Access, LoopId, Place};
use crate::report::GiveUp;

impl Lifter<'_, '_> {
    fn subscript(
        &mut self,
        value: &Polynomial,
        at: &[LoopId],
        domain: &Set,
    ) -> Result<PwAff, GiveUp> {
        let mut function = self.function(&at_the_start(value), at)?;
        for level in 0..MAX_BLOCK_RANK {
            let step = value.coefficient(&[element(level)]);
            if step != 0 {
                function =
                    function.add(&PwAff::dimension(&self.space, at.len() + level).scale(step));
            }
        }
        Ok(on_domain(&function, domain))
    }

    /// The relation from a statement's instances to their points in the shared space.
    pub(super) fn embedding(&self, domain: &Set) -> Map {
        domain.times(&self.space).same_prefix(domain.dim(Dim::Out))
    }

    /// The cells that a computed address may lead to. Where a subscript has no bounds, it may lead into
    /// another row, which matters if the array is written.
    fn possible_cells(
        &mut self,
        arrays: &Arrays,
        reference: Reference,
        domain: &Set,
    ) -> Result<Map, GiveUp> {
        const WITHIN: &str = "data.within";
        let (cells, at) =
            (&arrays.cells[&reference], self.loops_around(self.block_of(reference.0)));
        let array = &arrays.arrays[cells.array.0];
        let unit = array.memory().expect("an address leads into memory").unit();
        let within = PwAff::parameter(&self.space, WITHIN);
        let bytes = match self.length_of(self.region.touches(reference.0)[reference.1]) {
            Some(length) => Some(self.function(&length.value, &at)?),
            None => (cells.width > 0)
                .then(|| PwAff::constant(&self.space, cells.width * i128::from(unit))),
        };
        let mut context =
            self.contexts[&reference].intersect(&PwAff::constant(&self.space, 0).le_set(&within));
        context = bytes.map_or(context.clone(), |bytes| {
            context.intersect(&within.scale(unit.into()).lt_set(&bytes))
        });
        let subscripts = cells.subscripts.as_ref().unwrap_or(&cells.row);
        let mut relation = context.times(&Set::universe(0));
        for dimension in 0..array.rank {
            relation = relation.concatenate(&match subscripts
                .get(dimension)
                .filter(|it| it.is_linear())
            {
                Some(last) if dimension + 1 == array.rank => {
                    self.function(last, &at)?.add(&within).to_map()
                }
                Some(subscript) => self.function(subscript, &at)?.to_map(),
                None => self.space.times(&Set::universe(1)),
            });
        }
        let relation = self.embedding(domain).then(&relation.without_parameters(is_datum));
        let is_written = arrays.cells.iter().any(|(&(instruction, number), other)| {
            other.array == cells.array && self.region.touches(instruction)[number].is_written
        });
        let is_anywhere = is_written && !relation.range().is_bounded();
        Ok(if is_anywhere { domain.times(&Set::universe(array.rank)) } else { relation })
    }

    /// The access of a statement in the loops `at`. `address` is the operation that computes the
    /// address, if the subscripts do not give it.
    pub(super) fn access(
        &mut self,
        arrays: &Arrays,
        reference: Reference,
        at: &[LoopId],
        domain: &Set,
        address: Option<usize>,
        lane: usize,
    ) -> Result<Access, GiveUp> {
        let cells = &arrays.cells[&reference];
        let array = &arrays.arrays[cells.array.0];
        let mut firsts = Vec::new();
        let mut relation = domain.times(&Set::universe(0));
        for (dimension, first) in
            cells.subscripts.iter().flatten().enumerate().filter(|_| address.is_none())
        {
            let width = if dimension + 1 == array.rank { cells.width } else { 0 };
            let first = first + lane as i128 * width;
            let low = self.subscript(&first, at, domain)?;
            relation = relation.concatenate(&match width {
                ..=1 => low.to_map(),
                _ => Map::between(&low, &self.subscript(&(&first + (width - 1)), at, domain)?),
            });
            firsts.push(low);
        }
        if address.is_some() {
            relation = self.possible_cells(arrays, reference, domain)?;
        }
        let instruction = reference.0;
        Ok(Access {
            array: cells.array,
            relation: relation.named(Dim::Out, &array.name).coalesce(),
            place: address.map_or(Place::Cell(firsts), Place::Computed),
            certain: address.is_none(),
            only_if_changed: false,
            is_nominal: self.region.summaries.contains_key(&instruction),
            alignment: match () {
                () if instruction.is(Opcode::LLVMCall) => 1,
                () if cells.is_parted => {
                    instruction.alignment().min(self.graph.function.store_size(cells.ty) as u32)
                }
                () => instruction.alignment(),
            },
        })
    }
}
