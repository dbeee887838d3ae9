//! Which write each read sees, down to the single operation.

use crate::isl::{Dim, Flow, Map, PwAff, Set, UnionMap};
use crate::model::{ArrayId, Schedule, Scop, Site, Timeline};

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

/// The sources of `sinks`, each of which is a relation to cells and a relation to times.
fn analyse(scop: &Scop, array: ArrayId, timeline: &Timeline, sinks: &[(Map, Map)]) -> Vec<Sources> {
    let writes: Vec<Site> =
        scop.sites(array).into_iter().filter(|&site| scop.is_write(site)).collect();
    let tagged =
        |map: &Map, kind: char, number: usize| map.named(Dim::In, &format!("{kind}{number}"));
    let number = |name: String| name[1..].parse::<usize>().expect("a tag ends in its number");
    let relations = |certain: bool| -> UnionMap {
        let all = writes.iter().map(|&site| scop.access(site)).enumerate();
        all.filter(|(_, access)| access.certain == certain)
            .map(|(at, access)| tagged(&access.relation, 'w', at))
            .collect()
    };
    let write_times = writes
        .iter()
        .enumerate()
        .map(|(at, &site)| tagged(&time(scop, timeline, site, 1), 'w', at));
    let times = write_times
        .chain(sinks.iter().enumerate().map(|(at, (_, time))| tagged(time, 'r', at)))
        .collect();
    let reads = sinks.iter().enumerate().map(|(at, (cells, _))| tagged(cells, 'r', at)).collect();
    let flow =
        Flow::compute(&reads, &relations(true), &relations(false), &UnionMap::empty(), &times);

    let mut found: Vec<Sources> =
        sinks.iter().map(|_| Sources { writes: Vec::new(), initial: None }).collect();
    for pairs in flow.dependences.maps() {
        let (write, sink) = (writes[number(pairs.name(Dim::In))], number(pairs.name(Dim::Out)));
        found[sink].writes.push((
            write,
            pairs.named(Dim::In, &scop[write.0].name).named(Dim::Out, &sinks[sink].0.name(Dim::In)),
        ));
    }
    for cells in flow.sourceless.maps() {
        let sink = number(cells.name(Dim::In));
        found[sink].initial = Some(cells.named(Dim::In, &sinks[sink].0.name(Dim::In)));
    }
    found
}

/// When an operation starts (`phase` 0) or ends (1).
fn time(scop: &Scop, timeline: &Timeline, (id, at): Site, phase: usize) -> Map {
    timeline
        .of(scop, id)
        .concatenate(&PwAff::constant(&scop[id].domain, (2 * at + phase) as i128).to_map())
}

/// The sources of probes of one array.
pub fn sources(scop: &Scop, array: ArrayId, probes: &[Probe]) -> Vec<Sources> {
    let timeline = Timeline::new(&scop.schedule);
    let sinks: Vec<(Map, Map)> = probes
        .iter()
        .map(|probe| (probe.cells.clone(), time(scop, &timeline, probe.site, 0)))
        .collect();
    analyse(scop, array, &timeline, &sinks)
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
    // The region is the first of a sequence, and the cells are read second.
    let timeline = Timeline::new(&Schedule::Sequence(vec![scop.schedule.clone()]));
    let after = Map::from_functions(cells, &vec![PwAff::constant(cells, 1); timeline.length + 1]);
    analyse(scop, array, &timeline, &[(cells.identity(), after)]).remove(0)
}
