//! Exact dataflow under the source's order. Knows nothing of LLVM.

mod conflicts;
mod directions;
mod sources;

pub use directions::Direction;
pub use sources::{Probe, Sources, last_writers, sources, sources_of_reads};

use crate::isl::{Dim, Flow, Map, UnionMap};
use crate::model::{Access, Row, Scop, StatementId, Timeline};

/// Instances of `to` that must run after instances of `from`.
#[derive(Clone)]
pub struct Dependence {
    pub from: StatementId,
    pub to: StatementId,
    pub relation: Map,
}

impl Dependence {
    /// The pairs that lie in one iteration of a loop along the row.
    pub fn within(&self, scop: &Scop, row: &Row) -> Map {
        self.relation.intersect(&scop.same_value(row, self.from, self.to))
    }

    /// Whether all pairs do.
    pub fn is_within(&self, scop: &Scop, row: &Row) -> bool {
        self.relation.is_subset(&scop.same_value(row, self.from, self.to))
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
}

impl Dependences {
    /// Analyses a model whose schedule is still the source's.
    pub fn of(scop: &Scop) -> Dependences {
        let timeline = Timeline::new(&scop.schedule);
        let times: UnionMap = scop.ids().map(|id| timeline.of(scop, id)).collect();
        let none = UnionMap::empty();
        let [mut flow, mut anti, mut output] = [(); 3].map(|()| none.clone());
        let folds: Vec<(StatementId, &Access)> = scop
            .ids()
            .flat_map(|id| scop.reorderable(id).into_iter().map(move |write| (id, write)))
            .collect();
        for array in scop.array_ids().filter(|&array| scop.is_written(array)) {
            // Any instance of a reduction may come last, so none hides another.
            let folds_here = |id: StatementId| {
                folds.iter().any(|&(other, write)| other == id && write.array == array)
            };
            let select = |is_write: bool, certain: &[bool]| -> UnionMap {
                let sites =
                    scop.sites(array).into_iter().filter(|&site| scop.is_write(site) == is_write);
                let sites = sites.filter(|&site| {
                    certain.contains(&(scop.access(site).certain && !folds_here(site.0)))
                });
                sites
                    .map(|site| scop.access(site).relation.clone())
                    .collect::<UnionMap>()
                    .coalesce()
            };
            let (reads, must, may) =
                (select(false, &[true, false]), select(true, &[true]), select(true, &[false]));
            let writes = must.union(&may);
            let free: UnionMap = scop
                .ids()
                .filter(|&id| folds_here(id))
                .map(|id| scop[id].domain.everything().times(&scop[id].domain.everything()))
                .collect();
            let binding = |found: Flow| found.dependences.subtract(&free);
            flow = flow.union(&binding(Flow::compute(&reads, &must, &may, &none, &times)));
            output = output.union(&binding(Flow::compute(&writes, &must, &may, &none, &times)));
            anti = anti.union(&binding(Flow::compute(&writes, &none, &reads, &must, &times)));
        }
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
        Dependences { flow, anti, output, all, reductions: folds.iter().map(same_cell).collect() }
    }

    /// The pairs that may not run at once.
    pub fn exclusive(&self) -> Vec<Dependence> {
        [&self.all[..], &self.reductions].concat()
    }

    /// The dependences in Polly's format.
    pub fn text(&self, scop: &Scop) -> String {
        let reductions: UnionMap =
            self.reductions.iter().map(|pair| pair.relation.clone()).collect();
        let kinds = [
            ("RAW", &self.flow),
            ("WAR", &self.anti),
            ("WAW", &self.output),
            ("Reduction", &reductions),
            ("Transitive closure of reduction", &reductions),
        ];
        kinds
            .map(|(name, relation)| {
                format!(
                    "\t{name} dependences:\n\t\t{}\n",
                    relation.coalesce().align_params(&scop.ranges)
                )
            })
            .concat()
    }
}
