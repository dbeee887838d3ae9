//! Storage folding: shrinks an array that only the region reads to the few rows that a fused loop
//! has in use. The rows take turns in the same places.
//!
//! ```text
//! for i: { T[i][..] = ...; ... = T[i - 1][..] + T[i][..]; }   =>   the same on R[i % 2][..]
//! ```
//!
//! This is legal if every value is written before it is read, within one run of the loop, and two
//! rows that share a place are never in use in one iteration.

use crate::dependence::sources_of_reads;
use crate::limits::MAX_FOLDED_ROWS;
use crate::model::{Access, ArrayId, Loop, Schedule, Scop, Site, Statement, Storage};

/// What is left of an array.
pub struct Folding {
    array: ArrayId,
    pub rows: i64,
    /// Whether each thread has its own.
    private: bool,
}

/// The rows that each array needs, for a model that is still in the source's order.
pub fn foldings(scop: &Scop, schedule: &Schedule) -> Vec<Folding> {
    let arrays = scop.array_ids().filter(|_| !scop.statements.iter().any(Statement::checks));
    arrays.filter_map(|array| folding(scop, schedule, array)).collect()
}

fn folding(scop: &Scop, schedule: &Schedule, array: ArrayId) -> Option<Folding> {
    let memory = scop[array].memory().filter(|memory| memory.is_local && scop[array].rank > 1)?;
    let sites = scop.sites(array);
    let holds_all = |this: &&Loop| sites.iter().all(|site| this.hyperplane.contains_key(&site.0));
    let around: Vec<&Loop> = schedule.loops().filter(holds_all).collect();
    let depth = around.iter().position(|this| scop.is_fused(this))?;
    let (fused, outer) = (around[depth], &around[..depth]);
    let is_plain = |&site: &Site| {
        let ty = scop[site.0].operations[site.1].ty;
        scop.access(site).is_exact()
            && !scop.access(site).only_if_changed
            && ty == scop[array].element
            && i64::from(ty.bytes) == memory.unit()
    };
    let is_hoisted =
        scop.hoists.iter().flat_map(|hoist| &hoist.read).any(|read| read.array == array);
    let is_one_thread = !fused.mode.is_doacross() && outer.iter().all(|this| this.size == 1);
    let private = around[..=depth].iter().any(|this| this.mode.is_threaded());
    if is_hoisted || !is_one_thread || !sites.iter().all(is_plain) {
        return None;
    }

    let (mut ahead, mut behind) = (None, None);
    for &site in &sites {
        let domain = &scop[site.0].domain;
        let offset =
            scop.access(site).subscripts()?[0].add(&fused.hyperplane[&site.0].on(domain).scale(-1));
        let most = |sign| domain.apply(&offset.scale(sign).to_map()).constant_maximum(0);
        (ahead, behind) = (ahead.max(Some(most(1)?)), behind.max(Some(most(-1)?)));
    }
    let rows = fused
        .size
        .checked_add(ahead?.checked_add(behind?)?)
        .filter(|&rows| rows <= MAX_FOLDED_ROWS)?;
    let is_fresh = sources_of_reads(scop, array).into_iter().all(|(read, sources)| {
        sources.initial.is_none_or(|cells| cells.is_empty())
            && sources.writes.iter().all(|(write, pairs)| {
                outer.iter().all(|this| {
                    pairs.is_subset(&scop.same_value(&this.hyperplane, write.0, read.0))
                })
            })
    });
    is_fresh.then(|| Folding { array, rows: (rows as u64).next_power_of_two() as i64, private })
}

/// Puts each array in scratch of so many rows.
pub fn fold(scop: &mut Scop, foldings: &[Folding]) {
    for &Folding { array, rows, private } in foldings {
        let slot = scop[array].name.clone();
        scop.arrays[array.0].storage = Storage::Temporary { slot, private, window: 0 };
        for site in scop.sites(array) {
            let mut subscripts = scop.access(site).subscripts().expect("it is exact").to_vec();
            subscripts[0] = subscripts[0].remainder(rows.into());
            let new = Access::cell(array, &scop[array], &scop[site.0].domain, subscripts);
            scop.redirect(site, new);
        }
    }
}
