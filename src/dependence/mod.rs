//! The dependences under the source's order: from exact dataflow, from plain conflicts, or from
//! the distances between subscripts. Knows nothing of LLVM.

mod condense;
mod conflicts;
mod directions;
mod distances;
mod sources;

pub use condense::{condense, cut, needed_depth};
pub use conflicts::conflicts;
pub use directions::DirectionVector;
pub use distances::Estimate;
pub use sources::{Probe, Sources, last_writers, sources, sources_of_reads};

use crate::isl::{Dim, Flow, Map, Occurrence, UnionMap};
use crate::model::{Access, ArrayId, Hyperplane, Scop, Site, StatementId};
use sources::occurrence;
use std::cell::OnceCell;

/// For flow, anti and output dependences: whether the earlier access writes, and the later.
const KINDS: [[bool; 2]; 3] = [[true, false], [false, true], [true, true]];

/// Instances of `to` that must run after instances of `from`.
#[derive(Clone)]
pub struct Dependence {
    pub from: StatementId,
    pub to: StatementId,
    pub relation: Map,
}

impl Dependence {
    /// The pairs that lie in one iteration of a loop along the hyperplane.
    pub fn within(&self, scop: &Scop, hyperplane: &Hyperplane) -> Map {
        self.relation.intersect(&scop.same_value(hyperplane, self.from, self.to))
    }

    /// Whether all pairs do.
    pub fn is_within(&self, scop: &Scop, hyperplane: &Hyperplane) -> bool {
        self.relation.is_subset(&scop.same_value(hyperplane, self.from, self.to))
    }

    pub fn is_among(&self, statements: &[StatementId]) -> bool {
        statements.contains(&self.from) && statements.contains(&self.to)
    }
}

/// The nearest dependences of a region; all others follow from them.
pub struct Dependences {
    flow: UnionMap,
    anti: UnionMap,
    output: UnionMap,
    /// All three kinds, one for each pair of statements.
    pub all: Vec<Dependence>,
    /// The instances of a reduction that touch one cell. They may swap, but not run at once.
    pub reductions: Vec<Dependence>,
    directions: OnceCell<Vec<DirectionVector>>,
}

/// The flow, anti and output dependences on one array.
fn dataflow(scop: &Scop, array: ArrayId, folds: impl Fn(StatementId) -> bool) -> [UnionMap; 3] {
    let sites = scop.sites(array);
    // An instance depends on no access of its own, and none of its writes hides another of its accesses.
    let [sink, hiding, plain] = [0, 1, 2];
    let select = |is_write: bool, certain: &[bool], place: usize| -> Vec<Occurrence> {
        let is_selected = |&&site: &&Site| {
            scop.is_write(site) == is_write
                && certain.contains(&(scop.access(site).certain && !folds(site.0)))
        };
        let of_statement = |own: &[Site]| {
            let all = own.iter().filter(is_selected).map(|&it| scop.access(it).relation.clone());
            let cells = all.reduce(|all, more| all.union(&more))?.coalesce();
            Some(Occurrence { hides: place == hiding, ..occurrence(scop, own[0].0, place, cells) })
        };
        sites.chunk_by(|a, b| a.0 == b.0).filter_map(of_statement).collect()
    };
    let both = &[true, false];
    let [reads, writes] = [false, true].map(|is_write| select(is_write, both, sink));
    let must = select(true, &[true], hiding);
    let [written, read] = [select(true, &[false], plain), select(false, both, plain)]
        .map(|others| [must.clone(), others].concat());
    // The sources before `first` only hide others.
    let pairs = |sinks: &[Occurrence], sources: &[Occurrence], first: usize| {
        let sinks = sinks.iter().filter(|_| first < sources.len());
        let found = sinks.flat_map(|sink| Flow::compute(sink, sources).dependences);
        found.filter(|it| it.0 >= first).map(|it| it.1).collect::<UnionMap>()
    };
    [pairs(&reads, &written, 0), pairs(&writes, &read, must.len()), pairs(&writes, &written, 0)]
}

impl Dependences {
    /// Analyses a model whose schedule is still the source's. Where several loops accumulate in one
    /// cell, it gives all pairs of their instances, and not just the nearest.
    pub fn of(scop: &Scop) -> Dependences {
        Dependences::condensing(scop, 2)
    }

    /// Only the nearest pairs.
    pub fn nearest(scop: &Scop) -> Dependences {
        Dependences::condensing(scop, scop.depth() + 1)
    }

    /// Takes each nest of at least `least` loops that updates one cell as a whole.
    fn condensing(scop: &Scop, least: usize) -> Dependences {
        for (at, first) in scop.statements.iter().enumerate() {
            let shared = scop.statements[at..].iter().map(|it| it.common_depth(first));
            assert!(
                shared.is_sorted_by(|a, b| a >= b),
                "a loop's statements do not stand together"
            );
        }
        let mut kinds = [(); 3].map(|()| UnionMap::empty());
        let folds: Vec<(StatementId, &Access)> = scop
            .ids()
            .flat_map(|id| scop.reorderable(id).into_iter().map(move |write| (id, write)))
            .collect();
        for array in scop.array_ids().filter(|&array| scop.is_written(array)) {
            // Any instance of a reduction may come last, so none hides another.
            let folds_here = |id: StatementId| {
                folds.iter().any(|&(other, write)| other == id && write.array == array)
            };
            let free: UnionMap = scop
                .ids()
                .filter(|&id| folds_here(id))
                .map(|id| scop[id].domain.everything().times(&scop[id].domain.everything()))
                .collect();
            let found = match condense(scop, array, least) {
                Some(small) => dataflow(&small, array, folds_here)
                    .map(|pairs| condense::widened(scop, &small, &pairs)),
                None => dataflow(scop, array, folds_here),
            };
            kinds = [0, 1, 2].map(|kind| kinds[kind].union(&found[kind].subtract(&free)));
        }
        let [flow, anti, output] = kinds;
        let dependence = |relation: Map| Dependence {
            from: scop.named(&relation.name(Dim::In)),
            to: scop.named(&relation.name(Dim::Out)),
            relation,
        };
        let all = flow
            .union(&anti)
            .union(&output)
            .coalesce()
            .maps()
            .into_iter()
            .map(dependence)
            .collect();
        let same_cell = |&(id, write): &(StatementId, &Access)| {
            let instances = scop[id].domain.identity();
            dependence(
                write
                    .relation
                    .then(&write.relation.reverse())
                    .intersect(&instances.before(&instances))
                    .coalesce(),
            )
        };
        Dependences {
            flow,
            anti,
            output,
            all,
            reductions: folds.iter().map(same_cell).collect(),
            directions: OnceCell::new(),
        }
    }

    /// The pairs that may not run at once. Of those in a reduction, either may come first.
    pub fn exclusive(&self) -> Vec<Dependence> {
        let swapped = (self.reductions.iter())
            .map(|pairs| Dependence { relation: pairs.relation.reverse(), ..*pairs });
        self.all.iter().chain(&self.reductions).cloned().chain(swapped).collect()
    }

    /// The flow, anti and output dependences, each under its short name.
    pub fn kinds(&self) -> [(&'static str, &UnionMap); 3] {
        [("RAW", &self.flow), ("WAR", &self.anti), ("WAW", &self.output)]
    }

    /// The dependences in Polly's format.
    pub fn text(&self, scop: &Scop) -> String {
        let reductions: UnionMap =
            self.reductions.iter().map(|pair| pair.relation.clone()).collect();
        let of_reductions =
            ["Reduction", "Transitive closure of reduction"].map(|name| (name, &reductions));
        (self.kinds().into_iter().chain(of_reductions))
            .map(|(name, relation)| {
                format!(
                    "\t{name} dependences:\n\t\t{}\n",
                    relation.coalesce().align_params(&scop.ranges)
                )
            })
            .collect()
    }
}
