//! Exact dataflow under the source's order. Knows nothing of LLVM.

mod directions;
mod sources;

pub use directions::Direction;
pub use sources::{Probe, Sources, last_writers, sources, sources_of_reads};

use crate::isl::{Dim, Flow, Map, UnionMap};
use crate::model::{Scop, StatementId, Timeline};

/// Instances of `to` that must run after instances of `from`.
#[derive(Clone)]
pub struct Dependence {
    pub from: StatementId,
    pub to: StatementId,
    pub relation: Map,
}

/// The nearest dependences of a region; all others follow from them.
pub struct Dependences {
    flow: UnionMap,
    anti: UnionMap,
    output: UnionMap,
    /// All three kinds, one for each pair of statements.
    pub all: Vec<Dependence>,
}

impl Dependences {
    /// Analyses a model whose schedule is still the source's.
    pub fn of(scop: &Scop) -> Dependences {
        let timeline = Timeline::new(&scop.schedule);
        let times: UnionMap = scop.ids().map(|id| timeline.of(scop, id)).collect();
        let none = UnionMap::empty();
        let [mut flow, mut anti, mut output] = [(); 3].map(|()| none.clone());
        for array in scop.array_ids().filter(|&array| scop.is_written(array)) {
            let select = |is_write: bool, certain: &[bool]| -> UnionMap {
                let sites =
                    scop.sites(array).into_iter().filter(|&site| scop.is_write(site) == is_write);
                let accesses = sites
                    .map(|site| scop.access(site))
                    .filter(|access| certain.contains(&access.certain));
                accesses.map(|access| access.relation.clone()).collect::<UnionMap>().coalesce()
            };
            let (reads, must, may) =
                (select(false, &[true, false]), select(true, &[true]), select(true, &[false]));
            let writes = must.union(&may);
            flow = flow.union(&Flow::compute(&reads, &must, &may, &none, &times).dependences);
            output = output.union(&Flow::compute(&writes, &must, &may, &none, &times).dependences);
            anti = anti.union(&Flow::compute(&writes, &none, &reads, &must, &times).dependences);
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
        Dependences { flow, anti, output, all }
    }

    /// The dependences in Polly's format. No reduction is ever reordered, so none is set apart.
    pub fn text(&self, scop: &Scop) -> String {
        let none = UnionMap::empty();
        let kinds = [
            ("RAW", &self.flow),
            ("WAR", &self.anti),
            ("WAW", &self.output),
            ("Reduction", &none),
            ("Transitive closure of reduction", &none),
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
