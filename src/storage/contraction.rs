//! Array contraction: shrinks each temporary to what the final schedule needs, and orders its
//! dimensions.
//!
//! ```text
//! for i: { for j: T[i][j] = ...; for j: ... = T[i][j]; }   =>   for i: { for j: T[j] = ...; for j: ... = T[j]; }
//! ```
//!
//! A dimension can go if it follows a loop around all the accesses, and so does a dimension for each
//! loop further out: then no cell is used in two iterations. Under threads, each gets its own.
//! A dimension can also go if its subscript always equals another one.

use crate::isl::PwAff;
use crate::model::{Access, ArrayId, Hyperplane, Schedule, Scop, Site, Storage};

pub fn contract(scop: &mut Scop) {
    for array in scop.array_ids() {
        let sites = scop.sites(array);
        if !scop[array].is_temporary() || scop[array].rank == 0 || sites.is_empty() {
            continue;
        }
        let (mut kept, is_private, lanes) = needed_dimensions(scop, array, &sites);
        let fastest = lanes
            .map(|(dimension, _)| dimension)
            .or_else(|| fastest_dimension(scop, array, &sites));
        kept.sort_by_key(|&dimension| Some(dimension) == fastest);
        if lanes.is_none() {
            kept = without_repeats(scop, &sites, &kept);
        }
        scop.arrays[array.0].rank = kept.len();
        if let Storage::Temporary { private, window, .. } = &mut scop.arrays[array.0].storage {
            (*private, *window) = (is_private, lanes.map_or(0, |(_, width)| width));
        }
        for site in sites {
            let old = scop.access(site).subscripts().expect("a temporary has subscripts");
            let subscripts: Vec<PwAff> =
                kept.iter().map(|&dimension| old[dimension].clone()).collect();
            let new = Access::cell(array, &scop[array], &scop[site.0].domain, subscripts);
            scop.redirect(site, new);
        }
    }
}

/// The dimensions that no later one repeats in every access. One is enough for the cells of a diagonal.
fn without_repeats(scop: &Scop, sites: &[Site], dimensions: &[usize]) -> Vec<usize> {
    let are_equal = |one: usize, other: usize| {
        sites.iter().all(|&site| {
            let subscripts = scop.access(site).subscripts().expect("a temporary has subscripts");
            scop[site.0].domain.is_subset(&subscripts[one].eq_set(&subscripts[other]))
        })
    };
    let is_last =
        |&at: &usize| !dimensions[at + 1..].iter().any(|&it| are_equal(dimensions[at], it));
    (0..dimensions.len()).filter(is_last).map(|at| dimensions[at]).collect()
}

/// The dimension whose subscript is the hyperplane, in every access.
fn dimension_of(
    scop: &Scop,
    array: ArrayId,
    sites: &[Site],
    hyperplane: &Hyperplane,
) -> Option<usize> {
    (0..scop[array].rank).find(|&dimension| {
        sites.iter().all(|&site| {
            scop.access(site).subscripts().and_then(|all| all[dimension].coefficients()).as_ref()
                == hyperplane.get(&site.0)
        })
    })
}

/// The dimensions that must stay, whether each thread has its own, and a dimension that only needs
/// the width of a block of unroll-and-jam.
fn needed_dimensions(
    scop: &Scop,
    array: ArrayId,
    sites: &[Site],
) -> (Vec<usize>, bool, Option<(usize, i64)>) {
    let mut kept: Vec<usize> = (0..scop[array].rank).collect();
    let (mut threaded, mut is_private) = (false, false);
    let holds_all = |node: &&Schedule| sites.iter().all(|site| node.statements().contains(&site.0));
    let mut node = Some(&scop.schedule);
    while let Some(here) =
        node.filter(|here| !matches!(here, Schedule::Registers(_) | Schedule::UnrollAndJam(_)))
    {
        if let Schedule::Loop(this) = here {
            let Some(dimension) = dimension_of(scop, array, sites, &this.hyperplane) else { break };
            threaded |= this.mode.is_threaded();
            if matches!(&this.body, Schedule::UnrollAndJam(jam) if !jam.is_wavefront()) {
                return (kept, threaded, Some((dimension, this.size)));
            }
            // The lanes of a vector loop can share a stack slot, which becomes a register, but no memory.
            if this.size == 1 && (!this.mode.is_vector() || kept == [dimension]) {
                kept.retain(|&other| other != dimension);
                is_private = threaded;
            }
        }
        node = here.children().iter().find(holds_all);
    }
    (kept, is_private, None)
}

/// The dimension that the deepest access walks in its innermost loop.
fn fastest_dimension(scop: &Scop, array: ArrayId, sites: &[Site]) -> Option<usize> {
    let &site = sites.iter().max_by_key(|site| scop[site.0].depth())?;
    let columns = scop
        .schedule
        .register_tiles()
        .filter(|tile| tile.statement == site.0)
        .map(|tile| &tile.columns)
        .chain(
            scop.schedule
                .jams()
                .map(|jam| &jam.columns)
                .filter(|columns| columns.contains_key(&site.0)),
        );
    let loops: Vec<&Hyperplane> = scop
        .schedule
        .loops()
        .map(|this| &this.hyperplane)
        .filter(|hyperplane| hyperplane.contains_key(&site.0))
        .collect();
    columns
        .chain(loops.into_iter().rev())
        .find_map(|hyperplane| dimension_of(scop, array, &[site], hyperplane))
}
