//! Gives each nest one remark.

use crate::detect::{DONE, Graph};
use crate::llvm::{Analyses, Block, Location};
use crate::report::{GiveUp, Verdict, remark_name, remark_text};
use std::collections::HashMap;

/// An outermost loop, with all its copies that have the same place in the source.
struct Nest {
    location: Location,
    verdict: Option<Verdict>,
}

/// The nests of one function, and what has become of them.
pub struct Remarks {
    nests: Vec<Nest>,
    /// For the header of every loop, the number of its nest.
    numbers: HashMap<Block, usize>,
}

/// How much a verdict says. Of several for one nest, the first that says most is reported.
fn weight(verdict: &Verdict) -> u8 {
    match verdict {
        Err(GiveUp::Bug(_) | GiveUp::Rejected(_)) => 3,
        Ok(_) => 2,
        Err(_) => 1,
    }
}

impl Remarks {
    pub fn new(graph: &Graph) -> Remarks {
        let mut remarks = Remarks { nests: Vec::new(), numbers: HashMap::new() };
        for id in graph
            .loop_ids()
            .filter(|&id| !graph.properties(id).iter().any(|property| property == DONE))
        {
            let parent = graph[id].parent.and_then(|parent| {
                remarks.numbers.get(&graph.blocks[graph[parent].header]).copied()
            });
            let number = parent.unwrap_or_else(|| {
                let location = graph.location(id);
                let position = location.position();
                remarks
                    .nests
                    .iter()
                    .position(|nest| position.is_some() && nest.location.position() == position)
                    .unwrap_or_else(|| {
                        remarks.nests.push(Nest { location, verdict: None });
                        remarks.nests.len() - 1
                    })
            });
            remarks.numbers.insert(graph.blocks[graph[id].header], number);
        }
        remarks
    }

    /// Records a verdict for the nests that hold these loops.
    pub fn record(&mut self, headers: &[Block], verdict: &Verdict) {
        for &number in headers.iter().filter_map(|header| self.numbers.get(header)) {
            let known = &mut self.nests[number].verdict;
            if known.as_ref().is_none_or(|known| weight(known) < weight(verdict)) {
                *known = Some(verdict.clone());
            }
        }
    }

    pub fn record_for_all(&mut self, verdict: &Verdict) {
        self.record(&self.numbers.keys().copied().collect::<Vec<_>>(), verdict);
    }

    pub fn emit(self, host: &Analyses) {
        for Nest { location, verdict } in self.nests {
            if let Some(verdict) = verdict {
                host.remark(
                    location,
                    verdict.is_ok(),
                    remark_name(&verdict),
                    &remark_text(&verdict, &host.function.name()),
                );
            }
        }
    }
}
