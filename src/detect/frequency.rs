//! How often a function's loops run: by the profile of `-fprofile-use`, or else by what the source says is rare.

use super::graph::{BlockId, Graph};
use crate::heuristics::RARE_EDGE_RATIO;
use crate::llvm::{Analyses, Block, Opcode::*};
use crate::model::LoopId;
use crate::report::GiveUp;
use std::collections::HashMap;

const COLD: GiveUp = GiveUp::NoGain("the profile says that it takes next to no time");
const RARE: GiveUp =
    GiveUp::NoGain("it lies on a path that is marked unlikely, or handles an exception");

/// What is known of one loop.
struct Frequency {
    /// The iterations in an average run, by the profile.
    trips: Option<f64>,
    why_cold: Option<GiveUp>,
}

/// By the loops' headers.
#[derive(Default)]
pub struct Frequencies(HashMap<Block, Frequency>);

/// Whether the only way to a block is an exception, or an edge whose weights call it rare.
fn is_rare(graph: &Graph, block: BlockId) -> bool {
    let is_pad = graph.blocks[block].instructions().any(|it| it.is(LLVMLandingPad));
    let &[from] = &graph.predecessors[block][..] else { return is_pad };
    let (weights, targets) =
        (graph.blocks[from].terminator().branch_weights(), &graph.successors[from]);
    // A loop is left sooner or later, however seldom each test says so.
    let stays = graph.loops_around(from).all(|id| graph[id].blocks.contains(&block));
    let is_light = |own: usize| {
        targets[own] == block && weights[own].saturating_mul(RARE_EDGE_RATIO) <= weights[1 - own]
    };
    is_pad || stays && weights.len() == 2 && targets.len() == 2 && (is_light(0) || is_light(1))
}

impl Frequencies {
    /// The function must not have changed yet.
    pub fn of(host: &Analyses, graph: &Graph) -> Frequencies {
        let of_loop = |id: LoopId| {
            let header = graph[id].header;
            let frequency = match host.profile_count(graph.blocks[header]) {
                Some((count, is_cold)) => {
                    let entries = graph.predecessors[header].iter().filter(|&&from| from < header);
                    let runs: u64 = entries
                        .filter_map(|&from| Some(host.profile_count(graph.blocks[from])?.0))
                        .sum();
                    let trips = (runs > 0).then(|| (count as f64 / runs as f64).max(1.0));
                    Frequency { trips, why_cold: is_cold.then_some(COLD) }
                }
                None => {
                    let above = |&block: &BlockId| (block != 0).then(|| graph.dominator[block]);
                    let is_cold =
                        std::iter::successors(Some(header), above).any(|it| is_rare(graph, it));
                    Frequency { trips: None, why_cold: is_cold.then_some(RARE) }
                }
            };
            (graph.blocks[header], frequency)
        };
        Frequencies(graph.loop_ids().map(of_loop).collect())
    }

    pub fn trips(&self, header: Block) -> Option<f64> {
        self.0.get(&header)?.trips
    }

    /// Gives up if all of some loops are cold.
    pub fn check(&self, headers: impl Iterator<Item = Block>) -> Result<(), GiveUp> {
        let causes: Option<Vec<&GiveUp>> =
            headers.map(|it| self.0.get(&it)?.why_cold.as_ref()).collect();
        causes.and_then(|all| all.first().copied().cloned()).map_or(Ok(()), Err)
    }
}
