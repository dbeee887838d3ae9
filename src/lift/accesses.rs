//! Gives each memory access its relation.

use super::Lifter;
use super::arrays::{Arrays, ELEMENT, Reference};
use super::functions::on_domain;
use crate::detect::{Atom, Polynomial};
use crate::isl::{Dim, Map, PwAff, Set};
use crate::llvm::Opcode;
use crate::model::{Access, LoopId, Place};
use crate::report::GiveUp;

impl Lifter<'_, '_> {
    /// The least and greatest value of a subscript, if the data in it have bounds.
    fn subscript_bounds(&self, subscript: &Polynomial) -> Option<[Polynomial; 2]> {
        let mut bounds = [subscript.clone(), subscript.clone()];
        for (atoms, coefficient) in subscript.terms() {
            if let [atom @ Atom::Data(data)] = atoms {
                let (low, high) = self.region.symbols.data[*data].as_ref()?;
                let ends = if coefficient > 0 { [low, high] } else { [high, low] };
                bounds = [0, 1].map(|end| bounds[end].substitute(*atom, ends[end]));
            }
        }
        bounds.iter().all(Polynomial::is_affine).then_some(bounds)
    }

    fn subscript(
        &mut self,
        value: &Polynomial,
        at: &[LoopId],
        domain: &Set,
    ) -> Result<PwAff, GiveUp> {
        let element = PwAff::dimension(&self.space, at.len()).scale(value.coefficient(&[ELEMENT]));
        Ok(on_domain(
            &self.function(&value.substitute(ELEMENT, &0.into()), at)?.add(&element),
            domain,
        ))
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
        let bounds: Option<Vec<[Polynomial; 2]>> =
            cells.subscripts.as_ref().and_then(|subscripts| {
                subscripts.iter().map(|subscript| self.subscript_bounds(subscript)).collect()
            });
        let mut relation =
            domain.times(&Set::universe(if bounds.is_some() { 0 } else { array.rank }));
        let mut firsts = Vec::new();
        for (dimension, [low, high]) in bounds.iter().flatten().enumerate() {
            let width = if dimension + 1 == array.rank { cells.width } else { 0 };
            let (low, high) =
                (low + lane as i128 * width, high + (lane as i128 * width + (width - 1).max(0)));
            let first = self.subscript(&low, at, domain)?;
            let values = if low == high {
                first.to_map()
            } else {
                Map::between(&first, &self.subscript(&high, at, domain)?)
            };
            relation = relation.concatenate(&values);
            firsts.push(first);
        }
        let instruction = reference.0;
        Ok(Access {
            array: cells.array,
            relation: relation.named(Dim::Out, &array.name).coalesce(),
            place: address.map_or(Place::Cell(firsts), Place::Computed),
            certain: address.is_none(),
            only_if_changed: false,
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
