//! Makes sure that the guard and the new code read only what can be read.
//!
//! The model's accesses are the original's only as long as the original stays on the model's path. It
//! may leave that at a check on data, at a row of another size, or by overwriting a size or a table.
//! A cell beyond such a point can be read if the inspector has ruled that out, if the original touches
//! it earlier as well, if it lies within its object's extent, or if the user vouches for it.

use super::Lifter;
use super::assumptions::NO_SIDE_EXIT;
use super::inspector::{Checks, later_than};
use crate::isl::{Dim, Set};
use crate::model::{ArrayId, Assumption, Claim, Origin, Scop, Separation, Statement, StatementId};
use crate::report::GiveUp;

/// What messages call a table.
const TABLE: &str = "a table of rows or sizes";

/// The origins that an array's cells are reached through: its tables, outermost first, and then its rows.
fn chain(origin: &Origin) -> Vec<Origin> {
    match origin {
        Origin::Pointer(root, levels) => (0..=levels.len())
            .map(|depth| Origin::Pointer(*root, levels[..depth].to_vec()))
            .collect(),
        Origin::Rotation(buffers) => {
            buffers.iter().map(|&buffer| Origin::Pointer(buffer, Vec::new())).collect()
        }
        Origin::Scratch(_) => Vec::new(),
    }
}

/// The tables that lead to an origin's pointers or sizes.
pub fn tables_of(origin: &Origin) -> Vec<Origin> {
    let mut tables = chain(origin);
    tables.truncate(if matches!(origin, Origin::Pointer(..)) { origin.rank() } else { 0 });
    tables
}

impl Lifter<'_, '_> {
    /// Gives the model its inspector and its extents, and takes out the checks that the inspector
    /// makes. Returns what is not known to be readable, if anything.
    pub(super) fn secure_reads(&mut self, scop: &mut Scop) -> Result<Option<String>, GiveUp> {
        let Checks { inspected: mut tests, open } = self.inspect_checks(scop);
        let mut unknown = None;
        if !self.style.is_all_readable {
            let unproven = self.find_unproven_reads(scop)?;
            let are_tables_known = !unproven.tables || self.add_extents_of_tables(scop);
            // The inspector knows nothing of what only a probe finds.
            let mut is_lost = unproven.hoists || !are_tables_known && self.probes_a_stop(scop);
            // A check that is made ahead of a store holds only if the store leaves its cells alone.
            if !tests.is_empty() && open.is_empty() || !are_tables_known {
                let entries = self.inspect_entries(scop, !are_tables_known)?;
                is_lost |= entries.is_none() || unproven.inner_tables;
                tests.extend(entries.into_iter().flatten());
            }
            unknown =
                if is_lost { Some(TABLE.into()) } else { self.add_extents_of_arrays(scop, &open) };
        }
        scop.inspector = self.in_order(tests);
        Ok(unknown)
    }

    /// Lists the extents of some origins in the model. Returns false, and lists none, if one has none.
    pub(super) fn add_extents(
        &mut self,
        scop: &mut Scop,
        origins: &[Origin],
        is_alive: bool,
    ) -> bool {
        let is_new = |origin: &&Origin| scop.extents.iter().all(|(known, _)| known != *origin);
        let extent = |origin: &Origin| Some((origin.clone(), self.extent(origin, is_alive)?));
        let found: Option<Vec<_>> = origins.iter().filter(is_new).map(extent).collect();
        found.map(|found| scop.extents.extend(found)).is_some()
    }

    /// Whether a probe looks at a check, or at a store that could overwrite a size.
    fn probes_a_stop(&self, scop: &Scop) -> bool {
        let is_probed = |array: ArrayId| {
            scop[array].memory().is_some_and(|it| it.separation == Separation::Probed)
        };
        !self.probed.is_empty()
            || scop.array_ids().any(|array| is_probed(array) && scop.is_written(array))
    }

    fn add_extents_of_tables(&mut self, scop: &mut Scop) -> bool {
        let sizes = scop.hoists.iter().filter_map(|hoist| hoist.uniform.as_ref());
        let rows = scop.arrays.iter().filter_map(|array| Some(array.memory()?.origin.clone()));
        let origins = sizes.map(|size| Origin::Pointer(size.root, size.levels.clone())).chain(rows);
        let tables: Vec<Origin> = origins.flat_map(|origin| tables_of(&origin)).collect();
        self.add_extents(scop, &tables, false)
    }

    /// A run that goes on after a failed check needs the extent of each array that has cells which the
    /// original may then never touch. `open` has the checks that can end the original. Returns an array
    /// that has no extent.
    fn add_extents_of_arrays(
        &mut self,
        scop: &mut Scop,
        open: &[(StatementId, Set)],
    ) -> Option<String> {
        if !scop.statements.iter().any(Statement::checks) || !self.region.may_stop_early {
            return None;
        }
        // New code that stops there touches no such cell, but its guard looks up all the rows.
        let resumes = self.region.resumes();
        let sure: Vec<Set> =
            scop.ids().map(|id| scop[id].domain.subtract(&later_than(scop, id, open))).collect();
        scop.array_ids().find_map(|array| {
            let (origin, all) =
                (scop[array].memory()?.origin.clone(), scop.cells(array, |_| true)?);
            let sites = scop.sites(array).into_iter().filter(|&site| scop.access(site).certain);
            let touched = sites.fold(all.nothing(), |cells, site| {
                cells.union(&sure[site.0.0].apply(&scop.access(site).relation)).coalesce()
            });
            let is_alive = origin.rank() == 0 && all.params().is_subset(&touched.params());
            if resumes {
                let rows = |cells: &Set| {
                    cells.project_out(Dim::Out, origin.rank(), scop[array].rank - origin.rank())
                };
                let unknown = rows(&all).subtract(&rows(&touched)).params().coalesce();
                if unknown.is_empty() || self.add_extents(scop, &tables_of(&origin), false) {
                    return None;
                }
                // A single row needs no search for the pivot.
                let mut deepest = scop.statements.iter().filter(|it| it.depth() == scop.depth());
                let possible = unknown.intersect(&scop.derived);
                let is_tiny = deepest.all(|it| it.domain.intersect_params(&possible).is_empty());
                scop.assumptions
                    .push(Assumption { reason: NO_SIDE_EXIT, claim: Claim::Avoid(unknown) });
                return (!is_tiny).then(|| TABLE.into());
            }
            if all.is_subset(&touched) {
                return None;
            }
            scop.unsure.push(array);
            (!self.add_extents(scop, &chain(&origin), is_alive)).then(|| scop[array].name.clone())
        })
    }
}
