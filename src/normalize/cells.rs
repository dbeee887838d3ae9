//! Keeps an expanded scalar in the array cell that its result goes to.
//!
//! ```text
//! T[i] = 0; for k: T[i] += A[i][k]; C[i] = T[i];   =>   C[i] = 0; for k: C[i] += A[i][k];
//! ```
//!
//! This is legal if nothing needs the cell's old value meanwhile. It writes no cell that the
//! original leaves alone.

use crate::check::keeps_values;
use crate::isl::{Coefficients, Dim, Map};
use crate::model::{ArrayId, Scop, Site};

pub fn map_to_cells(scop: &mut Scop) {
    for array in scop.array_ids() {
        if scop[array].is_temporary() && scop[array].rank > 0 {
            let accepted =
                stores_of_readers(scop, array).into_iter().take(2).find_map(|(read, store)| {
                    let proposal = propose(scop, array, read, store)?;
                    keeps_values(scop, &proposal, &[array, scop.access(store).array])
                        .then_some(proposal)
                });
            *scop = accepted.unwrap_or_else(|| scop.clone());
        }
    }
}

/// The reads that take each cell of `array` once, each with a store of the same statement.
fn stores_of_readers(scop: &Scop, array: ArrayId) -> Vec<(Site, Site)> {
    let mut found = Vec::new();
    for read in scop
        .sites(array)
        .into_iter()
        .filter(|&site| !scop.is_write(site) && scop[site.0].depth() == scop[array].rank)
    {
        for (at, store) in scop[read.0].accesses() {
            let operation = &scop[read.0].operations[at];
            let fits = operation.op.is_write()
                && operation.ty == scop[array].element
                && scop[store.array].memory().is_some();
            if fits && store.is_exact() && !store.only_if_changed && store.relation.is_injective() {
                found.push((read, (read.0, at)));
            }
        }
    }
    // Rather a store whose innermost loop runs along a row.
    let runs_along_row = |store: Site| {
        let last: Option<Coefficients> =
            scop.access(store).subscripts().and_then(|all| all.last()?.coefficients());
        last.is_some_and(|last| last.counters.last() == Some(&1))
    };
    found.sort_by_key(|&(_, store)| !runs_along_row(store));
    found
}

fn propose(scop: &Scop, array: ArrayId, read: Site, store: Site) -> Option<Scop> {
    let (taken, target) = (scop.access(read), scop.access(store));
    let instance_of_cell = Map::from_functions(&scop[read.0].domain, taken.subscripts()?).reverse();
    let mut proposal = scop.clone();
    for site in scop.sites(array) {
        let (old, domain) = (scop.access(site), &scop[site.0].domain);
        if !old.relation.range().is_subset(&taken.relation.range())
            || scop[site.0].branches()
            || !instance_of_cell.is_single_valued()
        {
            return None;
        }
        let instance = Map::from_functions(domain, old.subscripts()?)
            .then(&instance_of_cell)
            .named(Dim::Out, &scop[read.0].name);
        let subscripts =
            target.subscripts()?.iter().map(|subscript| subscript.after(&instance)).collect();
        let new = target.by(&scop[target.array], domain, subscripts);
        proposal.redirect(site, new);
    }
    Some(proposal)
}
