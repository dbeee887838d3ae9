//! Gives each nest one remark.

use crate::detect::{DONE, Graph};
use crate::llvm::{Analyses, Block, Location};
use crate::report::{GiveUp, Verdict, remark_name, remark_text};
use std::collections::HashMap;

/// An outermost loop, with all its copies that have the same place in the source.
struct Nest {
    location: Location,
    verdict: Option<Verdict>,
    /// Why the outermost loop was not taken.
    refusal: Option<GiveUp>,
    /// The headers of its copies, until one of them is optimized.
    outer_headers: Vec<Block>,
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
                        remarks.nests.push(Nest {
                            location,
                            verdict: None,
                            refusal: None,
                            outer_headers: Vec::new(),
                        });
                        remarks.nests.len() - 1
                    })
            });
            remarks.nests[number]
                .outer_headers
                .extend(parent.is_none().then_some(graph.blocks[graph[id].header]));
            remarks.numbers.insert(graph.blocks[graph[id].header], number);
        }
        remarks
    }

    /// Records a verdict for the nests that hold these loops.
    pub fn record(&mut self, headers: &[Block], verdict: &Verdict) {
        for (header, &number) in
            headers.iter().filter_map(|header| Some((header, self.numbers.get(header)?)))
        {
            let Nest { verdict: known, refusal, outer_headers, .. } = &mut self.nests[number];
            match verdict {
                _ if !outer_headers.contains(header) => {}
                Err(GiveUp::NoGain(_)) => {}
                Err(why) => _ = refusal.get_or_insert(why.clone()),
                Ok(_) => outer_headers.clear(),
            }
            if known.as_ref().is_none_or(|known| weight(known) < weight(verdict)) {
                *known = Some(verdict.clone());
            }
        }
    }

    pub fn record_for_all(&mut self, verdict: &Verdict) {
        self.record(&self.numbers.keys().copied().collect::<Vec<_>>(), verdict);
    }

    /// Whether a nest met an internal error.
    pub fn has_fault(&self) -> bool {
        self.nests
            .iter()
            .any(|nest| matches!(nest.verdict, Some(Err(GiveUp::Bug(_) | GiveUp::Rejected(_)))))
    }

    pub fn emit(self, host: &Analyses) {
        for Nest { location, verdict, refusal, outer_headers } in self.nests {
            if let Some(mut verdict) = verdict {
                if let Ok(changes) = &mut verdict {
                    changes.outer_refusal = refusal.filter(|_| !outer_headers.is_empty());
                }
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
