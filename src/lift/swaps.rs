//! Gives an exchange of row pointers its meaning in the model: nominal accesses that exchange the rows' contents.

use super::Lifter;
use super::arrays::Arrays;
use super::ranges::is_datum;
use crate::detect::BlockId;
use crate::isl::{Dim, Map, Set};
use crate::model::{Access, Array, ArrayId, InputId, Origin, Place, Scop};
use crate::report::{GiveUp, Refusal};

/// Whether an array's rows come from this table.
fn is_in_table(array: &Array, table: usize) -> bool {
    array.memory().is_some_and(|it| {
        matches!(&it.origin, Origin::Pointer(root, levels) if *root == InputId(table) && !levels.is_empty())
    })
}

impl Lifter<'_, '_> {
    /// The block of the exchange, and the relations from there to each of its two rows, if they are in this table.
    pub(super) fn swapped_rows(
        &mut self,
        table: usize,
    ) -> Result<Option<(BlockId, [Map; 2])>, GiveUp> {
        let Some((_, numbers)) = self.region.symbols.swapped_rows().filter(|it| it.0 == table)
        else {
            return Ok(None);
        };
        let swap = self.region.symbols.swap.as_ref().expect("it has rows");
        let block = self.block_of(swap.writes[0]);
        let [a, b] = numbers.each_ref().map(|number| {
            let (runs, at) = (self.tight_context(&[number], block)?, self.loops_around(block));
            let row = self.function(number, &at)?.to_map().intersect_domain(&runs);
            let row = row.without_parameters(is_datum).coalesce();
            if row.range().is_bounded() { Ok(row) } else { Err(GiveUp::from(Refusal::VariantBase)) }
        });
        Ok(Some((block, [a?, b?])))
    }

    /// For each array in the table, the accesses of a statement to all of the two rows. `addresses` tell them apart.
    pub(super) fn swapped_cells(
        &mut self,
        arrays: &Arrays,
        domain: &Set,
        addresses: [usize; 2],
    ) -> Result<Vec<[Access; 2]>, GiveUp> {
        let (table, _) = self.region.symbols.swapped_rows().expect("detection checked them");
        let (_, rows) = self.swapped_rows(table)?.expect("they are in this table");
        let own = arrays.arrays.iter().enumerate().filter(|it| is_in_table(it.1, table));
        let accesses = |(number, array): (usize, &Array)| {
            let columns = domain.times(&Set::universe(array.rank - 1));
            [0, 1].map(|at| Access {
                array: ArrayId(number),
                relation: (self.embedding(domain).then(&rows[at]).concatenate(&columns))
                    .named(Dim::Out, &array.name),
                place: Place::Computed(addresses[at]),
                certain: false,
                only_if_changed: false,
                is_nominal: true,
                alignment: 1,
            })
        };
        Ok(own.map(accesses).collect())
    }

    /// Cuts those accesses down to the columns that the region has in any row, and notes the table's array.
    pub(super) fn bound_swap(&mut self, scop: &mut Scop, arrays: &Arrays) -> Result<(), GiveUp> {
        let Some((table, _)) = self.region.symbols.swapped_rows() else { return Ok(()) };
        let writes = &self.region.symbols.swap.as_ref().expect("it has rows").writes;
        let mut own = writes.iter().map(|&it| arrays.cells[&(it, 0)].array);
        scop.swapped_table = own.next().filter(|&first| own.all(|it| it == first));
        scop.swapped_table.ok_or(Refusal::VariantBase)?;
        for array in Vec::from_iter(scop.array_ids().filter(|&it| is_in_table(&scop[it], table))) {
            let mut sites = scop.sites(array);
            sites.retain(|&(id, at)| scop[id].operations[at].source.is_none());
            let cells = scop.cells(array, |it| !sites.contains(&it)).ok_or(Refusal::VariantBase)?;
            let columns = cells.eliminate(Dim::Out, 0, 1).coalesce();
            for site in sites {
                let access = scop.access(site).clone();
                let relation =
                    access.relation.reverse().intersect_domain(&columns).reverse().coalesce();
                scop.redirect(site, Access { relation, ..access });
            }
        }
        Ok(())
    }
}
