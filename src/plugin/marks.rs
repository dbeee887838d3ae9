//! The marks with which the source switches Lory off, forces it, or vouches for the arrays of one
//! function.

use crate::detect::Graph;
use crate::llvm::Function;
use crate::model::LoopId;
use crate::report::GiveUp;

pub const SWITCHED_OFF: GiveUp = GiveUp::SwitchedOff("lory_off");

/// Where a nest has both, `Off` wins.
#[derive(Clone, Copy)]
pub enum Mark {
    Off,
    Force,
    Readable,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Mark::Off => "lory_off",
            Mark::Force => "lory_force",
            Mark::Readable => "lory_readable",
        }
    }

    /// C and C++ have `annotate`. Rust has only sections.
    pub fn is_on(self, function: Function) -> bool {
        function.section().is_some_and(|name| name.strip_prefix(".text.") == Some(self.name()))
            || function.annotations().iter().any(|text| text == self.name())
    }

    fn is_on_loop(self, graph: &Graph, id: LoopId) -> bool {
        graph.properties(id).iter().any(|property| property == self.name())
    }

    /// Whether each of these loops is in a marked function, or was inlined from one.
    pub fn is_on_all(self, graph: &Graph, loops: impl IntoIterator<Item = LoopId>) -> bool {
        loops.into_iter().all(|id| self.is_on_any(graph, [id]))
    }

    /// Whether one of these loops is in a marked function, or was inlined from one.
    pub fn is_on_any(self, graph: &Graph, loops: impl IntoIterator<Item = LoopId>) -> bool {
        self.is_on(graph.function) || loops.into_iter().any(|id| self.is_on_loop(graph, id))
    }
}

/// Puts a function's marks on its loops. Returns whether it has any.
pub fn mark_loops(function: Function) -> bool {
    let marks: Vec<Mark> = [Mark::Off, Mark::Force, Mark::Readable]
        .into_iter()
        .filter(|mark| mark.is_on(function))
        .collect();
    for mark in &marks {
        let (graph, context) = (Graph::new(function), function.context());
        let property = context.node(&[context.string(mark.name())]);
        for id in graph.loop_ids().filter(|&id| !mark.is_on_loop(&graph, id)) {
            let latches = graph[id].latches.iter().map(|&latch| graph.blocks[latch].terminator());
            let known = latches.clone().flat_map(|latch| latch.loop_properties());
            let identity = context.identity(&known.chain([property]).collect::<Vec<_>>());
            latches.for_each(|latch| latch.attach("llvm.loop", identity));
        }
    }
    !marks.is_empty()
}
