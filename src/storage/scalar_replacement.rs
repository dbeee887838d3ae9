//! Scalar replacement: keeps a cell in a register for as long as a block of unroll-and-jam stays on
//! it.
//!
//! ```text
//! for k: C[i] += A[k][i];   =>   t = C[i]; for k: t += A[k][i]; C[i] = t;      (one t for each lane)
//! ```
//!
//! This is legal if the accesses that can meet on that cell are all of one lane, and go nowhere else.

use super::block::{Block, add_copy, for_each_block};
use crate::isl::{Map, PwAff};
use crate::model::{Access, Array, ArrayId, Scop, Site, StatementId, Storage};

/// For a model under its final schedule.
pub fn replace_scalars(scop: &mut Scop) {
    for_each_block(scop, replace_in)
}

/// Accesses that can share a register.
struct Group {
    sites: Vec<Site>,
    /// From the lanes to the cell that each touches.
    cells: Map,
    subscripts: Vec<PwAff>,
}

impl Block<'_> {
    fn cells(&self, scop: &Scop, sites: impl IntoIterator<Item = Site>) -> Option<Map> {
        let of_site = |site: Site| {
            let lane = Map::from_functions(&scop[site.0].domain, &self.lane(scop, site.0));
            lane.reverse().then(&scop.access(site).relation)
        };
        sites.into_iter().map(of_site).reduce(|all, more| all.union(&more).coalesce())
    }

    /// The accesses that touch one of `cells` in the same block.
    fn meeting(&self, scop: &Scop, array: ArrayId, cells: &Map) -> Vec<Site> {
        let meets = |&site: &Site| {
            self.statements.contains(&site.0)
                && self.cells(scop, [site]).is_some_and(|theirs| {
                    !cells.then(&theirs.reverse()).same_prefix(self.first_axis).is_empty()
                })
        };
        scop.sites(array).into_iter().filter(meets).collect()
    }

    fn group(&self, scop: &Scop, site: Site) -> Option<Group> {
        let (array, ty) = (scop.access(site).array, scop[site.0].operations[site.1].ty);
        let own = self.cells(scop, [site]).filter(Map::is_single_valued)?;
        let meeting = self.meeting(scop, array, &own);
        let is_written = meeting.iter().any(|&other| scop.is_write(other));
        let sites = if is_written { meeting } else { vec![site] };
        sites.iter().all(|&it| scop.access(it).is_exact()).then_some(())?;
        let cells = self
            .cells(scop, sites.iter().copied())
            .filter(|cells| cells.is_single_valued() && !cells.domain().has_divisions())?;
        let clashes = cells.then(&cells.reverse()).same_prefix(self.first_axis);
        let is_private = || {
            self.meeting(scop, array, &cells) == sites
                && clashes.is_subset(&clashes.same_prefix(self.depth()))
        };
        let is_one_type = sites.iter().all(|other| scop[other.0].operations[other.1].ty == ty);
        let formula = |at: usize| cells.minimum(at).one_formula_on(&cells.domain());
        let subscripts = (0..scop[array].rank).map(formula).collect::<Option<_>>()?;
        (is_one_type && (!is_written || is_private())).then_some(Group { sites, cells, subscripts })
    }
}

/// Points a group at a new register, which is loaded and stored unless nothing else needs the cells.
fn replace_group(scop: &mut Scop, block: &mut Block, group: &Group, is_local: bool) {
    let (first, sites) = (group.sites[0], group.sites.iter().copied());
    let (array, operation) = (scop.access(first).array, scop[first.0].operations[first.1].clone());
    let written = block.cells(scop, sites.clone().filter(|&site| scop.is_write(site)));
    let only_if_changed = sites.clone().any(|site| scop.access(site).only_if_changed);
    let alignment = sites.clone().map(|site| scop.access(site).alignment).min().unwrap_or(1);
    let (name, register) =
        (scop.fresh_name(&format!("{}_register", scop[array].name)), ArrayId(scop.arrays.len()));
    scop.arrays.push(Array { name, element: operation.ty, rank: 0, storage: Storage::Lanes });
    for site in sites {
        let in_register = Access::cell(register, &scop[register], &scop[site.0].domain, Vec::new());
        scop.redirect(site, in_register);
    }
    let mut copy = |cells: &Map, is_store: bool| {
        let name = scop.fresh_name("Stmt_register");
        let domain = cells.domain().coalesce().named(&name);
        let subscripts = group.subscripts.iter().map(|subscript| subscript.named(&name)).collect();
        let far = Access {
            alignment,
            only_if_changed: only_if_changed && is_store,
            ..Access::cell(array, &scop[array], &domain, subscripts)
        };
        let near = Access::cell(register, &scop[register], &domain, Vec::new());
        let ends = if is_store { [near, far] } else { [far, near] };
        let id = add_copy(scop, "register", domain, ends, (operation.ty, operation.source));
        block.attach(scop, id, is_store);
    };
    if !is_local {
        copy(&group.cells, false);
        written.iter().for_each(|cells| copy(cells, true));
    }
}

fn replace_in(scop: &mut Scop, block: &mut Block) {
    // A read gains only if its lanes would otherwise be gathered each time.
    let is_wanted = |&site: &Site| {
        let column = block.jam.columns[&site.0]
            .counters
            .iter()
            .position(|&step| step != 0)
            .expect("it is a counter");
        let bytes = i64::from(scop[site.0].operations[site.1].ty.bytes);
        scop.is_write(site) || scop.byte_step(site, column).is_none_or(|step| step.abs() > bytes)
    };
    let in_statement = |&id: &StatementId| scop[id].accesses().map(move |(at, _)| (id, at));
    let wanted: Vec<Site> =
        block.statements.iter().flat_map(in_statement).filter(is_wanted).collect();
    for site in wanted {
        let array = scop.access(site).array;
        let Some(group) = (!matches!(scop[array].storage, Storage::Lanes))
            .then(|| block.group(scop, site))
            .flatten()
        else {
            continue;
        };
        let is_local = scop[array].is_temporary()
            && group.sites.len() == scop.sites(array).len()
            && group.cells.is_injective()
            && group.sites.iter().any(|&site| scop.is_write(site));
        let repeats = group
            .sites
            .iter()
            .any(|site| block.jam.body.loops().any(|this| this.hyperplane.contains_key(&site.0)));
        if is_local || repeats {
            replace_group(scop, block, &group, is_local);
        }
    }
}
