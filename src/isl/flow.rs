//! Dataflow analysis, for accesses that run in the source's order.
//!
//! isl can take any schedule, but then works in a space with three times the dimensions. Told which loops two
//! accesses share, it keeps to their own counters.

use super::Map;
use super::binding::{Argument, Raw, Space, check};
use std::ffi::c_int;

/// An access, and where it stands in the source.
#[derive(Clone)]
pub struct Occurrence {
    /// From instances to cells.
    pub cells: Map,
    /// Numbers for the loops that the instances' first dimensions count, outermost first.
    pub loops: Vec<usize>,
    /// Orders the accesses within one iteration of the loops that they share.
    pub position: [usize; 2],
    /// Whether, as a source, it hides those before it.
    pub hides: bool,
}

/// The sources that may be the last to touch a sink's cell before it.
pub struct Flow {
    /// For each source that is so, its number and the relation from its instances to the sink's.
    pub dependences: Vec<(usize, Map)>,
    /// The accesses of the sink that may have no source.
    pub sourceless: Map,
}

type Site = *const Occurrence;
type Found = Vec<(Site, Map)>;

// isl only hands the pointers to our types back.
#[allow(improper_ctypes)]
unsafe extern "C" {
    fn isl_access_info_alloc(
        sink: Raw,
        site: Site,
        order: unsafe extern "C" fn(Site, Site) -> c_int,
        sources: c_int,
    ) -> Raw;
    fn isl_access_info_add_source(info: Raw, source: Raw, must: c_int, site: Site) -> Raw;
    fn isl_access_info_compute_flow(info: Raw) -> Raw;
    fn isl_flow_foreach(
        flow: Raw,
        visit: extern "C" fn(Raw, c_int, Site, &mut Found) -> c_int,
        found: &mut Found,
    ) -> c_int;
    fn isl_flow_get_no_source(flow: Raw, must: c_int) -> Raw;
    fn isl_flow_free(flow: Raw) -> Raw;
}

/// Twice the loops that two accesses share, plus one if the first stands before the second.
unsafe extern "C" fn order(first: Site, second: Site) -> c_int {
    let (first, second) = unsafe { (&*first, &*second) };
    let shared = first.loops.iter().zip(&second.loops).take_while(|(a, b)| a == b).count();
    2 * shared as c_int + c_int::from(first.position < second.position)
}

extern "C" fn collect(pairs: Raw, _: c_int, source: Site, found: &mut Found) -> c_int {
    found.push((source, Map(pairs)));
    -c_int::from(pairs.is_null())
}

impl Flow {
    pub fn compute(sink: &Occurrence, sources: &[Occurrence]) -> Flow {
        let aligned =
            |map: &Map, with: &Map| map.align(&call!(keep isl_map_get_space(with => Map) -> Space));
        let cells = sources.iter().fold(sink.cells.clone(), |all, it| aligned(&all, &it.cells));
        let theirs = Vec::from_iter(sources.iter().map(|it| aligned(&it.cells, &cells)));
        let mut found = Found::new();
        let (status, [surely, maybe]) = unsafe {
            let mut info = isl_access_info_alloc(cells.take(), sink, order, sources.len() as c_int);
            for (source, cells) in sources.iter().zip(&theirs) {
                info = isl_access_info_add_source(info, cells.take(), source.hides.into(), source);
            }
            let flow = isl_access_info_compute_flow(info);
            let status = isl_flow_foreach(flow, collect, &mut found);
            let sourceless = [1, 0].map(|must| Map(isl_flow_get_no_source(flow, must)));
            isl_flow_free(flow);
            (status, sourceless)
        };
        check(status >= 0);
        let of_source = |(number, source): (usize, &Occurrence)| {
            let own = found.iter().filter(|it| std::ptr::eq(it.0, source)).map(|it| it.1.clone());
            let pairs = own.reduce(|all, more| all.union(&more))?;
            (!pairs.is_empty()).then(|| (number, pairs.coalesce()))
        };
        let dependences = sources.iter().enumerate().filter_map(of_source).collect();
        Flow { dependences, sourceless: surely.union(&maybe) }
    }
}
