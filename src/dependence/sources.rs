//! Which write each read sees, down to the single operation, in the order of the source.

use crate::isl::{Flow, Map, Occurrence, Set};
use crate::model::{Access, ArrayId, Scop, Site, StatementId};

/// A read, real or imagined, just before the operation at `site`.
pub struct Probe {
    pub site: Site,
    /// From the statement's instances to cells.
    pub cells: Map,
}

/// The writes whose values a read may see.
pub struct Sources {
    /// Each write, with the relation from its instances to those of the read.
    pub writes: Vec<(Site, Map)>,
    /// The instances that may see what was there before the region, related to their cells.
    pub initial: Option<Map>,
}

/// An access by a statement, at a place within that. The statements of each loop must stand together.
pub(super) fn occurrence(scop: &Scop, id: StatementId, place: usize, cells: Map) -> Occurrence {
    let loops = scop[id].loops.iter().map(|it| it.0).collect();
    Occurrence { cells, loops, position: [id.0, place], hides: false }
}

fn analyse(scop: &Scop, array: ArrayId, sinks: &[Occurrence]) -> Vec<Sources> {
    let sites = Vec::from_iter(scop.sites(array).into_iter().filter(|&site| scop.is_write(site)));
    let write = |&(id, at): &Site| {
        let Access { relation, certain, .. } = scop.access((id, at));
        Occurrence { hides: *certain, ..occurrence(scop, id, 2 * at + 1, relation.clone()) }
    };
    let writes = Vec::from_iter(sites.iter().map(write));
    let of_sink = |sink: &Occurrence| {
        let Flow { dependences, sourceless } = Flow::compute(sink, &writes);
        Sources {
            writes: dependences.into_iter().map(|(at, pairs)| (sites[at], pairs)).collect(),
            initial: Some(sourceless).filter(|it| !it.is_empty()),
        }
    };
    sinks.iter().map(of_sink).collect()
}

/// The sources of probes of one array.
pub fn sources(scop: &Scop, array: ArrayId, probes: &[Probe]) -> Vec<Sources> {
    let sink = |it: &Probe| occurrence(scop, it.site.0, 2 * it.site.1, it.cells.clone());
    analyse(scop, array, &Vec::from_iter(probes.iter().map(sink)))
}

/// The sources of every read of an array.
pub fn sources_of_reads(scop: &Scop, array: ArrayId) -> Vec<(Site, Sources)> {
    let reads: Vec<Site> =
        scop.sites(array).into_iter().filter(|&site| !scop.is_write(site)).collect();
    let probes: Vec<Probe> = reads
        .iter()
        .map(|&site| Probe { site, cells: scop.access(site).relation.clone() })
        .collect();
    reads.into_iter().zip(sources(scop, array, &probes)).collect()
}

/// The writes that `cells` end with. The relations lead to the cells themselves.
pub fn last_writers(scop: &Scop, array: ArrayId, cells: &Set) -> Sources {
    let position = [usize::MAX; 2];
    let afterwards =
        Occurrence { cells: cells.identity(), loops: Vec::new(), position, hides: false };
    analyse(scop, array, &[afterwards]).remove(0)
}
